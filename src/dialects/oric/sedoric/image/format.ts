/** How the image of an Oric's disk is known. All that reads one is imported only then. */
import type { ArchiveFormat } from '#engine/archive.ts';
import { hasHeader, isPravetz } from './other-systems.ts';

export const DISK_IMAGE: ArchiveFormat = {
  matches: (file) => hasHeader(file) || isPravetz(file),
  reader: () => import('./directory.ts'),
};
