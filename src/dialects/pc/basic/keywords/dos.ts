/** What a program could ask of DOS. Its environment is its own: nothing comes from the host's, or goes there. */
import { fail } from '#base/errors.ts';
import { programNeededBy, shell } from '#dialects/pc/dos/shell/shell.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { optional, text } from '#engine/compile/parameters.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { define, type PcBasic } from '../basic.ts';
import { INTEGER, textOrInteger, within } from '../types.ts';

const ENVIRONMENT_BYTES = 32768;

const entriesOf = ({ settings }: PcBasic): Bytes[] => Array.from(settings, ([name, value]) => `${name}=${value}`);

function set(basic: PcBasic, setting: Bytes): void {
  const [, name, value] = basic.traits.settingForm.exec(setting) ?? fail('illegalQuantity');
  basic.settings.delete(name);
  if (entriesOf(basic).join().length + setting.length > ENVIRONMENT_BYTES) fail('outOfMemory');
  if (value !== '' && value !== ';') basic.settings.set(name, value);
}

function lookUp(basic: PcBasic, key: Bytes | number): Bytes {
  if (typeof key === 'string') return /^$|=/.test(key) ? fail('illegalQuantity') : (basic.settings.get(key) ?? '');
  return entriesOf(basic).at(within(key, 1, 255) - 1) ?? '';
}

/** What a statement of either family needs that typein lacks, as far as its text shows. */
export function lackingOnPc({ keyword, operands }: Statement): string | undefined {
  if (keyword === 'SHELL')
    return operands.length === 1 && operands[0].kind === 'string' ? programNeededBy(operands[0].text) : undefined;
  const opens = (device: RegExp): boolean =>
    keyword === 'OPEN' && operands.some(({ kind, text }) => kind === 'string' && device.test(text));
  if (keyword === 'TERM' || opens(/^COM\d:/i)) return 'a serial port';
  return opens(/^CAS1:/i) ? "the PC's cassette port" : undefined;
}

const environExample = '10 ENVIRON "LEVEL=EASY":PRINT ENVIRON$("LEVEL")';

export const dosKeywords: Keyword<PcBasic>[] = [
  define.statement({
    name: 'ENVIRON',
    syntax: 'ENVIRON "name=value"',
    help: "Puts a setting in the program's own environment, or with no value takes it out.",
    example: environExample,
    takes: [text],
    run: set,
  }),
  define.function({
    name: 'ENVIRON$',
    syntax: 'ENVIRON$(name$) | ENVIRON$(n)',
    help: 'The value of a setting in the environment, or the whole of the nth.',
    example: environExample,
    takes: [textOrInteger],
    gives: STRING,
    run: lookUp,
  }),
  define.function({
    name: 'ERDEV',
    help: "The code of the last fault in a device. typein's devices have none, so it is 0.",
    example: '10 PRINT ERDEV',
    gives: INTEGER,
    run: () => 0,
  }),
  define.function({
    name: 'ERDEV$',
    help: "The name of the last device to have a fault. typein's have none, so it is empty.",
    example: '10 PRINT LEN(ERDEV$)',
    gives: STRING,
    run: () => '',
  }),
  define.statement({
    name: 'SHELL',
    syntax: 'SHELL [command$]',
    help:
      "Runs DIR, CD, MD, RD, COPY, DEL, REN, TYPE, MORE, CLS, ECHO or PAUSE on the program's disk, " +
      "or gives DOS's prompt. It never starts a program.",
    example: '10 SHELL "ECHO HELLO>NOTE.TXT":SHELL "DIR *.TXT"',
    takes: [optional(text)],
    checksEndFirst: true,
    wait: shell,
  }),
];
