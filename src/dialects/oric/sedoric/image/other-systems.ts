/** The Oric's other disk systems, which are only named. Each is known by words that it keeps on its disks. */
import { bytesToString } from '#base/charset.ts';
import type { ProgramFile } from '#engine/computer.ts';

/** Its directory is laid out as Sedoric's is, but its programs are in another BASIC. */
export const STRATSED = 'Stratsed, the disk system of the Telestrat';

/** Sedoric's own first sectors name Oric DOS too, since the drive's ROM would start nothing else. */
const SYSTEMS: readonly (readonly [mark: RegExp, name: string])[] = [
  [/STRATSED/, STRATSED],
  [/FT-?DOS|TDOS|JASMIN/, 'FT-DOS, the disk system of the Jasmin drive'],
  [/BD-?DOS|DOS:FILE NOT FOUND/, 'BD-DOS, the disk system of the Byte Drive 500'],
  [/RANDOS/, 'Randos'],
  [/CUMANA/i, 'Cumana DOS'],
  [/^(?!.*SEDORIC).*Oric DOS/is, 'Oric DOS'],
];

/** Undefined for Sedoric, and for a disk with no system at all. */
export function otherSystemOf(image: Uint8Array): string | undefined {
  const text = bytesToString(image);
  return /SEDORIC V/.test(text) ? undefined : SYSTEMS.find(([mark]) => mark.test(text))?.[1];
}

/** The Pravetz 8D, a Bulgarian Oric, used the Apple II's drive. Its images have no header. */
const PRAVETZ_BYTES = 35 * 16 * 256;

export const hasHeader = ({ bytes }: ProgramFile): boolean =>
  /^(?:MFM_DISK|ORICDISK)/.test(bytesToString(bytes.subarray(0, 8)));

export const isPravetz = ({ name, bytes }: ProgramFile): boolean =>
  bytes.length === PRAVETZ_BYTES && /\.dsk$/i.test(name);
