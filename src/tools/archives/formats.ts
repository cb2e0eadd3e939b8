/** The kinds of archive: those that the dialects offer, and any that belong to none. */
import { bytesToString } from '#base/charset.ts';
import { DIALECTS } from '#dialects/index.ts';
import type { ArchiveFormat } from '#engine/archive.ts';
import type { ProgramFile } from '#engine/computer.ts';

/** A word processor's document is a zip too, and gets a message of its own. */
const ZIP_MARK = /^(?:PK(?:00|\x07\x08))?PK(?:\x03\x04|\x05\x06)(?!.*\[Content_Types)/s;

const ZIP: ArchiveFormat = {
  matches: ({ bytes }) => ZIP_MARK.test(bytesToString(bytes.subarray(0, 512))),
  reader: () => import('./zip.ts'),
};

const FORMATS: readonly ArchiveFormat[] = [ZIP, ...DIALECTS.flatMap(({ archives = [] }) => archives)];

/** Undefined for a file that is not an archive. */
export function archiveFormatOf(file: ProgramFile): ArchiveFormat | undefined {
  return FORMATS.find(({ matches }) => matches(file));
}
