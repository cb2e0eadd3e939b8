/** What goes in `localStorage`, which is small but is written at once, even as a tab closes. */
import { attempt } from 'es-toolkit';
import { parseDraft, type Draft } from '../draft.ts';
import { newId, type Change } from './program.ts';

const UNSAVED = 'typein:v2:unsaved:';
const OWN_UNSAVED = UNSAVED + newId();
const LAST_OPEN = `typein:v2:${location.pathname}:open`;
const releasedKey = (slot: string): string => `typein:v1:${location.pathname}:${slot}`;

/** Undefined if the storage is blocked or full, or holds nonsense. */
const unlessBlocked = <Result>(use: () => Result): Result | undefined => attempt(use)[1] ?? undefined;

const read = (key: string): unknown => JSON.parse(localStorage.getItem(key) ?? '');

/** Notes the changes that IndexedDB has yet to take, for the next visit. False if there is no room. */
export function noteUnsaved(changes: readonly Change[]): boolean {
  const note = (): boolean => {
    if (changes.length === 0) localStorage.removeItem(OWN_UNSAVED);
    else localStorage.setItem(OWN_UNSAVED, JSON.stringify(changes));
    return true;
  };
  return unlessBlocked(note) ?? changes.length === 0;
}

/** Removes other tabs' notes, and gives their changes. */
export function takeUnsaved(): Change[] {
  const keys = unlessBlocked(() => Object.keys(localStorage).filter((key) => key.startsWith(UNSAVED))) ?? [];
  return keys.flatMap((key) => {
    const changes = unlessBlocked(() => read(key) as Change[]) ?? [];
    localStorage.removeItem(key);
    return changes;
  });
}

/** A reloaded tab goes back to its own program, and a new tab to the latest of any. */
export function noteOpen(id: string): void {
  unlessBlocked(() => [sessionStorage, localStorage].forEach((storage) => storage.setItem(LAST_OPEN, id)));
}

export function lastOpen(): string | undefined {
  return unlessBlocked(() => sessionStorage.getItem(LAST_OPEN) ?? localStorage.getItem(LAST_OPEN) ?? undefined);
}

/** Version 1 had two slots. The program that was in the editor comes last. */
export function draftsOfVersion1(): Draft[] {
  return ['replaced', 'current'].flatMap((slot) => unlessBlocked(() => parseDraft(read(releasedKey(slot)))) ?? []);
}

export function forgetVersion1(): void {
  unlessBlocked(() => ['replaced', 'current', 'edited'].forEach((slot) => localStorage.removeItem(releasedKey(slot))));
}
