/** The options of the commands that run a machine. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import { caught, InputError } from '#base/errors.ts';
import { DIALECT_OPTIONS, DIALECTS } from '#dialects/index.ts';
import type { DialectOption } from '#engine/dialect.ts';
import type { OptionValues } from '#engine/environment.ts';
import type { TerminalOptions } from '#hosts/terminal/host.tsx';
import { parseKeyScript, type ScriptEvent } from '#session/key-script.ts';
import { readKeyFile } from '../files.ts';

export interface DialectOptions {
  readonly dialect?: string;
  readonly member?: string;
  /** The values of the dialects' own options. */
  readonly dialectOptions?: OptionValues;
}

/** A key script, as it was written and as it was read. */
export interface Keys {
  readonly text: string;
  readonly events: readonly ScriptEvent[];
}

export interface RunOptions extends DialectOptions, TerminalOptions {
  readonly headless?: boolean;
  readonly stay?: boolean;
  readonly keys?: Keys;
  readonly keysFile?: string;
  readonly saveKeys?: string;
  readonly seconds?: number;
  readonly seed?: number;
  readonly dumpCode?: boolean;
  readonly dir?: string;
  readonly readOnly?: boolean;
  readonly printer?: string;
  readonly report?: string;
  readonly memory?: string;
  readonly screenshot?: string;
  readonly gif?: string;
  readonly wav?: string;
  readonly watch?: boolean;
}

function positiveNumber(text: string): number {
  const value = Number(text);
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError('It must be a number above 0.');
}

export function wholeNumber(text: string): number {
  if (/^\d{1,10}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number of up to ten digits.');
}

export function upTo(highest: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= highest) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${highest}.`);
  };
}

function optionOf({ flag, help, choices, highest, parse }: DialectOption): Option {
  const option = new Option(flag, help);
  if (choices) return option.choices(choices);
  return option.argParser((text) => {
    const value = caught(InputError, () => (highest ? upTo(highest)(text) : (parse?.(text) ?? text)));
    if (value instanceof InputError) throw new InvalidArgumentError(value.message);
    return value;
  });
}

async function gatherDialectOptions(command: Command): Promise<void> {
  const values: Record<string, unknown> = {};
  for (const [key, option] of DIALECT_OPTIONS) {
    const parsed: unknown = command.getOptionValue(key);
    if (parsed !== undefined) values[key] = option.load ? await option.load(parsed) : parsed;
  }
  command.setOptionValue('dialectOptions', values);
}

const DISPLAYS: readonly Required<RunOptions>['display'][] = ['auto', 'mosaic', 'sixel', 'kitty', 'browser'];

const keys = (text: string): Keys => ({ text, events: parseKeyScript(text) });

const speed = (text: string): number => (text === 'max' ? Infinity : positiveNumber(text));

export function withDialectOption(command: Command): Command {
  const names = DIALECTS.map(({ name }) => name).join(', ');
  command.option('--dialect <name>', `${names} (default: worked out from the file)`);
  for (const option of DIALECT_OPTIONS.values()) if (option.affectsText) command.addOption(optionOf(option));
  return command.hook('preAction', () => gatherDialectOptions(command));
}

/** The options of a command that reads a program. */
export function withProgramOptions(command: Command): Command {
  return withDialectOption(command).option('--member <name>', 'which program of a zip or a disk image is meant');
}

/** The options that mean the same in a web page. */
export function withMachineOptions(command: Command): Command {
  withProgramOptions(command)
    .option('--keys <script>', 'keys to press, as in "5{Enter}{Wait 2}{Space}"', keys)
    .addOption(new Option('--keys-file <file>', 'the same, from a file').conflicts('keys'))
    .hook('preAction', () => {
      const { keysFile } = command.opts<{ keysFile?: string }>();
      if (keysFile !== undefined) command.setOptionValue('keys', keys(readKeyFile(keysFile)));
    })
    .option('--seconds <n>', 'stop after so many machine seconds', positiveNumber)
    .option('--speed <x>', 'machine seconds to a real second, or max', speed)
    .option('--seed <n>', 'make the clock and random numbers repeatable', wholeNumber);
  for (const option of DIALECT_OPTIONS.values()) if (!option.affectsText) command.addOption(optionOf(option));
  return command;
}

export function withRunOptions(command: Command): Command {
  return withMachineOptions(command)
    .option('--headless', 'no picture and no pacing: text to stdout, keys from stdin (default in a pipe)')
    .option('--save-keys <file>', 'write what is pressed as a key script that replays the run')
    .option('--dir <folder>', "the only folder that BASIC can reach (default: the file's)")
    .option('--read-only', "keep a program's writes and deletions in memory")
    .option('--printer <file>', "where the printer's text goes (default: a temporary file)")
    .option('--report <file>', 'write the outcome and the screen as JSON')
    .option('--memory <file>', "write the Oric's or CHIP-8's whole memory")
    .option('--screenshot <file>', 'write the last picture as a PNG')
    .option('--gif <file>', 'record the picture as an animated GIF')
    .option('--wav <file>', 'record the sound')
    .option('--debug', 'open the debugger, and stop before the first statement')
    .option('--dump-code', 'print the generated JavaScript on stderr, each piece under its BASIC')
    .option('--mute', 'play no sound')
    .addOption(
      new Option('--display <kind>', 'draw the picture in the terminal, or in a browser tab').choices(DISPLAYS),
    );
}
