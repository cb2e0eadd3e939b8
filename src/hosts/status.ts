/** What a host says beside the picture. */
import { BREAK_KEY } from '#base/keyboard.ts';
import type { Session } from '#session/session.ts';

/** A key or group of keys, and what it does. */
export type Hint = readonly [keys: string, action: string];

const PROMPT_HINTS: readonly Hint[] = [
  ['LIST', 'show'],
  ['RUN', 'start'],
  ['NEW', 'erase'],
];

/** @param own The keys of a bundled game. */
export function hintsFor(
  { isAtPrompt, keyLayout: { pad }, padHints = [] }: Session,
  own: readonly Hint[] | undefined,
): readonly Hint[] {
  return isAtPrompt ? PROMPT_HINTS : (own ?? [pad ? [pad.hint, 'keypad'] : [BREAK_KEY, 'stop'], ...padHints]);
}

/** @param ended What to say if the program met no error. */
export function describeEnding({ outcome }: Session, ended: string = 'The program has ended.'): string {
  if (outcome.kind !== 'failed') return ended;
  const { message, faults: [fault] = [] } = outcome.failure;
  return fault ? `Line ${fault.line}${fault.file ? ` of ${fault.file}` : ''}: ${fault.message}` : message;
}
