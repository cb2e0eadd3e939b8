/** A file that holds several others by name, and serves as the disk of whichever is run: a disk image, or a zip. */
import type { ProgramFile } from './computer.ts';

/** Its name is a path: plain names with `/` between them. A folder's ends in a slash, and is needed only if empty. */
export interface ArchivedFile extends ProgramFile {
  /** Why its bytes could not be had, in words that follow "cannot read NAME:". The other files are still of use. */
  readonly damage?: string;
}

export interface Archive {
  /** In the order in which they are to be listed. */
  readonly files: readonly ArchivedFile[];
  /** The name of the program that starts by itself. */
  readonly starter?: string;
  /** The dialect of its programs. Otherwise, each one's is worked out as for any file. */
  readonly dialect?: string;
  /** Whether a file can be run. Otherwise, that is judged as for files that are dropped on the playground. */
  readonly isProgram?: (file: ProgramFile) => boolean;
}

/** @throws InputError when the file is damaged, or holds more than is allowed. */
export type ArchiveReader = (file: ProgramFile) => Archive;

export interface ArchiveFormat {
  /** It is asked of every file that is opened, so it only looks for a mark. */
  readonly matches: (file: ProgramFile) => boolean;
  /** Imports its reader, which an ordinary run never loads. */
  reader(): Promise<{ readonly readArchive: ArchiveReader }>;
}
