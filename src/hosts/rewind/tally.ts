/** A host keeps some of what a session puts out, such as printed text. It must give that back when the past is replaced. */
import { noop } from 'es-toolkit';
import type { Timeline } from '#session/rewind/rewind.ts';
import type { Session } from '#session/session.ts';

/** A list is trimmed only once in so many entries, since that moves them all. */
const TRIM_EVERY = 1024;

/** Drops the entries, the earliest first, that rewinding can no longer reach. */
export function forgetOldest(entries: { readonly seconds: number }[], { earliestSeconds }: Timeline): void {
  if (entries.length % TRIM_EVERY === 0)
    entries.splice(0, entries.findLastIndex(({ seconds }) => seconds < earliestSeconds) + 1);
}

/**
 * Gives a function that is to be told how much is put out, as that happens.
 * @param takeBack Hears how much of it has not happened after all, when play goes on from an earlier moment.
 */
export function tallyOutput(session: Session, takeBack: (amount: number) => void): (amount: number) => void {
  const { timeline } = session;
  if (!timeline) return noop;
  /** During a slice, `session.seconds` is the time of its start. */
  const slices: { readonly seconds: number; amount: number }[] = [];
  session.onCut.add(() => {
    const cut = slices.splice(slices.findLastIndex(({ seconds }) => seconds < session.seconds) + 1);
    if (cut.length > 0) takeBack(cut.reduce((sum, { amount }) => sum + amount, 0));
  });
  return (amount) => {
    const last = slices.at(-1);
    if (last?.seconds === session.seconds) return void (last.amount += amount);
    slices.push({ seconds: session.seconds, amount });
    // A mark can be older than the earliest moment that sliding reaches.
    if (!timeline.hasMark) forgetOldest(slices, timeline);
  };
}
