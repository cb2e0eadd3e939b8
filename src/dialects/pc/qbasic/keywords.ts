import type { Keyword } from '#engine/compile/keyword.ts';
import type { QBasic } from './basic.ts';
import { addressKeywords } from './keywords/addresses.ts';
import { arrayKeywords } from './keywords/arrays.ts';
import { choiceKeywords } from './keywords/choices.ts';
import { declarationKeywords } from './keywords/declarations.ts';
import { fileKeywords } from './keywords/files.ts';
import { hardwareKeywords } from './keywords/hardware.ts';
import { loopKeywords } from './keywords/loops.ts';
import { mathsKeywords } from './keywords/maths.ts';
import { packingKeywords } from './keywords/packing.ts';
import { procedureKeywords } from './keywords/procedures.ts';
import { programKeywords } from './keywords/program.ts';
import { randomKeywords } from './keywords/random.ts';
import { recordKeywords } from './keywords/records.ts';
import { sharedKeywords } from './keywords/shared.ts';
import { sleepKeyword } from './keywords/sleep.ts';
import { stringKeywords } from './keywords/strings.ts';
import { typeKeywords } from './keywords/types.ts';

export const qbKeywords: Keyword<QBasic>[] = [
  ...sharedKeywords,
  ...fileKeywords,
  ...loopKeywords,
  ...choiceKeywords,
  ...procedureKeywords,
  ...declarationKeywords,
  ...typeKeywords,
  ...recordKeywords,
  ...arrayKeywords,
  ...mathsKeywords,
  ...randomKeywords,
  ...stringKeywords,
  ...packingKeywords,
  ...addressKeywords,
  ...hardwareKeywords,
  ...programKeywords,
  sleepKeyword,
];
