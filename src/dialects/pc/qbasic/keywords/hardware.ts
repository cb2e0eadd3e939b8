/** QBasic took any INTEGER where the hardware wants a byte, and used its low half. */
import { INTEGER, unsigned } from '#dialects/pc/basic/types.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { parameter } from '#engine/compile/parameters.ts';
import { define, type QBasic } from '../basic.ts';
import { sharedStatement } from './shared.ts';

const lowByte = parameter<number>(INTEGER, (value) => value & 0xff);

export const hardwareKeywords: Keyword<QBasic>[] = [
  define.statement({
    ...sharedStatement('OUT'),
    syntax: 'OUT port, value',
    help: "Writes a value's low byte to a port.",
    example: 'SCREEN 13\nOUT &H3C8, 0: OUT &H3C9, 0: OUT &H3C9, 0: OUT &H3C9, 30',
    takes: [unsigned, lowByte],
    run: ({ machine }, port, value) => machine.bus.output(port, value),
  }),
  define.statement({
    ...sharedStatement('POKE'),
    takes: [unsigned, lowByte],
    run: ({ segment }, offset, value) => segment.poke(offset, value),
  }),
];
