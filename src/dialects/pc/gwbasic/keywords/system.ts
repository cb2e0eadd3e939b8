/** What GW-BASIC kept from earlier machines. */
import { between, byte, INTEGER } from '#dialects/pc/basic/types.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { optional } from '#engine/compile/parameters.ts';
import { define, type GwBasic } from '../basic.ts';

export const systemKeywords: Keyword<GwBasic>[] = [
  define.function({
    name: 'EXTERR',
    syntax: 'EXTERR(n)',
    help: "DOS's details of its last error. There is no DOS here, so it is 0.",
    example: '10 PRINT EXTERR(0)',
    takes: [between(0, 3)],
    gives: INTEGER,
    run: () => 0,
  }),
  define.statement({
    name: 'LCOPY',
    syntax: 'LCOPY [n]',
    help: 'Does nothing, as in GW-BASIC 3.23. Earlier versions printed the screen.',
    example: '10 LCOPY',
    takes: [optional(byte)],
  }),
  define.statement({
    name: 'MOTOR',
    syntax: 'MOTOR [state]',
    help: 'Does nothing, as on a PC with no cassette port.',
    example: '10 MOTOR 1',
    takes: [optional(byte)],
  }),
];
