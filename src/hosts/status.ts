/** What a host says beside the picture. */
import { BREAK_KEY } from '#base/keyboard.ts';
import type { Failure } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import type { Session } from '#session/session.ts';

/** A key or group of keys, and what it does. */
export type Hint = readonly [keys: string, action: string];

/** A whole keyboard, or CHIP-8's pad: by the names of its keys, or by their places. */
export type KeyLayout = 'full' | 'hex' | 'qwer';

const PROMPT_HINTS: readonly Hint[] = [
  ['LIST', 'show'],
  ['RUN', 'start'],
  ['NEW', 'erase'],
];

const PROGRAM_HINTS: Readonly<Record<KeyLayout, readonly Hint[]>> = {
  full: [[BREAK_KEY, 'stop']],
  hex: [['0-9, A-F', 'keypad']],
  qwer: [['1234 QWER ASDF ZXCV', 'keypad']],
};

export function layoutOf(dialect: Dialect): KeyLayout {
  if (dialect.language) return 'full';
  return dialect.adaptPress ? 'qwer' : 'hex';
}

/** @param own The keys of a bundled game. */
export function hintsFor({ isAtPrompt, dialect }: Session, own: readonly Hint[] | undefined): readonly Hint[] {
  return isAtPrompt ? PROMPT_HINTS : (own ?? PROGRAM_HINTS[layoutOf(dialect)]);
}

export function describeFailure({ message, faults }: Failure): string {
  const fault = faults?.at(0);
  return fault ? `Line ${fault.line}: ${fault.message}` : message;
}
