/** The cassette recorder: the tape that is in it, and behind that the folder's files. */
import { bytesToString } from '#base/charset.ts';
import { DiskFullError, FREE_MB, roomFor } from '#base/disk.ts';
import { InputError } from '#base/errors.ts';
import {
  HEADER_BYTES,
  isTape,
  LONGEST_NAME,
  readTape,
  SHORTEST_LEADER,
  writeTape,
  type TapePart,
} from '#dialects/oric/formats/tap.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Environment } from '#engine/environment.ts';

export type Wanted = (part: TapePart) => boolean;

const isNamed = (part: TapePart, name: string): boolean =>
  part.name.toUpperCase() === name.slice(0, LONGEST_NAME).toUpperCase();

const dataOnward = ({ onward, data }: TapePart): Uint8Array =>
  onward?.subarray(onward.indexOf(0, HEADER_BYTES) + 1) ?? data;

export class Cassette {
  /** What machine code has written a byte at a time, and has not finished. */
  unfinished: number[] = [];
  private parts: readonly TapePart[] = [];
  private position = 0;
  /** The bytes that have yet to pass the head. */
  private ahead: Uint8Array = new Uint8Array(0);
  private namelessCount = 0;
  private freeBytes = FREE_MB * 2 ** 20;

  constructor(private readonly environment: Environment) {}

  get isEmpty(): boolean {
    return this.parts.length === 0;
  }

  insert(parts: readonly TapePart[]): void {
    this.parts = parts;
    this.position = 0;
  }

  /** Winds on past the next wanted part, and gives it. */
  next(isWanted: Wanted): TapePart | undefined {
    return this.windPast(this.parts.findIndex((part, index) => index >= this.position && isWanted(part)));
  }

  /** A named part of the tape, or else of the file of that name. Any other file is a listing. */
  find(name: string, isWanted: Wanted): TapePart | ProgramFile | undefined {
    if (name === '') return this.next(isWanted);
    const matches: Wanted = (part) => isWanted(part) && isNamed(part, name);
    const onTape = this.next(matches) ?? this.windPast(this.parts.findIndex(matches));
    if (onTape) return onTape;
    const { disk } = this.environment;
    const bytes = disk.read(`${name}.TAP`) ?? disk.read(name) ?? disk.read(`${name}.BAS`) ?? disk.readBundled?.(name);
    if (!bytes || !isTape(bytes)) return bytes && { name, bytes };
    const parts = readTape({ name, bytes });
    if (parts.length === 1) return parts.find(isWanted);
    this.insert(parts);
    return this.next(matches) ?? this.next(isWanted);
  }

  /** Goes back to the first byte of a part that has just been found. */
  windBackInto(part: TapePart): void {
    this.ahead = dataOnward(part);
  }

  /** Winds on to the mark that ends the next leader, and gives whether there is one. */
  findLeader(): boolean {
    const leader = bytesToString(this.ahead).indexOf(SHORTEST_LEADER);
    if (leader < 0) return false;
    this.ahead = this.ahead.subarray(leader + SHORTEST_LEADER.length - 1);
    const { length } = this.ahead;
    this.position = this.parts.findLastIndex(({ onward }) => onward !== undefined && onward.length >= length - 1) + 1;
    return true;
  }

  /** Many tapes are a byte short, so zeros follow the end. */
  readByte(): number {
    const byte = this.ahead.at(0) ?? 0;
    this.ahead = this.ahead.subarray(1);
    return byte;
  }

  /** Writes NAME.TAP. If that tape has other parts, they stay on it. */
  record(part: TapePart): void {
    const { disk } = this.environment;
    const name = part.name === '' ? this.nextNameless() : `${part.name.replace(/\.TAP$/i, '')}.TAP`;
    const bytes = disk.read(name);
    if (bytes && !isTape(bytes)) throw new InputError(`nothing was saved: ${name} is there already, and is not a tape`);
    const parts = bytes ? readTape({ name, bytes }) : [];
    const older = parts.findIndex(
      (each) => each.kind === part.kind && (parts.length === 1 || isNamed(each, part.name)),
    );
    this.write(
      name,
      writeTape(older < 0 ? [...parts, part] : parts.with(older, { ...part, trailer: parts[older].trailer })),
    );
    this.parts = this.parts.map((each) => (each.kind === part.kind && isNamed(each, part.name) ? part : each));
    if (part.name === '') this.environment.notice(`saved as ${name}`);
  }

  /** Keeps bytes that are in no form that CLOAD reads. */
  recordRaw(bytes: Uint8Array): void {
    const name = this.nextNameless();
    this.write(name, bytes);
    this.environment.notice(`saved as ${name}`);
  }

  write(name: string, bytes: Uint8Array): void {
    const { disk } = this.environment;
    const old = disk.find(name);
    const growth = roomFor(bytes.length) - (old ? roomFor(old.size) : 0);
    if (growth > this.freeBytes)
      throw new DiskFullError(`nothing was saved: one run may add ${FREE_MB} MB to its folder`);
    disk.write(name, bytes);
    this.freeBytes -= growth;
  }

  /** With no name to say that it is a newer version, a part replaces nothing. */
  private nextNameless(): string {
    for (;;) {
      const name = ++this.namelessCount === 1 ? 'UNTITLED.TAP' : `UNTITLED-${this.namelessCount}.TAP`;
      if (!this.environment.disk.find(name)) return name;
    }
  }

  private windPast(index: number): TapePart | undefined {
    if (index < 0) return undefined;
    const part = this.parts[index];
    this.position = index + 1;
    this.ahead = dataOnward(part).subarray(part.data.length);
    return part;
  }
}
