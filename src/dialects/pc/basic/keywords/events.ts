/** ON ... GOSUB for each event, and the statements that turn its trap on and off. */
import { fail } from '#base/errors.ts';
import type { Conventions } from '#dialects/microsoft/basic.ts';
import { SECONDS_IN_DAY } from '#dialects/pc/hardware/calendar.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { parameter, type Parameter } from '#engine/compile/parameters.ts';
import type { Expression } from '#grammar/ast.ts';
import {
  keySwitch,
  numberedHandler,
  numberedSwitch,
  plainHandler,
  plainSwitch,
  triggerSwitch,
  type Handler,
  type Switch,
} from '#grammar/pc-events.ts';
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

const trigger = parameter<number>(INTEGER, (number) =>
  [0, 2, 4, 6].includes(number) ? number : fail('illegalQuantity'),
);

const keyNumber: Parameter<number> = {
  compile: (compiler, number) => js`${checkKeyNumber}(${compiler.basic}, ${compiler.argument(byte, number)})`,
};

function numberOf(compiler: Compiler, takes: Parameter<number> | undefined, number: Expression | undefined): Js {
  return takes && number ? compiler.keep(compiler.argument(takes, number)) : js`undefined`;
}

function switching(source: Source, takes?: Parameter<number>) {
  return (compiler: Compiler<PcBasic>, { number, setting }: Switch): void => {
    const which = numberOf(compiler, takes, number);
    if (setting) compiler.perform(js.method(compiler.basic.events, 'set', source, setting, which));
  };
}

export function eventKeywords(conventions: Conventions): Keyword<PcBasic>[] {
  /** Line 0 takes the handler away. */
  function handlerAt(compiler: Compiler<PcBasic>, destination: Expression): Js {
    return isLineZero(compiler, destination) ? js`undefined` : js`${conventions.destination(compiler, destination)}`;
  }

  function handling(source: Source, takes?: Parameter<number>) {
    return (compiler: Compiler<PcBasic>, { number, destination }: Handler): void => {
      const which = numberOf(compiler, takes, number);
      compiler.perform(js.method(compiler.basic.events, 'handle', source, handlerAt(compiler, destination), which));
    };
  }

  return [
    define.irregularStatement({
      name: 'ON KEY',
      syntax: 'ON KEY(n) GOSUB line',
      help: 'Names the subroutine for a key: 1 to 10 are F1 to F10, then come up, left, right, down and those of KEY n.',
      example: `10 ON KEY(1) GOSUB 40\n20 KEY(1) ON${ARMED}`,
      cost: COST,
      rule: numberedHandler,
      compile: handling('KEY', keyNumber),
    }),
    define.irregularStatement({
      name: 'KEY (',
      syntax: 'KEY(n) ON | KEY(n) OFF | KEY(n) STOP',
      help: 'Starts or ends the trapping of a key. After STOP, a press is remembered until ON.',
      example: `10 ON KEY(1) GOSUB 40\n20 KEY(1) ON${ARMED}`,
      cost: COST,
      rule: keySwitch,
      compile(compiler, { number, setting }) {
        const which = numberOf(compiler, byte, number);
        if (setting) compiler.emit(js`${setKeyTrap}(${compiler.basic}, ${which}, ${setting});`);
      },
    }),
    define.irregularStatement({
      name: 'ON TIMER',
      syntax: 'ON TIMER(seconds) GOSUB line',
      help: 'Names the subroutine to call every so many seconds.',
      example: '10 ON TIMER(1) GOSUB 30:TIMER ON\n20 GOTO 20\n30 PRINT "A SECOND LATER"',
      cost: COST,
      rule: numberedHandler,
      compile: handling('TIMER', period),
    }),
    define.irregularStatement({
      name: 'TIMER',
      syntax: 'TIMER ON | TIMER OFF | TIMER STOP',
      help: 'Starts or ends the calls of ON TIMER. After STOP, one is remembered until ON.',
      example: '10 ON TIMER(1) GOSUB 30:TIMER ON\n20 GOTO 20\n30 TIMER OFF',
      cost: COST,
      rule: plainSwitch,
      compile: switching('TIMER'),
    }),
    define.irregularStatement({
      name: 'ON PLAY',
      syntax: 'ON PLAY(notes) GOSUB line',
      help: 'Names the subroutine to call when background music has fewer notes left than that.',
      example: '10 ON PLAY(2) GOSUB 30:PLAY ON:PLAY "MB CDEF"\n20 GOTO 20\n30 PRINT "NEARLY OVER"',
      cost: COST,
      rule: numberedHandler,
      compile: handling('PLAY', between(1, 32)),
    }),
    define.irregularStatement({
      name: 'ON STRIG',
      syntax: 'ON STRIG(button) GOSUB line',
      help: 'Names the subroutine for button 0, 2, 4 or 6. No joystick is connected, so it is never called.',
      example: `10 ON STRIG(0) GOSUB 40\n20 STRIG(0) ON${ARMED}`,
      cost: COST,
      rule: numberedHandler,
      compile: handling('STRIG', trigger),
    }),
    define.irregularStatement({
      name: 'STRIG',
      syntax: 'STRIG ON | STRIG OFF | STRIG(button) ON | OFF | STOP',
      help: 'Starts or ends the reading of the joystick buttons, or the trapping of one.',
      example: '10 STRIG ON:STRIG(0) OFF',
      cost: COST,
      rule: triggerSwitch,
      compile: switching('STRIG', byte),
    }),
    define.irregularStatement({
      name: 'ON PEN',
      syntax: 'ON PEN GOSUB line',
      help: 'Names the subroutine for the light pen. None is connected, so it is never called.',
      example: `10 ON PEN GOSUB 40\n20 PEN ON${ARMED}`,
      cost: COST,
      rule: plainHandler,
      compile: handling('PEN'),
    }),
    define.irregularStatement({
      name: 'PEN',
      syntax: 'PEN ON | PEN OFF | PEN STOP',
      help: 'Starts or ends the reading and trapping of the light pen.',
      example: '10 PEN ON:PEN OFF',
      cost: COST,
      rule: plainSwitch,
      compile: switching('PEN'),
    }),
    define.irregularStatement({
      name: 'ON COM',
      syntax: 'ON COM(port) GOSUB line',
      help: 'Names the subroutine for serial port 1 or 2. Nothing is connected, so it is never called.',
      example: `10 ON COM(1) GOSUB 40\n20 COM(1) ON${ARMED}`,
      cost: COST,
      rule: numberedHandler,
      compile: handling('COM', between(1, 2)),
    }),
    define.irregularStatement({
      name: 'COM',
      syntax: 'COM(port) ON | COM(port) OFF | COM(port) STOP',
      help: 'Starts or ends the trapping of a serial port.',
      example: '10 COM(1) ON:COM(1) OFF',
      cost: COST,
      rule: numberedSwitch,
      compile: switching('COM', between(0, 2)),
    }),
  ];
}
