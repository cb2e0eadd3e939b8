/** From a recording to the parts of a tape, and what was wrong with them. */
import { sumBy } from 'es-toolkit';
import { InputError } from '#base/errors.ts';
import { hex } from '#base/words.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { HEADER_BYTES, HEADER_MARK, LONGEST_NAME, SYNC, TYPES } from '../formats/tap.ts';
import { fastBytes, type HeardByte, slowBytes } from './bytes.ts';
import { cyclesOf } from './cycles.ts';
import { LARGEST_RECORDING_MB } from './signal.ts';
import { readWave } from './wave.ts';

/** As many as the ROM waited for. */
const SHORTEST_LEADER = 4;
/** A longer gap between bytes, in seconds, is the end of a part. */
const LONGEST_PAUSE = 1;
/** Bytes that no header counts end at a shorter gap, or at so many in a row that may be noise. */
const LONGEST_LOOSE_PAUSE = 0.25;
const MOST_DOUBTFUL = 4;
const MOST_PLACES = 10;

interface HeardPart {
  /** From the header's mark on. */
  readonly bytes: readonly HeardByte[];
  /** Where its data starts among `bytes`, and the address that it loads at. */
  readonly dataAt: number;
  readonly address: number;
  readonly missing: number;
  readonly trailer: LooseBytes[];
}

/** Bytes that belong to no part, which a program's own code wrote and reads. */
interface LooseBytes {
  readonly bytes: readonly HeardByte[];
}

type Stretch = HeardPart | LooseBytes;

const bytesOf = (stretches: readonly Stretch[]): HeardByte[] => stretches.flatMap(({ bytes }) => bytes);
const isPart = (stretch: Stretch): stretch is HeardPart => 'dataAt' in stretch;

const followsLeader = (bytes: readonly HeardByte[], at: number): boolean =>
  at >= SHORTEST_LEADER &&
  bytes.slice(at - SHORTEST_LEADER, at).every(({ value, isSound }) => value === SYNC && isSound);

const endsLeader = (bytes: readonly HeardByte[], at: number): boolean =>
  bytes[at].value === HEADER_MARK && followsLeader(bytes, at);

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
  const missing = isArray ? 0 : wanted - end;
  return { bytes: bytes.slice(mark, end), dataAt: dataAt - mark, address, missing, trailer: [] };
}

/** Where the signal that goes on from a byte comes to a pause, to noise, or to the next header. */
function endOfSignal(bytes: readonly HeardByte[], from: number): number {
  let end = from;
  for (let at = from; at < Math.min(bytes.length, end + MOST_DOUBTFUL); at++) {
    const { time, isSound, isRegular } = bytes[at];
    if (time - bytes[at - 1].time > LONGEST_LOOSE_PAUSE || (at > from && endsLeader(bytes, at))) break;
    if (isSound && isRegular) end = at + 1;
  }
  return end;
}

/** A leader that is spoilt here and there is still only a leader. */
const isOnlyLeader = (bytes: readonly HeardByte[]): boolean =>
  (bytes.at(0)?.value ?? SYNC) === SYNC && bytes.filter(({ value }) => value !== SYNC).length <= MOST_DOUBTFUL;

/** Loose bytes are looked for straight after a part, and after any leader. */
function stretchesIn(bytes: readonly HeardByte[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (let at = 0, endOfPart = -1; at < bytes.length;) {
    const part = endsLeader(bytes, at) ? partAt(bytes, at) : undefined;
    if (part) {
      stretches.push(part);
      at = endOfPart = at + part.bytes.length;
    } else if (at === endOfPart || followsLeader(bytes, at)) {
      const end = endOfSignal(bytes, at);
      const loose = bytes.slice(at === endOfPart ? at : at - SHORTEST_LEADER, end);
      if (!isOnlyLeader(loose)) stretches.push({ bytes: loose });
      at = Math.max(end, at + 1);
    } else at++;
  }
  return stretches;
}

/** As in a .tap file, loose bytes go with the part before them. */
function partsOf(stretches: readonly Stretch[]): HeardPart[] {
  const parts: HeardPart[] = [];
  for (const stretch of stretches.toSorted((a, b) => a.bytes[0].time - b.bytes[0].time)) {
    if (isPart(stretch)) parts.push(stretch);
    else parts.at(-1)?.trailer.push(stretch);
  }
  return parts;
}

const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(2).padStart(5, '0')}`;

/** A line about each thing that is wrong with a part. Many tapes leave out a program's last, meaningless byte. */
function damageTo({ bytes, dataAt, address, missing, trailer }: HeardPart): string[] {
  const placeOf = (at: number): string =>
    at < dataAt ? 'its header' : at < bytes.length ? `#${hex((address + at - dataAt) & 0xffff, 4)}` : 'after its end';
  const places = [...bytes, ...bytesOf(trailer)].flatMap(({ isSound, time }, at) =>
    isSound ? [] : `${clockTime(time)} (${placeOf(at)})`,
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
      return partsOf([fastBytes, slowBytes].flatMap((read) => stretchesIn(read(cycles))));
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
    parts.flatMap(({ bytes, missing, trailer }, index) => {
      const filling = Array<number>(index < parts.length - 1 || trailer.length > 0 ? missing : 0).fill(0);
      const valuesOf = (heard: readonly HeardByte[]): number[] => heard.map(({ value }) => value);
      return [...leader, ...valuesOf(bytes), ...filling, ...valuesOf(bytesOf(trailer))];
    }),
  );
}
