/** How the image of an Oric's disk is known. All that reads one is imported only then. */
import { bytesToString } from '#base/charset.ts';
import type { ArchiveFormat } from '#engine/archive.ts';
import type { ProgramFile } from '#engine/computer.ts';

/** The Pravetz 8D, a Bulgarian Oric, used the Apple II's drive. Its images have no header. */
const PRAVETZ_BYTES = 35 * 16 * 256;

export const hasHeader = ({ bytes }: ProgramFile): boolean =>
  /^(?:MFM_DISK|ORICDISK)/.test(bytesToString(bytes.subarray(0, 8)));

const isPravetz = ({ name, bytes }: ProgramFile): boolean => bytes.length === PRAVETZ_BYTES && /\.dsk$/i.test(name);

export const DISK_IMAGE: ArchiveFormat = {
  matches: (file) => hasHeader(file) || isPravetz(file),
  reader: () => import('./directory.ts'),
};
