/** Starting afresh, going on to another program, waiting, and writing to the hardware. */
import { toMachine } from '#base/charset.ts';
import { inCapitals } from '#dialects/pc/dos/names.ts';
import type { PcOptions } from '#dialects/pc/options.ts';
import { optional } from '#engine/compile/parameters.ts';
import { INTEGER, unsigned } from '#dialects/pc/basic/types.ts';
import { parameter } from '#engine/compile/parameters.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { text } from '#engine/compile/parameters.ts';
import { STRING } from '#engine/compile/values.ts';
import { define, type QBasic } from '../basic.ts';
import { chain } from '../chain.ts';
import { LONG } from '../types.ts';
import { sharedFunction, sharedStatement } from './shared.ts';

/** QBasic took any INTEGER where the hardware wants a byte, and used its low half. */
const lowByte = parameter<number>(INTEGER, (value) => value & 0xff);

export const systemKeywords: Keyword<QBasic>[] = [
  define.statement({
    name: 'CHAIN',
    syntax: 'CHAIN "name"',
    help: 'Runs another program, which gets the open files and the values of the COMMON variables.',
    example:
      'COMMON score\nscore = 7\nOPEN "NEXT.BAS" FOR OUTPUT AS #1\nPRINT #1, "COMMON n: PRINT n"\nCLOSE\nCHAIN "NEXT"',
    takes: [text],
    checksEndFirst: true,
    run: chain,
  }),
  define.function({
    name: 'COMMAND$',
    help: 'The text of the --command option, in capitals.',
    example: 'IF COMMAND$ = "" THEN PRINT "No arguments"',
    gives: STRING,
    run: ({ environment, machine }) =>
      inCapitals(toMachine((environment.options as PcOptions).command ?? '', machine.charset)).trimStart(),
  }),
  define.statement({
    name: 'EDIT',
    help: "Opens the program in your own editor, which takes the place of QBasic's, and loads it again afterwards.",
    example: 'EDIT',
    checksEndFirst: true,
    run({ environment, runtime }) {
      environment.openEditor?.();
      runtime.halt();
    },
  }),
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
  define.function({ ...sharedFunction('ERL'), gives: LONG, run: ({ errorTrap }) => errorTrap.line }),
  define.function({
    name: 'SETMEM',
    syntax: 'SETMEM(change)',
    help: 'The bytes that are free for arrays. It gave some to routines in other languages; here it changes nothing.',
    example: 'PRINT SETMEM(0) > 0',
    takes: [parameter(LONG)],
    gives: LONG,
    run: ({ dataMemory }) => dataMemory.freeBytes,
  }),
  define.statement({
    name: 'SLEEP',
    syntax: 'SLEEP [seconds]',
    help: 'Waits for whole seconds, a new key or a trapped event. The key is left for the program to read.',
    example: 'SLEEP 1',
    cost: 500,
    takes: [optional(parameter<number>(LONG))],
    *wait({ clock, events, machine: { keyboard } }, seconds = 0) {
      // A half goes to the even number, so SLEEP .5 waits for a key.
      const until = seconds > 0 ? clock.cycles + clock.cyclesIn(seconds) : Infinity;
      const typedAhead = keyboard.unread;
      while (clock.cycles < until && !events.isAnyReady) {
        if (keyboard.unread === typedAhead) keyboard.admit();
        if (keyboard.unread > typedAhead || events.isAnyReady) return;
        yield { forKey: false, until: Math.min(until, events.dueAt) };
      }
    },
  }),
];
