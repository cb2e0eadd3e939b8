/**
 * The sectors of an Oric's disk image. MFM_DISK keeps each track as the controller read it, with its marks and gaps.
 * The older ORICDISK keeps only the data. Checksums are not tested, since several tools leave them wrong.
 */
import { bytesToString } from '#base/charset.ts';
import { InputError } from '#base/errors.ts';
import type { ProgramFile } from '#engine/computer.ts';

export const SECTOR_BYTES = 256;
/** Sedoric adds this to the number of a track on the second side. */
const SECOND_SIDE = 0x80;

const HEADER_BYTES = 256;
const TRACK_BYTES = 6400;
const MOST = { sides: 2, tracks: 128, sectors: 32 };
/** The order of the tracks in MFM_DISK: both sides of each in turn. Otherwise, one side is whole before the other. */
const INTERLEAVED = 2;
const SYNC = 0xa1;
const MARKS = { address: 0xfe, data: 0xfb, deletedData: 0xf8 };
/** A track, a side, a sector, a size and a checksum. */
const ADDRESS_BYTES = 6;

/** Undefined for a sector that the image lacks. */
export type Sectors = (track: number, sector: number) => Uint8Array | undefined;

/** The sectors of one track, by their numbers. */
function sectorsOfTrack(track: Uint8Array): Map<number, Uint8Array> {
  const sectors = new Map<number, Uint8Array>();
  let address: Uint8Array | undefined;
  for (let at = 1; at < track.length; at++) {
    if (track[at - 1] !== SYNC) continue;
    if (track[at] === MARKS.address) {
      address = track.subarray(at + 1, at + 1 + ADDRESS_BYTES);
      at += ADDRESS_BYTES;
    } else if (address && (track[at] === MARKS.data || track[at] === MARKS.deletedData)) {
      const [, , number, size] = address;
      const length = 128 << (size & 3);
      if (at + length < track.length) sectors.set(number, track.subarray(at + 1, at + 1 + length));
      at += length;
      address = undefined;
    }
  }
  return sectors;
}

/** @throws InputError when the header is damaged. */
export function readSectors({ name, bytes }: ProgramFile): Sectors {
  if (bytes.length < HEADER_BYTES) throw new InputError(`${name} is a disk image that is cut short in its header`);
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const [sides, tracks, layout] = [8, 12, 16].map((offset) => header.getUint32(offset, true));
  const isRaw = bytesToString(bytes.subarray(0, 8)) === 'ORICDISK';
  const perTrack = isRaw ? layout : MOST.sectors;
  if (sides < 1 || sides > MOST.sides || tracks < 1 || tracks > MOST.tracks || perTrack > MOST.sectors)
    throw new InputError(`${name} is a damaged disk image: no disk had ${sides} sides of ${tracks} such tracks`);

  const trackBytes = isRaw ? perTrack * SECTOR_BYTES : TRACK_BYTES;
  const decoded = new Map<number, Map<number, Uint8Array>>();
  return (number, sector) => {
    const [side, track] = [Number(number >= SECOND_SIDE), number % SECOND_SIDE];
    if (side >= sides || track >= tracks || sector < 1) return undefined;
    const index = !isRaw && layout === INTERLEAVED ? track * sides + side : side * tracks + track;
    const whole = bytes.subarray(HEADER_BYTES + index * trackBytes).subarray(0, trackBytes);
    if (!isRaw && !decoded.has(index)) decoded.set(index, sectorsOfTrack(whole));
    const data = isRaw ? whole.subarray((sector - 1) * SECTOR_BYTES) : decoded.get(index)?.get(sector);
    return data && data.length >= SECTOR_BYTES ? data.subarray(0, SECTOR_BYTES) : undefined;
  };
}
