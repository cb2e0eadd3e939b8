/** What answers an interrupt in place of the BIOS or DOS. */
import { bytesToString } from '#base/charset.ts';
import { Break, fail } from '#base/errors.ts';
import type { Registers } from '#chips/8086/registers.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Wait } from '#engine/runtime/task.ts';
import type { PcBasic } from '../basic/basic.ts';
import { addressOf, readBytes, type Bus } from '../hardware/bus.ts';

const WORDS = ['ax', 'cx', 'dx', 'bx', 'sp', 'bp', 'si', 'di'] as const;
const BYTES = ['al', 'cl', 'dl', 'bl', 'ah', 'ch', 'dh', 'bh'] as const;
const SEGMENTS = ['es', 'cs', 'ss', 'ds'] as const;

/** The processor's registers, by the names that the manuals of the BIOS and DOS use. */
export type Named = Record<(typeof WORDS | typeof BYTES | typeof SEGMENTS)[number] | 'flags', number> &
  Record<'cf' | 'zf', boolean>;

export type Parts = Pick<
  PcBasic,
  'machine' | 'clock' | 'runtime' | 'environment' | 'console' | 'display' | 'files' | 'calendar'
>;

/** A service's work is done, but it does not return until this cycle. */
export interface Pause {
  readonly endsAt: number;
}

/** One that gives a `Wait` has not finished, and is called again. So it needs no generator. */
export type Service = (registers: Named, parts: Parts) => Wait | Pause | void;

/** By AH, and for some of them by AL as well. */
export type Functions = Readonly<Partial<Record<number, Service | Readonly<Partial<Record<number, Service>>>>>>;

export const FOR_KEY: Wait = { forKey: true, until: Infinity };
const CTRL_C = 3;

/** For a function that changes nothing that typein has. */
export const ignore: Service = () => {};

export function nameRegisters(cpu: Registers): Named {
  const named = {};
  const define = (name: string, register: PropertyDescriptor): unknown => Object.defineProperty(named, name, register);
  for (const [at, name] of WORDS.entries())
    define(name, { get: () => cpu.get(at), set: (word: number) => cpu.set(at, word) });
  for (const [at, name] of BYTES.entries())
    define(name, { get: () => cpu.get(at, 1), set: (byte: number) => cpu.set(at, byte, 1) });
  for (const [at, name] of SEGMENTS.entries())
    define(name, { get: () => cpu.segments[at], set: (word: number) => (cpu.segments[at] = word) });
  for (const name of ['flags', 'cf', 'zf'] as const)
    define(name, { get: () => cpu[name], set: (value) => Reflect.set(cpu, name, value) });
  return named as Named;
}

/** Sets some registers at once. */
export function give(registers: Named, values: Partial<Named>): void {
  Object.assign(registers, values);
}

/** The text before the first `end`, or as much as is allowed. */
export function readText(bus: Bus, segment: number, offset: number, end: string, longest: number): Bytes {
  let length = 0;
  while (length < longest && bus.peek(addressOf(segment, (offset + length) & 0xffff)) !== end.charCodeAt(0)) length++;
  return bytesToString(readBytes(bus, segment, offset, length));
}

/** Takes the next key, with its scan code in the high byte. Ctrl+C stops the program, as it does in BASIC. */
export function takeKey({ machine }: Parts): number | undefined {
  const word = machine.keys.takeWord();
  if (word !== undefined && (word & 0xff) === CTRL_C) throw new Break();
  return word;
}

/** The program gets an error that it can trap, and the user is told why. */
export function lack({ environment }: Parts, what: string): never {
  environment.unsupported(what);
  return fail('illegalQuantity');
}
