/** The Oric's cassettes as `.tap` files: parts end to end, each a leader, a header, a name and its bytes. */
import { bytesToString, stringToBytes } from '#base/charset.ts';
import { InputError } from '#base/errors.ts';
import { hex } from '#base/words.ts';
import type { ProgramFile } from '#engine/computer.ts';

export type PartKind = 'program' | 'block' | 'reals' | 'integers' | 'strings';

export interface TapePart {
  readonly kind: PartKind;
  readonly name: string;
  readonly autoruns: boolean;
  /** Where it loads. An array has no address, and gives its size in RAM, less one. */
  readonly start: number;
  readonly data: Uint8Array;
  /** How many bytes the tape ended short of. They are zeros in `data`. */
  readonly missing?: number;
  /** Only a file from a disk has this: where its machine code starts, or 0. */
  readonly diskEntry?: number;
  /** What follows it on the tape and is no part. A loader may read that a byte at a time. */
  readonly trailer?: string;
  /** For a part that was read: the tape from its header to the very end, for code that reads it a byte at a time. */
  readonly onward?: Uint8Array;
  /** For a part that was read: its header and name as the tape had them, and as typein would have written them. */
  readonly heading?: { readonly found: string; readonly usual: string };
}

export const LONGEST_NAME = 16;

/** A leader is many of the first of these, and then the second. */
export const [SYNC, HEADER_MARK] = [0x16, 0x24];
export const LEADER_BYTES = 259;
/** The ROM needs four sync bytes. Files mostly keep three. */
const LEADER = '\x16\x16\x16\x16$';
export const SHORTEST_LEADER = '\x16\x16$';
/** A two-hour cassette held about 1 MB. */
const LARGEST_TAPE_MB = 2;
const MOST_PARTS = 5000;
export const HEADER_BYTES = 9;
export const TYPES = { program: 0, block: 0x80, array: 0x40 };
/** The token of AUTO. */
export const AUTORUN = 0xc7;
/** A header's last byte, which the ROM ignores. With this there, its first two are a `diskEntry`. */
const FROM_DISK = 0x53;

export const isArray = ({ kind }: TapePart): boolean => kind !== 'program' && kind !== 'block';

export const isTape = (bytes: Uint8Array): boolean => bytes[0] === SYNC && bytes[1] === SYNC;

function kindOf([integers, strings, type]: Uint8Array): PartKind {
  if (type & TYPES.array) return strings ? 'strings' : integers ? 'integers' : 'reals';
  return type === TYPES.program ? 'program' : 'block';
}

/** The header does not give an array's length on tape, so it runs up to the next leader. */
function endOfArray(text: string, from: number): number {
  const next = text.indexOf(LEADER.slice(1), from);
  return next < 0 ? text.length : next;
}

/** The bytes from the end of a part up to the next one's leader. */
function trailerAt(text: string, end: number): string {
  const next = text.indexOf(SHORTEST_LEADER, end - 1);
  return next < 0 ? text.slice(end) : text.slice(end, next).replace(/(?<!\x16)\x16+$/, '');
}

/** @throws InputError if not even the first part's header is whole. */
export function readTape({ name: fileName, bytes }: ProgramFile): TapePart[] {
  if (bytes.length > LARGEST_TAPE_MB * 2 ** 20)
    throw new InputError(`${fileName} is too large for a tape: it is over ${LARGEST_TAPE_MB} MB`);
  const text = bytesToString(bytes);
  const parts: TapePart[] = [];
  for (let at = text.indexOf(SHORTEST_LEADER); at >= 0; at = text.indexOf(SHORTEST_LEADER, at)) {
    const nameAt = at + SHORTEST_LEADER.length + HEADER_BYTES;
    const dataAt = text.indexOf('\0', nameAt) + 1;
    if (dataAt === 0) break;
    if (parts.length === MOST_PARTS) throw new InputError(`${fileName} is not a tape: it has over ${MOST_PARTS} parts`);
    const header = bytes.subarray(nameAt - HEADER_BYTES, nameAt);
    const [end, start] = [4, 6].map((index) => (header[index] << 8) | header[index + 1]);
    const length = header[2] & TYPES.array ? endOfArray(text, dataAt) - dataAt : Math.max(1, end - start + 1);
    const data = new Uint8Array(length);
    at = dataAt + length;
    data.set(bytes.subarray(dataAt, at));
    const name = text.slice(nameAt, dataAt - 1).slice(0, LONGEST_NAME);
    const missing = Math.max(0, at - bytes.length);
    const isFromDisk = header[8] === FROM_DISK && !(header[2] & TYPES.array);
    const disk = isFromDisk && { diskEntry: (header[0] << 8) | header[1] };
    const onward = bytes.subarray(nameAt - HEADER_BYTES);
    const [kind, trailer] = [kindOf(header), trailerAt(text, at)];
    const part = { kind, name, autoruns: header[3] !== 0, start, data, missing, trailer, onward, ...disk };
    parts.push({ ...part, heading: { found: text.slice(nameAt - HEADER_BYTES, dataAt), usual: usualHeading(part) } });
    // Some tools leave out a program's last, meaningless byte, and then it is the next leader's first.
    at -= 1;
  }
  if (parts.length === 0)
    throw new InputError(`${fileName} is a tape with nothing on it: it ends before its first part`);
  return parts;
}

export function describePart(part: TapePart): string {
  const { kind, name, autoruns, start, data } = part;
  const contents = kind === 'program' ? 'BASIC' : `memory from #${hex(start)}`;
  const what = isArray(part) ? `an array of ${kind}` : contents;
  return `"${name.replace(/[^ -~]/g, '?')}", ${what}, ${data.length} bytes${autoruns ? ', starts by itself' : ''}`;
}

function newHeader(part: TapePart): number[] {
  const { kind, autoruns, start, data, diskEntry } = part;
  const end = isArray(part) ? 0xffff : start + data.length - 1;
  const type = kind === 'program' || kind === 'block' ? TYPES[kind] : TYPES.array;
  const flags = [kind === 'integers' ? 0x80 : 0, kind === 'strings' ? 0xff : 0, type, autoruns ? AUTORUN : 0];
  if (diskEntry !== undefined) flags.splice(0, 2, diskEntry >> 8, diskEntry & 255);
  return [...flags, end >> 8, end & 255, start >> 8, start & 255, diskEntry === undefined ? 0 : FROM_DISK];
}

/** The nine bytes before a part's name, with whatever the tape had in those that mean nothing. */
export const headerOf = (part: TapePart): number[] =>
  part.onward ? [...part.onward.subarray(0, HEADER_BYTES)] : newHeader(part);

const usualHeading = (part: TapePart): string =>
  `${String.fromCharCode(...newHeader(part))}${part.name.slice(0, LONGEST_NAME)}\0`;

/** A loader may give its own meaning to any byte of a header, so one that nothing has changed is kept as it was. */
function writePart(part: TapePart): string {
  const { data, heading, trailer = '' } = part;
  const usual = usualHeading(part);
  const kept = data.subarray(0, data.length - (part.missing ?? 0));
  return `${LEADER}${usual === heading?.usual ? heading.found : usual}${bytesToString(kept)}${trailer}`;
}

/** A last part that was cut short stays so. */
export function writeTape(parts: readonly TapePart[]): Uint8Array {
  const whole = parts.map((part, index) => (index < parts.length - 1 ? { ...part, missing: 0 } : part));
  return stringToBytes(whole.map(writePart).join(''));
}
