import { priced, type Keyword } from '#engine/compile/keyword.ts';
import type { QBasic } from './basic.ts';
import { QB_COSTS } from './costs.ts';
import { addressKeywords } from './keywords/addresses.ts';
import { arrayKeywords } from './keywords/arrays.ts';
import { choiceKeywords } from './keywords/choices.ts';
import { declarationKeywords } from './keywords/declarations.ts';
import { fileKeywords } from './keywords/files.ts';
import { limitKeywords } from './keywords/limits.ts';
import { loopKeywords } from './keywords/loops.ts';
import { mathsKeywords } from './keywords/maths.ts';
import { inOrder } from './keywords/ordered.ts';
import { procedureKeywords } from './keywords/procedures.ts';
import { recordKeywords } from './keywords/records.ts';
import { screenKeywords } from './keywords/screen.ts';
import { sharedKeywords } from './keywords/shared.ts';
import { stringKeywords } from './keywords/strings.ts';
import { systemKeywords } from './keywords/system.ts';
import { restyle } from './text/restyle.ts';

/** It is rewritten only when it is asked for, which spares the start of every run. */
const withOwnExample = (keyword: Keyword<QBasic>): Keyword<QBasic> => ({
  ...keyword,
  get example() {
    return restyle(keyword.example);
  },
});

const KEYWORDS: readonly Keyword<QBasic>[] = [
  ...sharedKeywords,
  ...fileKeywords,
  ...loopKeywords,
  ...choiceKeywords,
  ...procedureKeywords,
  ...declarationKeywords,
  ...recordKeywords,
  ...arrayKeywords,
  ...mathsKeywords,
  ...stringKeywords,
  ...addressKeywords,
  ...screenKeywords,
  ...limitKeywords,
  ...systemKeywords,
];

export const qbKeywords = (): Keyword<QBasic>[] =>
  priced(KEYWORDS, QB_COSTS.keywords).map((keyword) => withOwnExample(inOrder(keyword)));
