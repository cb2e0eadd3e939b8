/** Programs that come into the library from an earlier release's storage, or from a backup. */
import { isEqual } from 'es-toolkit';
import { isBlank, type Draft } from '../draft.ts';
import type { Library } from './library.ts';
import { draftsOfVersion1, forgetVersion1, noteOpen } from './notes.ts';
import type { Program } from './program.ts';

const contentOf = ({ dialect, text, original, tape, files }: Draft): unknown => [dialect, text, original, tape, files];

/** Adds the program unless the library has it already, and gives the library's. */
export function admit(library: Library, program: Program): Program {
  const isTwin = (kept: Program): boolean => kept.name === program.name && isEqual(contentOf(kept), contentOf(program));
  const twin = library.all().find(isTwin);
  if (!twin) library.save(program);
  return twin ?? program;
}

/** The old slots are cleared only once the library has safely stored what they held. */
export async function migrate(library: Library, programOf: (draft: Draft) => Program): Promise<void> {
  const drafts = draftsOfVersion1().filter((draft) => !isBlank(draft));
  if (drafts.length === 0) return;
  const ids = drafts.map((draft) => admit(library, programOf(draft)).id);
  await library.flush();
  if (!library.trouble) forgetVersion1();
  ids.forEach(noteOpen);
}
