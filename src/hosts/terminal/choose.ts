/** Waiting for the user to make up their mind. */
import { BREAK_KEY, type Key } from '../../machines/keyboard.ts';
import type { Terminal } from './terminal.ts';
import type { Choice } from './ui/choices.tsx';

/** Draws, again after each resize, and gives the next key. A closed terminal gives Ctrl+C. */
export async function askForKey(terminal: Terminal, draw: () => void): Promise<Key> {
  draw();
  while (!terminal.isClosed) {
    const event = terminal.take();
    if (event?.kind === 'key') return event.key.length === 1 ? event.key.toUpperCase() : event.key;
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

interface Menu<Value> {
  readonly choices: readonly Choice<Value>[];
  /** Which one is selected at first. */
  readonly first?: Value;
  /** Keys that answer without being listed. Ctrl+C must be one. */
  readonly shortcuts: Partial<Record<Key, Value>>;
  readonly draw: (selected: Choice<Value>) => void;
}

export async function choose<Value>(
  terminal: Terminal,
  { choices, first, shortcuts, draw }: Menu<Value>,
): Promise<Value> {
  let index = Math.max(
    choices.findIndex(({ value }) => value === first),
    0,
  );
  for (;;) {
    const key = await askForKey(terminal, () => draw(choices[index]));
    if (key === 'Enter' || key === ' ') return choices[index].value;
    if (key === 'Down' || key === 'Tab') index = (index + 1) % choices.length;
    if (key === 'Up') index = (index + choices.length - 1) % choices.length;
    const value = choices.find((choice) => choice.key === key)?.value ?? shortcuts[key];
    if (value !== undefined) return value;
  }
}
