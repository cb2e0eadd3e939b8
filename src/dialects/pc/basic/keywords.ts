import { commonKeywords } from '#dialects/microsoft/keywords.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import type { PcBasic } from './basic.ts';
import { colourKeywords } from './keywords/colours.ts';
import { dosKeywords } from './keywords/dos.ts';
import { errorKeywords } from './keywords/errors.ts';
import { eventKeywords } from './keywords/events.ts';
import { fileKeywords } from './keywords/files.ts';
import { folderKeywords } from './keywords/folders.ts';
import { graphicsKeywords } from './keywords/graphics.ts';
import { inputKeywords } from './keywords/input.ts';
import { keyboardKeywords } from './keywords/keyboard.ts';
import { listKeywords } from './keywords/list.ts';
import { memoryKeywords } from './keywords/memory.ts';
import { modeKeywords } from './keywords/modes.ts';
import { numberKeywords } from './keywords/numbers.ts';
import { printKeywords } from './keywords/print.ts';
import { programFileKeywords } from './keywords/program-files.ts';
import { programKeywords } from './keywords/program.ts';
import { recordKeywords } from './keywords/records.ts';
import { screenKeywords } from './keywords/screen.ts';
import { soundKeywords } from './keywords/sound.ts';
import { stringKeywords } from './keywords/strings.ts';
import { timeKeywords } from './keywords/time.ts';
import { variableKeywords } from './keywords/variables.ts';
import { viewKeywords } from './keywords/view.ts';
import { widthKeywords } from './keywords/width.ts';

/** The keywords that GW-BASIC, Tandy BASIC and QBasic all have. */
export const pcKeywords: Keyword<PcBasic>[] = [
  ...commonKeywords,
  ...programKeywords,
  ...listKeywords,
  ...stringKeywords,
  ...errorKeywords,
  ...variableKeywords,
  ...dosKeywords,
  ...numberKeywords,
  ...printKeywords,
  ...fileKeywords,
  ...recordKeywords,
  ...folderKeywords,
  ...widthKeywords,
  ...programFileKeywords,
  ...inputKeywords,
  ...keyboardKeywords,
  ...screenKeywords,
  ...modeKeywords,
  ...colourKeywords,
  ...graphicsKeywords,
  ...viewKeywords,
  ...memoryKeywords,
  ...soundKeywords,
  ...timeKeywords,
  ...eventKeywords,
];
