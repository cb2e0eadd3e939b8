/**
 * Sedoric's files, as they are kept outside a disk image.
 *
 * Programs and blocks of memory are tapes, which any tool for the Oric can open. A data file has no such form, so it is
 * the first eight bytes of its descriptor, followed by its records.
 */
import { catchInputError, InputError } from '#base/errors.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { isTape, readTape, writeTape, type TapePart } from '../formats/tap.ts';

/** The bits of a file's type. */
export const TYPES = { auto: 0x01, records: 0x08, sequential: 0x10, block: 0x40, program: 0x80 };
export const DATA_HEADER_BYTES = 8;

/** What a descriptor says of a file, or of one of the blocks that it is made of. */
export interface Block {
  readonly type: number;
  /** A file of records has their number here, and their length as its `end`. */
  readonly start: number;
  readonly end: number;
  readonly entry: number;
  /** Whole sectors. */
  readonly data: Uint8Array;
}

export function dataHeader(type: number, count: number, length: number): Uint8Array {
  return Uint8Array.of(0, 0, 0xff, type, count & 255, count >> 8, length & 255, length >> 8);
}

/** Undefined unless the bytes are a data file. */
export function dataTypeOf([link, sector, mark, type]: Uint8Array): number | undefined {
  const isData = link === 0 && sector === 0 && mark === 0xff && (type === TYPES.records || type === TYPES.sequential);
  return isData ? type : undefined;
}

export const typeOfPart = ({ kind, autoruns }: TapePart): number =>
  (kind === 'program' ? TYPES.program : TYPES.block) | (autoruns ? TYPES.auto : 0);

const startsSomething = ({ kind, autoruns }: TapePart): boolean => kind === 'program' || autoruns;

export const isProgramFile = (file: ProgramFile): boolean =>
  isTape(file.bytes) && (catchInputError(() => readTape(file).some(startsSomething)) ?? false);

/** The first block says how a file starts. On a tape it goes last, so that the others are loaded by then. */
export function tapeOf(parts: readonly TapePart[]): Uint8Array {
  const main = parts.find(startsSomething);
  const others = parts
    .filter((part) => part !== main)
    .map((part): TapePart => ({ ...part, kind: 'block', autoruns: false }));
  return writeTape(main ? [...others, main] : others);
}

function partOf(name: string, { type, start, end, entry, data }: Block): TapePart {
  if (end < start || end - start > data.length) throw new InputError('its addresses do not fit its sectors');
  const bytes = new Uint8Array(end - start + 1);
  bytes.set(data.subarray(0, bytes.length));
  const kind = type & TYPES.program ? 'program' : 'block';
  return { kind, name, autoruns: (type & TYPES.auto) !== 0, start, data: bytes, diskEntry: entry };
}

/** @throws InputError when a block is damaged. */
export function storedForm(name: string, blocks: readonly Block[]): Uint8Array {
  const [{ type, start, end, data }] = blocks;
  const dataType = type & TYPES.records || type & TYPES.sequential;
  if (!dataType) return tapeOf(blocks.map((block) => partOf(name, block)));
  const bytes = new Uint8Array(DATA_HEADER_BYTES + data.length);
  bytes.set(dataHeader(dataType, start, end));
  bytes.set(data, DATA_HEADER_BYTES);
  return bytes;
}
