/** What typein does in place of each ROM routine that machine code may call. */
import type { RomEntry } from '../rom-entries.ts';
import { ARITHMETIC_ROUTINES } from './arithmetic.ts';
import { INTERPRETER_ROUTINES } from './interpreter.ts';
import { OUTPUT_ROUTINES } from './output.ts';
import type { Routine } from './routine.ts';
import { SYSTEM_ROUTINES } from './system.ts';
import { TAPE_ROUTINES } from './tape.ts';
import { TEXT_ROUTINES } from './text.ts';

export const ROUTINES: Readonly<Record<RomEntry, Routine>> = {
  ...SYSTEM_ROUTINES,
  ...OUTPUT_ROUTINES,
  ...TAPE_ROUTINES,
  ...ARITHMETIC_ROUTINES,
  ...TEXT_ROUTINES,
  ...INTERPRETER_ROUTINES,
};
