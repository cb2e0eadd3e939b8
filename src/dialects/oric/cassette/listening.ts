/** From the cycles of a recording to the parts of a tape. Only the ROM's own two speeds are known, and no turbo loader's. */
import { sumBy } from 'es-toolkit';
import { InputError } from '#base/errors.ts';
import { hex } from '#base/words.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { HEADER_BYTES, HEADER_MARK, LONGEST_NAME, SYNC, TYPES } from '../formats/tap.ts';
import { cyclesOf, type Cycles } from './cycles.ts';
import { LARGEST_RECORDING_MB, parityOf } from './signal.ts';
import { readWave } from './wave.ts';

/** A start bit, eight of data and the parity. */
const FRAME_BITS = 10;
const SLOW_BIT_HALVES = 16;
/** As many as the ROM waited for. */
const SHORTEST_LEADER = 4;
/** A longer gap between bytes, in seconds, is the end of a part. */
const LONGEST_PAUSE = 1;
const MOST_PLACES = 10;

interface HeardByte {
  readonly value: number;
  readonly isSound: boolean;
  readonly time: number;
}

interface HeardPart {
  /** From the header's mark on. */
  readonly bytes: readonly HeardByte[];
  /** Where its data starts among `bytes`, and the address that it loads at. */
  readonly dataAt: number;
  readonly address: number;
  readonly missing: number;
}

function byteOf(bits: readonly number[], time: number): HeardByte {
  const value = bits.slice(1, 9).reduceRight((high, bit) => 2 * high + bit, 0);
  return { value, isSound: bits[9] === parityOf(value), time };
}

function fastBytes({ times, isLong }: Cycles): HeardByte[] {
  const bytes: HeardByte[] = [];
  for (let at = 0; at + FRAME_BITS < times.length; at++) {
    if (!isLong(at)) continue;
    const bits = Array.from({ length: FRAME_BITS }, (_, bit) => Number(!isLong(at + bit)));
    bytes.push(byteOf(bits, times[at]));
    at += FRAME_BITS - 1;
  }
  return bytes;
}

/** A bit is whichever kind of cycle fills most of it. Time is counted in whole short halves, so drift does not add up. */
function slowBytes({ times, isLong, shortNear }: Cycles): HeardByte[] {
  const bytes: HeardByte[] = [];
  for (let at = 0; at + 3 < times.length; at++) {
    if (!isLong(at) || !isLong(at + 1) || !isLong(at + 2)) continue;
    const start = times[at];
    const votes = Array<number>(FRAME_BITS).fill(0);
    for (let passed = 0; at + 1 < times.length; at++) {
      const halves = Math.round((2 * (times[at + 1] - times[at])) / shortNear(at));
      const bit = Math.floor((passed + halves / 2) / SLOW_BIT_HALVES);
      passed += halves;
      if (bit >= FRAME_BITS) break;
      votes[bit] += isLong(at) ? -2 : 1;
    }
    const bits = votes.map((vote) => Number(vote > 0));
    bytes.push(byteOf(bits, start));
  }
  return bytes;
}

const endsLeader = (bytes: readonly HeardByte[], at: number): boolean =>
  bytes[at].value === HEADER_MARK &&
  at >= SHORTEST_LEADER &&
  bytes.slice(at - SHORTEST_LEADER, at).every(({ value, isSound }) => value === SYNC && isSound);

/** An array's header does not give its length, so it runs up to a pause or the next leader. */
function partAt(bytes: readonly HeardByte[], mark: number): HeardPart | undefined {
  const nameAt = mark + 1 + HEADER_BYTES;
  const nameLength = bytes.slice(nameAt, nameAt + 4 * LONGEST_NAME).findIndex(({ value }) => value === 0);
  if (nameLength < 0) return undefined;
  const [, , type, , ...addresses] = bytes.slice(mark + 1, nameAt).map(({ value }) => value);
  const [last, address] = [0, 2].map((at) => 256 * addresses[at] + addresses[at + 1]);
  const dataAt = nameAt + nameLength + 1;
  const isArray = (type & TYPES.array) !== 0;
  const wanted = isArray ? bytes.length : dataAt + Math.max(1, last - address + 1);
  const goesOn = (at: number): boolean =>
    (at === dataAt || bytes[at].time - bytes[at - 1].time < LONGEST_PAUSE) &&
    !(isArray && at + SHORTEST_LEADER < bytes.length && endsLeader(bytes, at + SHORTEST_LEADER));
  let end = dataAt;
  while (end < Math.min(wanted, bytes.length) && goesOn(end)) end++;
  return { bytes: bytes.slice(mark, end), dataAt: dataAt - mark, address, missing: isArray ? 0 : wanted - end };
}

function partsIn(bytes: readonly HeardByte[]): HeardPart[] {
  const parts: HeardPart[] = [];
  for (let at = 0; at < bytes.length; at++) {
    const part = endsLeader(bytes, at) ? partAt(bytes, at) : undefined;
    if (!part) continue;
    parts.push(part);
    at += part.bytes.length - 1;
  }
  return parts;
}

const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(2).padStart(5, '0')}`;

/** A line about each thing that is wrong with a part. Many tapes leave out a program's last, meaningless byte. */
function damageTo({ bytes, dataAt, address, missing }: HeardPart): string[] {
  const places = bytes.flatMap(({ isSound, time }, at) =>
    isSound
      ? []
      : `${clockTime(time)} (${at < dataAt ? 'its header' : `#${hex((address + at - dataAt) & 0xffff, 4)}`})`,
  );
  const more = places.length > MOST_PLACES ? `, and ${places.length - MOST_PLACES} more` : '';
  const count = places.length === 1 ? 'a parity error' : `${places.length} parity errors`;
  return [
    ...(places.length > 0 ? [`has ${count}, at ${places.slice(0, MOST_PLACES).join(', ')}${more}`] : []),
    ...(missing > 1 ? [`stops ${missing} bytes short, at ${clockTime(bytes[bytes.length - 1].time)}`] : []),
  ];
}

/** Sound bytes count for a channel, and bad ones against it. */
const qualityOf = (parts: readonly HeardPart[]): number =>
  sumBy(parts, ({ bytes }) => sumBy(bytes, ({ isSound }) => (isSound ? 1 : -1)));

/**
 * The .tap file of a recording. Each channel is tried alone, since one may be silent, or the other's opposite.
 * @throws InputError when there is no part on it.
 */
export function tapeOfRecording(file: ProgramFile, onDamage: (message: string) => void): Uint8Array {
  if (file.bytes.length > LARGEST_RECORDING_MB * 2 ** 20)
    throw new InputError(`${file.name} is too large for a recording: it is over ${LARGEST_RECORDING_MB} MB`);
  const { rate, length, channels } = readWave(file);
  const parts = channels
    .map((channel) => {
      const cycles = cyclesOf(channel, length, rate);
      return [fastBytes, slowBytes]
        .flatMap((read) => partsIn(read(cycles)))
        .sort((a, b) => a.bytes[0].time - b.bytes[0].time);
    })
    .filter((found) => found.length > 0)
    .sort((a, b) => qualityOf(b) - qualityOf(a))
    .at(0);
  if (!parts) throw new InputError(`${file.name} is a sound recording, and no Oric's tape can be heard on it`);
  parts.forEach((part, index) =>
    damageTo(part).forEach((damage) => onDamage(`part ${index + 1} of ${file.name} ${damage}`)),
  );
  const leader = Array<number>(SHORTEST_LEADER).fill(SYNC);
  return Uint8Array.from(
    parts.flatMap(({ bytes, missing }, index) => {
      const filling = Array<number>(index < parts.length - 1 ? missing : 0).fill(0);
      return [...leader, ...bytes.map(({ value }) => value), ...filling];
    }),
  );
}
