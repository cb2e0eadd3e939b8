/** All of Sedoric's commands that typein has. */
import type { Keywords } from '#engine/compile/keyword.ts';
import type { OricBasic } from '../basic/basic.ts';
import { controlKeywords } from './keywords/control.ts';
import { dataKeywords } from './keywords/data.ts';
import { directoryKeywords } from './keywords/directory.ts';
import { fieldKeywords } from './keywords/fields.ts';
import { linputKeyword } from './keywords/linput.ts';
import { bang, loadingKeywords } from './keywords/loading.ts';
import { usingKeywords } from './keywords/using.ts';

/** Reading a command and switching the ROM out and in again took about this long. */
const COMMAND_CYCLES = 2000;

const commands = [
  ...loadingKeywords,
  ...directoryKeywords,
  ...dataKeywords,
  ...fieldKeywords,
  ...usingKeywords,
  linputKeyword,
  ...controlKeywords,
].map((keyword) => ({ ...keyword, cost: COMMAND_CYCLES }));

export const sedoricKeywords: Keywords<OricBasic> = [...commands, bang];
