/** The control block that VARPTR(#n) points at. DOS's own fields, and a text file's buffer, are left out. */
import { nameOf } from '#base/disk.ts';
import { stringToBytes } from '#base/charset.ts';
import { bytesOfWord } from '#base/words.ts';
import type { Mode } from '#dialects/pc/basic/files/channel.ts';
import type { FileTable } from '#dialects/pc/basic/files/file-table.ts';
import { OutputChannel } from '#dialects/pc/basic/files/output-channel.ts';
import { RandomFile } from '#dialects/pc/basic/files/random-file.ts';
import { halvesOf } from '#dialects/pc/dos/names.ts';
import { FILE_BLOCK_BYTES } from './memory-map.ts';

const OFFSETS = { mode: 0, drive: 1, name: 2, size: 17, width: 47, column: 50, recordLength: 179, record: 183 };
const MODES: Readonly<Record<Mode, number>> = { INPUT: 1, OUTPUT: 2, APPEND: 2, RANDOM: 4, BINARY: 4 };
const DRIVE_C = 3;

export function fileBlockOf(files: FileTable, number: number): Uint8Array {
  const block = new Uint8Array(FILE_BLOCK_BYTES);
  if (!files.isOpen(number)) return block;
  const channel = files.get(number);
  const path = files.shareOf(number)?.path;
  block[OFFSETS.mode] = MODES[channel.mode];
  block[OFFSETS.width] = Math.min(channel.width, 255);
  if (channel instanceof OutputChannel) block[OFFSETS.column] = channel.column - 1;
  if (path !== undefined) {
    const [trunk, extension] = halvesOf(nameOf(path));
    block[OFFSETS.drive] = DRIVE_C;
    block.set(stringToBytes(trunk.padEnd(8) + extension.padEnd(3)), OFFSETS.name);
  }
  if (channel instanceof RandomFile) {
    block.set([...bytesOfWord(channel.length), ...bytesOfWord(channel.length >> 16)], OFFSETS.size);
    block.set(bytesOfWord(channel.recordLength), OFFSETS.recordLength);
    block.set(bytesOfWord(channel.location), OFFSETS.record);
  }
  return block;
}
