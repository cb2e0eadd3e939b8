/** The options of the commands that run a machine. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import { DIALECTS } from '#dialects/index.ts';
import type { CodePage } from '#dialects/pc/hardware/charset.ts';
import { CPU_HERTZ, type Cpu } from '#dialects/pc/hardware/model.ts';
import type { DisplayKind } from '#hosts/terminal/picture/true-pixels.ts';
import { parseKeyScript, type ScriptEvent } from '#session/key-script.ts';
import { readKeyFile } from '../files.ts';
import { parseQuirks, type Chip8Options } from './chip8-options.ts';
import { CODE_PAGES, loadCodePage } from './code-page.ts';

export interface DialectOptions {
  readonly dialect?: string;
  readonly codepage?: CodePage;
}

/** A key script, as it was written and as it was read. */
export interface Keys {
  readonly text: string;
  readonly events: readonly ScriptEvent[];
}

export interface RunOptions extends DialectOptions, Chip8Options {
  readonly headless?: boolean;
  readonly stay?: boolean;
  readonly keys?: Keys;
  readonly keysFile?: string;
  readonly saveKeys?: string;
  readonly seconds?: number;
  /** Infinity for `max`. */
  readonly speed?: number;
  readonly cpu?: Cpu;
  readonly seed?: number;
  readonly dumpCode?: boolean;
  readonly dir?: string;
  readonly readOnly?: boolean;
  readonly files?: number;
  readonly recordLength?: number;
  readonly printer?: string;
  readonly report?: string;
  readonly memory?: string;
  readonly screenshot?: string;
  readonly gif?: string;
  readonly wav?: string;
  readonly mute?: boolean;
  readonly debug?: boolean;
  readonly watch?: boolean;
  readonly display?: DisplayKind;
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

function codePageNumber(text: string): string {
  if (CODE_PAGES.includes(text)) return text;
  throw new InvalidArgumentError(`It must be one of ${CODE_PAGES.join(', ')}.`);
}

function cpu(text: string): Cpu {
  const name = text.toLowerCase();
  if (Object.hasOwn(CPU_HERTZ, name)) return name as Cpu;
  throw new InvalidArgumentError('It must be xt, at, 386, 486 or host.');
}

const DISPLAYS: readonly DisplayKind[] = ['auto', 'mosaic', 'sixel', 'kitty'];

const keys = (text: string): Keys => ({ text, events: parseKeyScript(text) });

const speed = (text: string): number => (text === 'max' ? Infinity : positiveNumber(text));

export function withDialectOption(command: Command): Command {
  const names = DIALECTS.map(({ name }) => name).join(', ');
  return command
    .option('--dialect <name>', `${names} (default: worked out from the file)`)
    .option('--codepage <n>', "a PC's letters, such as 850, 852 or 866 (default: 437)", codePageNumber)
    .hook('preAction', async () => {
      command.setOptionValue('codepage', await loadCodePage(command.opts<{ codepage?: string }>().codepage));
    });
}

/** The options that mean the same in a web page. */
export function withMachineOptions(command: Command): Command {
  return withDialectOption(command)
    .option('--keys <script>', 'keys to press, as in "5{Enter}{Wait 2}{Space}"', keys)
    .addOption(new Option('--keys-file <file>', 'the same, from a file').conflicts('keys'))
    .hook('preAction', () => {
      const { keysFile } = command.opts<{ keysFile?: string }>();
      if (keysFile !== undefined) command.setOptionValue('keys', keys(readKeyFile(keysFile)));
    })
    .option('--seconds <n>', 'stop after so many machine seconds', positiveNumber)
    .option('--speed <x>', 'machine seconds to a real second, or max', speed)
    .option('--cpu <name>', "a PC's speed: xt, at, 386, 486, or host for no limit and the real clock", cpu)
    .option('--quirks <list>', 'CHIP-8 as on the vip, schip or xochip, or with switches such as no-clip', parseQuirks)
    .option('--instructions <n>', "CHIP-8's instructions in a frame (default: 15)", upTo(100_000))
    .addOption(new Option('--keypad <layout>', "CHIP-8's keys by name, or on 1234/QWER").choices(['hex', 'qwer']))
    .option('--dump-code', 'print the generated JavaScript on stderr, each piece under its BASIC')
    .option('--seed <n>', 'make the clock and random numbers repeatable', wholeNumber)
    .option('--read-only', "keep a program's writes and deletions in memory")
    .option('--files <n>', "GW-BASIC's highest file number (default: 3)", upTo(255))
    .option('--record-length <n>', "GW-BASIC's longest record (default: 128)", upTo(32767));
}

export function withRunOptions(command: Command): Command {
  return withMachineOptions(command)
    .option('--headless', 'no picture and no pacing: text to stdout, keys from stdin (default in a pipe)')
    .option('--save-keys <file>', 'write what is pressed as a key script that replays the run')
    .option('--dir <folder>', "the only folder that BASIC can reach (default: the file's)")
    .option('--printer <file>', "where the printer's text goes (default: a temporary file)")
    .option('--report <file>', 'write the outcome and the screen as JSON')
    .option('--memory <file>', "write the Oric's or CHIP-8's whole memory")
    .option('--screenshot <file>', 'write the last picture as a PNG')
    .option('--gif <file>', 'record the picture as an animated GIF')
    .option('--wav <file>', 'record the sound')
    .option('--debug', 'open the debugger, and stop before the first statement')
    .option('--mute', 'play no sound')
    .addOption(new Option('--display <kind>', 'how a terminal draws the picture').choices(DISPLAYS));
}
