/** The files of BSAVE: a mark, then a segment, an offset and a length of two bytes each, then the bytes. */
import { stringToBytes } from '#base/charset.ts';

export interface MemoryImage {
  readonly segment: number;
  readonly offset: number;
  readonly bytes: Uint8Array;
}

/** What a BASIC wrote after the bytes. */
interface Ending {
  readonly repeatsHeader?: boolean;
  readonly endMark: string;
}

const MARK = 0xfd;
const HEADER_BYTES = 7;

export function writeMemoryImage({ segment, offset, bytes }: MemoryImage, ending: Ending): Uint8Array {
  const header = [MARK, ...[segment, offset, bytes.length].flatMap((word) => [word & 0xff, word >> 8])];
  const endMark = stringToBytes(ending.endMark);
  return Uint8Array.from([...header, ...bytes, ...(ending.repeatsHeader ? header : []), ...endMark]);
}

/** Undefined if the file is something else. One that was cut short gives the bytes that it has. */
export function readMemoryImage(file: Uint8Array): MemoryImage | undefined {
  if (file[0] !== MARK || file.length < HEADER_BYTES) return undefined;
  const [segment, offset, length] = [1, 3, 5].map((at) => file[at] | (file[at + 1] << 8));
  return { segment, offset, bytes: file.subarray(HEADER_BYTES, HEADER_BYTES + length) };
}
