/** The kinds of archive: those that the dialects offer, and any that belong to none. */
import { DIALECTS } from '#dialects/index.ts';
import type { ArchiveFormat } from '#engine/archive.ts';
import type { ProgramFile } from '#engine/computer.ts';

const FORMATS: readonly ArchiveFormat[] = DIALECTS.flatMap(({ archives = [] }) => archives);

/** Undefined for a file that is not an archive. */
export function archiveFormatOf(file: ProgramFile): ArchiveFormat | undefined {
  return FORMATS.find(({ matches }) => matches(file));
}
