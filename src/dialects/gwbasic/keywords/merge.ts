/** MERGE. */
import type { Keyword } from '../../../core/keyword.ts';
import { text } from '../../../core/parameters.ts';
import { withProgramFile } from '../../pc/keywords/program-files.ts';
import { define, type GwBasic } from '../basic.ts';
import { mergeProgram } from '../program-files.ts';

export const mergeKeywords: Keyword<GwBasic>[] = [
  define.statement({
    name: 'MERGE',
    syntax: 'MERGE "name"',
    help: 'Adds the lines of a program that was saved with ,A as if they were typed, and stops.',
    example: '10 OPEN "O",1,"MORE.BAS":PRINT #1,"20 REM MORE":CLOSE:MERGE "MORE"',
    takes: [text],
    checksEndFirst: true,
    run(basic, name) {
      withProgramFile(basic, name, (file) => mergeProgram(basic, file));
      basic.halt();
    },
  }),
];
