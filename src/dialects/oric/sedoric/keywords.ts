/** All of Sedoric's commands that typein has. */
import type { Keyword } from '#engine/compile/keyword.ts';
import type { OricBasic } from '../basic/basic.ts';
import { controlKeywords } from './keywords/control.ts';
import { dataKeywords } from './keywords/data.ts';
import { directoryKeywords } from './keywords/directory.ts';
import { fieldKeywords } from './keywords/fields.ts';
import { linputKeyword } from './keywords/linput.ts';
import { loadingKeywords } from './keywords/loading.ts';
import { usingKeywords } from './keywords/using.ts';

export { bangRevision } from './keywords/loading.ts';

/** Reading a command and switching the ROM out and in again took about this long. */
const COMMAND_CYCLES = 2000;

export const sedoricKeywords: Keyword<OricBasic>[] = [
  ...loadingKeywords,
  ...directoryKeywords,
  ...dataKeywords,
  ...fieldKeywords,
  ...usingKeywords,
  linputKeyword,
  ...controlKeywords,
].map((keyword) => ({ ...keyword, cost: COMMAND_CYCLES }));
