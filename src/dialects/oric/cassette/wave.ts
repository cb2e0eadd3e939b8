/** WAV files as recorders write them: whole numbers of 8 to 32 bits or floating point, in any number of channels. */
import { bytesToString } from '#base/charset.ts';
import { InputError } from '#base/errors.ts';
import type { ProgramFile } from '#engine/computer.ts';

const FORMATS = { pcm: 1, float: 3, extensible: 0xfffe };
const RATES = { lowest: 8000, highest: 384_000 };
const MOST_CHANNELS = 8;
const RIFF_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

export interface Sound {
  readonly rate: number;
  /** How many samples each channel has. */
  readonly length: number;
  /** Each gives a sample, from -1 to 1. */
  readonly channels: readonly ((index: number) => number)[];
}

const textAt = (bytes: Uint8Array, at: number): string => bytesToString(bytes.subarray(at, at + 4));

export const isWave = (bytes: Uint8Array): boolean => textAt(bytes, 0) === 'RIFF' && textAt(bytes, 8) === 'WAVE';

/** A recorder that was stopped short, or wrote to a pipe, leaves the length of its data as 0 or too large. */
function chunkNamed(bytes: Uint8Array, name: string): DataView | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = RIFF_BYTES; at + CHUNK_HEADER_BYTES <= bytes.length;) {
    const [start, size] = [at + CHUNK_HEADER_BYTES, view.getUint32(at + 4, true)];
    const found = textAt(bytes, at);
    if (found === name)
      return new DataView(bytes.buffer, bytes.byteOffset + start, Math.min(size || Infinity, bytes.length - start));
    if (!/^[ -~]{4}$/.test(found)) return undefined;
    at = start + size + (size & 1);
  }
  return undefined;
}

/** Of a long whole number, the top 16 bits are enough. */
function readerOf(data: DataView, format: number, size: number): ((offset: number) => number) | undefined {
  const clamp = (sample: number): number => Math.max(-1, Math.min(sample, 1)) || 0;
  if (format === FORMATS.float && size === 4) return (offset) => clamp(data.getFloat32(offset, true));
  if (format === FORMATS.float && size === 8) return (offset) => clamp(data.getFloat64(offset, true));
  if (format !== FORMATS.pcm || size < 1 || size > 4) return undefined;
  return size === 1
    ? (offset) => data.getUint8(offset) / 128 - 1
    : (offset) => data.getInt16(offset + size - 2, true) / 32768;
}

/** @throws InputError when the file is damaged or compressed. */
export function readWave({ name, bytes }: ProgramFile): Sound {
  const [header, data] = [chunkNamed(bytes, 'fmt '), chunkNamed(bytes, 'data')];
  if (!header || header.byteLength < 16 || !data)
    throw new InputError(`${name} is a WAV file that is damaged or cut short`);
  const [tag, count, bits] = [0, 2, 14].map((offset) => header.getUint16(offset, true));
  const format = tag === FORMATS.extensible && header.byteLength >= 26 ? header.getUint16(24, true) : tag;
  const [rate, size] = [header.getUint32(4, true), Math.ceil(bits / 8)];
  const read = readerOf(data, format, size);
  if (!read) throw new InputError(`${name} is compressed or damaged: save it as a plain (PCM) WAV file`);
  if (rate < RATES.lowest || rate > RATES.highest)
    throw new InputError(`${name} has ${rate} samples a second, and a tape needs ${RATES.lowest} to ${RATES.highest}`);
  if (count < 1 || count > MOST_CHANNELS)
    throw new InputError(`${name} has ${count} channels, and may have 1 to ${MOST_CHANNELS}`);
  const channels = Array.from(
    { length: count },
    (_, channel) => (index: number) => read((index * count + channel) * size),
  );
  return { rate, length: Math.floor(data.byteLength / (count * size)), channels };
}
