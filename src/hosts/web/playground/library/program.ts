/** A program in the library, and how two tabs' changes to it are put together. */
import { isEqual } from 'es-toolkit';
import type { PackedFile } from '#hosts/web/contents.ts';
import type { Draft } from '../draft.ts';

export interface Program extends Draft {
  readonly id: string;
  readonly files: readonly PackedFile[];
  /** Milliseconds from 1970. */
  readonly changedAt: number;
}

/** A change that is not stored yet. */
export interface Change {
  /** What this tab saw before it. Undefined for a new program. */
  readonly base?: Program;
  readonly mine: Program;
  /** A step between the two, which was on its way to storage when its tab closed. */
  readonly sent?: Program;
}

/** `randomUUID` is missing from a page that is served over plain HTTP. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');

export const byName = (one: PackedFile, other: PackedFile): number => (one.name < other.name ? -1 : 1);

export function newProgram(draft: Draft): Program {
  return { ...draft, id: newId(), files: draft.files ?? [], changedAt: Date.now() };
}

/** Takes each part from whichever side changed it. Undefined if both changed one part, and differently. */
export function merge({ base, mine, sent }: Change, theirs: Program): Program | undefined {
  let clashes = false;
  function newer<Part>(partOf: (program: Program) => Part): Part {
    const [ours, stored] = [partOf(mine), partOf(theirs)];
    if ([mine, base, sent].some((seen) => seen && isEqual(partOf(seen), stored))) return ours;
    clashes ||= !base || !isEqual(partOf(base), ours);
    return stored;
  }
  const fileIn = (path: string) => (program: Program) => program.files.find(({ name }) => name.toUpperCase() === path);
  const paths = new Set([...mine.files, ...theirs.files].map(({ name }) => name.toUpperCase()));
  const merged = {
    ...mine,
    name: newer(({ name }) => name),
    dialect: newer(({ dialect }) => dialect),
    fileLimits: newer(({ fileLimits }) => fileLimits),
    ...newer(({ text, original, tape }) => ({ text, original, tape })),
    files: [...paths].flatMap((path) => newer(fileIn(path)) ?? []).sort(byName),
  };
  return clashes ? undefined : merged;
}
