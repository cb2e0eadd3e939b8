/** ON ... GOSUB for each event, and the statements that turn its trap on and off. */
import { fail } from '#base/errors.ts';
import { destinationOf } from '#dialects/microsoft/jumps.ts';
import { SECONDS_IN_DAY } from '#dialects/pc/hardware/calendar.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js } from '#engine/compile/js.ts';
import type { Description, Keyword } from '#engine/compile/keyword.ts';
import { operand, parameter, refined, type Parameter } from '#engine/compile/parameters.ts';
import type { Place } from '#engine/program/places.ts';
import {
  keySwitch,
  numberedHandler,
  numberedSwitch,
  plainHandler,
  plainSwitch,
  triggerSwitch,
  type Switch,
} from '#grammar/pc-events.ts';
import type { Rule } from '#grammar/syntax.ts';
import { define, type PcBasic } from '../basic.ts';
import { isLineZero } from '../conventions.ts';
import type { Source } from '../events/events.ts';
import { checkKeyNumber, setKeyTrap } from '../events/trapped-keys.ts';
import { between, byte, INTEGER, SINGLE } from '../types.ts';

const COST = 400;
const ARMED = '\n30 PRINT "ARMED":END\n40 RETURN';

const period = parameter<number>(SINGLE, (seconds) =>
  seconds >= 0.5 && seconds <= SECONDS_IN_DAY ? Math.round(seconds) : fail('illegalQuantity'),
);

export const isTrigger = (number: number): boolean => [0, 2, 4, 6].includes(number);
const trigger = parameter<number>(INTEGER, (number) => (isTrigger(number) ? number : fail('illegalQuantity')));

const keyNumber = refined(byte, checkKeyNumber);

type Entry = Description & { readonly source: Source; readonly takes?: Parameter<number> };

/** A statement that turns a trap on or off. */
function switching({ source, takes = byte, ...entry }: Entry & { rule: Rule<Switch> }): Keyword<PcBasic> {
  return define.statementWithRule({
    ...entry,
    cost: COST,
    takes: ({ number, setting }) => [operand(takes, number), setting],
    run: ({ events }, which, setting) => setting && events.set(source, setting, which),
  });
}

/** Line 0 takes the handler away. */
const subroutine: Parameter<Place | undefined> = {
  compile: (compiler: Compiler<PcBasic>, line) =>
    js`${isLineZero(compiler, line) ? undefined : destinationOf(compiler, line)}`,
};

/** A statement that names the subroutine for an event. */
const handling = ({ source, takes, ...entry }: Entry): Keyword<PcBasic> =>
  define.statementWithRule({
    ...entry,
    cost: COST,
    rule: takes ? numberedHandler : plainHandler,
    takes: ({ number, destination }) => [operand(takes ?? byte, number), operand(subroutine, destination)],
    run: ({ events }, which, place) => events.handle(source, place, which),
  });

export const eventKeywords: Keyword<PcBasic>[] = [
  handling({
    name: 'ON KEY',
    syntax: 'ON KEY(n) GOSUB line',
    help: 'Names the subroutine for a key: 1 to 10 are F1 to F10, then up, left, right, down and those of KEY n.',
    example: `10 ON KEY(1) GOSUB 40\n20 KEY(1) ON${ARMED}`,
    source: 'KEY',
    takes: keyNumber,
  }),
  define.statementWithRule({
    name: 'KEY (',
    syntax: 'KEY(n) ON | KEY(n) OFF | KEY(n) STOP',
    help: 'Starts or ends the trapping of a key. After STOP, a press is remembered until ON.',
    example: `10 ON KEY(1) GOSUB 40\n20 KEY(1) ON${ARMED}`,
    cost: COST,
    rule: keySwitch,
    takes: ({ number, setting }) => [operand(byte, number), setting],
    run: (basic, number = 0, setting) => setting && setKeyTrap(basic, number, setting),
  }),
  handling({
    name: 'ON TIMER',
    syntax: 'ON TIMER(seconds) GOSUB line',
    help: 'Names the subroutine to call every so many seconds.',
    example: '10 ON TIMER(1) GOSUB 30:TIMER ON\n20 GOTO 20\n30 PRINT "A SECOND LATER"',
    source: 'TIMER',
    takes: period,
  }),
  switching({
    name: 'TIMER',
    syntax: 'TIMER ON | TIMER OFF | TIMER STOP',
    help: 'Starts or ends the calls of ON TIMER. After STOP, one is remembered until ON.',
    example: '10 ON TIMER(1) GOSUB 30:TIMER ON\n20 GOTO 20\n30 TIMER OFF',
    rule: plainSwitch,
    source: 'TIMER',
  }),
  handling({
    name: 'ON PLAY',
    syntax: 'ON PLAY(notes) GOSUB line',
    help: 'Names the subroutine to call when background music has fewer notes left than that.',
    example: '10 ON PLAY(2) GOSUB 30:PLAY ON:PLAY "MB CDEF"\n20 GOTO 20\n30 PRINT "NEARLY OVER"',
    source: 'PLAY',
    takes: between(1, 32),
  }),
  handling({
    name: 'ON STRIG',
    syntax: 'ON STRIG(button) GOSUB line',
    help: "Names the subroutine for the joystick's first button (0) or its second (4). 2 and 6 are a second stick's.",
    example: `10 ON STRIG(0) GOSUB 40\n20 STRIG(0) ON${ARMED}`,
    source: 'STRIG',
    takes: trigger,
  }),
  switching({
    name: 'STRIG',
    syntax: 'STRIG ON | STRIG OFF | STRIG(button) ON | OFF | STOP',
    help: 'Starts or ends the reading of the joystick buttons, or the trapping of one.',
    example: '10 STRIG ON:STRIG(0) OFF',
    rule: triggerSwitch,
    source: 'STRIG',
  }),
  handling({
    name: 'ON PEN',
    syntax: 'ON PEN GOSUB line',
    help: 'Names the subroutine for a press of the light pen, which is the mouse.',
    example: `10 ON PEN GOSUB 40\n20 PEN ON${ARMED}`,
    source: 'PEN',
  }),
  switching({
    name: 'PEN',
    syntax: 'PEN ON | PEN OFF | PEN STOP',
    help: 'Starts or ends the reading and trapping of the light pen.',
    example: '10 PEN ON:PEN OFF',
    rule: plainSwitch,
    source: 'PEN',
  }),
  handling({
    name: 'ON COM',
    syntax: 'ON COM(port) GOSUB line',
    help: 'Names the subroutine for serial port 1 or 2. Nothing is connected, so it is never called.',
    example: `10 ON COM(1) GOSUB 40\n20 COM(1) ON${ARMED}`,
    source: 'COM',
    takes: between(1, 2),
  }),
  switching({
    name: 'COM',
    syntax: 'COM(port) ON | COM(port) OFF | COM(port) STOP',
    help: 'Starts or ends the trapping of a serial port.',
    example: '10 COM(1) ON:COM(1) OFF',
    rule: numberedSwitch,
    source: 'COM',
    takes: between(0, 2),
  }),
];
