/** Waiting for the user to make up their mind. */
import { isSwitch } from '#base/controls.ts';
import { BREAK_KEY, type Key } from '#base/keyboard.ts';
import type { Terminal, TerminalEvent } from './terminal.ts';
import type { Choice } from './ui/choices.tsx';

/** typein's own commands take either case. */
export const commandOf = (key: Key): Key => (key.length === 1 ? key.toUpperCase() : key);

/** Undefined for an event that is not the press of a key that types. */
export const commandIn = (event: TerminalEvent | undefined): Key | undefined =>
  (event?.kind === 'tap' || event?.kind === 'press') && !isSwitch(event.key) ? commandOf(event.key) : undefined;

/** Draws, again after each resize, and gives the next key. A closed terminal gives Ctrl+C. */
export async function askForKey(terminal: Terminal, draw: () => void): Promise<Key> {
  draw();
  while (!terminal.isClosed) {
    const event = terminal.take();
    const key = commandIn(event);
    if (key !== undefined) return key;
    if (event?.kind === 'resize') draw();
    await terminal.wait();
  }
  return BREAK_KEY;
}

/** Waits for one of the keys that have an answer. Ctrl+C must be one. */
export async function ask<Answer>(
  terminal: Terminal,
  answers: Partial<Record<Key, Answer>>,
  draw: () => void,
): Promise<Answer> {
  for (;;) {
    const answer: Answer | undefined = answers[await askForKey(terminal, draw)];
    if (answer !== undefined) return answer;
  }
}

interface Menu<Item extends Choice> {
  readonly choices: readonly Item[];
  /** The key of the one that is selected at first. */
  readonly first?: Key;
  /** Keys that stand for a choice's own. */
  readonly aliases?: Partial<Record<Key, Key>>;
  /** Keys that choose nothing. Ctrl+C must be one of these, or an alias. */
  readonly leaving: readonly Key[];
  readonly draw: (selected: Item) => void;
}

export async function choose<Item extends Choice>(terminal: Terminal, menu: Menu<Item>): Promise<Item | undefined> {
  const { choices, first, aliases, leaving, draw } = menu;
  const indexOf = (wanted: Key | undefined): number => choices.findIndex(({ key }) => key === wanted);
  let index = Math.max(indexOf(first), 0);
  for (;;) {
    const key = await askForKey(terminal, () => draw(choices[index]));
    const named = indexOf(aliases?.[key] ?? key);
    if (named >= 0) return choices[named];
    if (leaving.includes(key)) return undefined;
    if (key === 'Enter' || key === ' ') return choices[index];
    if (key === 'Down' || key === 'Tab') index = (index + 1) % choices.length;
    if (key === 'Up') index = (index + choices.length - 1) % choices.length;
  }
}
