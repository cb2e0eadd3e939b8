/** Reading single keys, the function keys, and the joystick and the light pen. */
import { Break, fail } from '#base/errors.ts';
import { CTRL_C } from '#dialects/pc/hardware/key-codes.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { keyUse } from '#grammar/pc-screen.ts';
import { define, type PcBasic } from '../basic.ts';
import type { KeyNumbers } from '../events/trapped-keys.ts';
import { between, INTEGER } from '../types.ts';

/** Which of F1 to F12 a number means, if any: Tandy and QBasic give the last two different numbers. */
function functionKeyOf({ fixed, extra }: KeyNumbers, number: number): number | undefined {
  const key = extra[number] ?? fixed.at(number - 1);
  return key?.startsWith('F') ? Number(key.slice(1)) : undefined;
}

function defineKey(basic: PcBasic, number: number, text: Bytes): void {
  const functionKey = functionKeyOf(basic.traits.keyNumbers, number);
  if (functionKey) basic.console.keys.define(functionKey, text);
  else if (text.length === 2) basic.events.definedKeys.set(number, text);
  else fail('illegalQuantity');
}

function listKeys({ console, traits }: PcBasic): void {
  const { fixed, extra } = traits.keyNumbers;
  const names = [...fixed, ...Object.values(extra)].filter((key) => key?.startsWith('F'));
  const { labels, plainLabels, hasWholeNumbers } = console.keys;
  names.forEach((name = '', index) =>
    console.writeLine(hasWholeNumbers ? name.padEnd(4) + plainLabels[index] : `${name} ${labels[index]}`),
  );
}

export const keyboardKeywords: Keyword<PcBasic>[] = [
  define.function({
    name: 'INKEY$',
    help:
      'The next key that is waiting, or an empty string. ' +
      'A cursor key, or a function key that has no text, is CHR$(0) and its scan code.',
    example: '10 K$=INKEY$:IF K$="" THEN 10\n20 PRINT ASC(K$)',
    gives: STRING,
    run({ console }) {
      const bytes = console.keys.take() ?? '';
      if (bytes === CTRL_C) throw new Break();
      return bytes;
    },
  }),
  define.irregularStatement({
    name: 'KEY',
    syntax: 'KEY ON | KEY OFF | KEY LIST | KEY number, text$',
    help:
      'Shows, hides, lists or changes the text that F1 to F10 type. ' +
      'For keys 15 and up, the text is the shift flags and scan code that ON KEY traps.',
    example: '10 KEY 1,"HELLO"+CHR$(13):KEY ON',
    cost: 300,
    rule: keyUse,
    compile(compiler, use) {
      const { basic } = compiler;
      if (use.kind === 'LIST') compiler.perform(js`${listKeys}(${basic})`);
      else if (use.kind !== 'text') compiler.perform(js.method(basic.console.keys, 'showBar', use.kind === 'ON'));
      else {
        const number = compiler.argument(between(1, 255), use.key);
        compiler.perform(js`${defineKey}(${basic}, ${number}, ${compiler.valueAs(use.text, STRING)})`);
      }
    },
  }),
  define.function({
    name: 'STICK',
    syntax: 'STICK(axis)',
    help: 'Where the joystick leans, from 1 to 200: axis 0 is across, and 1 is down. A second stick, 2 and 3, gives 0.',
    example: '10 PRINT STICK(0);STICK(1)',
    cost: 3000,
    takes: [between(0, 3)],
    gives: INTEGER,
    run: ({ machine }, axis) => machine.joystick.axis(axis),
  }),
  define.function({
    name: 'STRIG',
    syntax: 'STRIG(button)',
    help: "Whether the joystick's first button has been pressed (0) or is down (1). 4 and 5 ask of its second.",
    example: '10 PRINT STRIG(0)',
    cost: 500,
    takes: [between(0, 7)],
    gives: INTEGER,
    run: ({ pointing }, question) => (pointing.askTrigger(question) ? -1 : 0),
  }),
  define.function({
    name: 'PEN',
    syntax: 'PEN(question)',
    help:
      'Asks whether the light pen, which is the mouse, has been pressed (0) or is down (3), ' +
      'and at which dot (1, 2; 4, 5) or row and column (6, 7; 8, 9).',
    example: '10 PRINT PEN(3)',
    cost: 500,
    takes: [between(0, 9)],
    gives: INTEGER,
    run: ({ pointing }, question) => pointing.askPen(question),
  }),
];
