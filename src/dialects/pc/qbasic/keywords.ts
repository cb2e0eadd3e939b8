import { type Amendment, type Keywords, priced } from '#engine/compile/keyword.ts';
import { pcKeywords } from '../basic/keywords.ts';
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
import { orderedKeywords } from './keywords/ordered.ts';
import { procedureKeywords } from './keywords/procedures.ts';
import { recordKeywords } from './keywords/records.ts';
import { screenKeywords } from './keywords/screen.ts';
import { stringKeywords } from './keywords/strings.ts';
import { systemKeywords } from './keywords/system.ts';
import { restyle } from './text/restyle.ts';

const inOwnManner: Amendment<QBasic> = (keyword) => ({
  ...keyword,
  // QBasic parsed a whole statement before it ran any of it.
  checksEndFirst: true,
  // It is rewritten only when it is asked for, which spares the start of every run.
  get example() {
    return restyle(keyword.example);
  },
});

export const qbKeywords: Keywords<QBasic> = [
  ...pcKeywords,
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
  ...orderedKeywords,
  priced(QB_COSTS.keywords),
  inOwnManner,
];
