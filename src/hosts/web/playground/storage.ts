/** Drafts that outlast a reload. */
import { parseDraft, type Draft } from './draft.ts';

/** `replaced` is the last edited program that an example, a file or a link took the place of. */
export type Slot = 'current' | 'replaced';

export interface Kept {
  readonly draft: Draft;
  readonly isEdited: boolean;
}

/** Pages on one site, or on one disk, may share their storage. */
const keyOf = (slot: Slot | 'edited'): string => `typein:v1:${location.pathname}:${slot}`;

export function recall(slot: Slot): Kept | undefined {
  try {
    const draft = parseDraft(localStorage.getItem(keyOf(slot)) ?? '');
    return { draft, isEdited: slot === 'replaced' || localStorage.getItem(keyOf('edited')) === 'true' };
  } catch {
    return undefined;
  }
}

/** @returns False if the browser has no room, or allows no storage. */
export function keep(slot: Slot, { draft, isEdited }: Kept): boolean {
  try {
    localStorage.setItem(keyOf(slot), JSON.stringify(draft));
    if (slot === 'current') localStorage.setItem(keyOf('edited'), String(isEdited));
    return true;
  } catch {
    return false;
  }
}
