/** What Tandy added. */
import type { Keyword } from '../../../core/keyword.ts';
import { define, type GwBasic } from '../basic.ts';
import { clearKeyword } from './memory.ts';

export const tandyKeywords: Keyword<GwBasic>[] = [
  clearKeyword(true),
  define.statement({
    name: 'TERM',
    syntax: 'TERM',
    help: 'Left the program for a serial terminal. typein has no serial port, so the program just ends.',
    example: '10 TERM',
    takes: [],
    checksEndFirst: true,
    run(basic) {
      basic.environment.unsupported('a serial port');
      basic.end();
    },
  }),
];
