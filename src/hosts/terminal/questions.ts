/** What is asked in the status bar, so that the picture stays whole. */
import { setTimeout } from 'node:timers/promises';
import { printable } from '#base/charset.ts';
import { BREAK_KEY } from '#base/keyboard.ts';
import { REWIND_KEY } from '../key-queue.ts';
import { describeEnding, type Hint } from '../status.ts';
import { ask, askForKey } from './choose.ts';
import type { Exit } from './playable.ts';
import type { Player } from './player.ts';
import { rewind } from './rewinding.ts';
import { BACK } from './ui/theme.ts';

/** Keys that were meant for a game must not answer the question that follows it. */
const LAST_KEYS_MILLISECONDS = 600;

const UNSAVED_CONTROLS: Hint[] = [
  ['Y', 'lose it'],
  ['N', 'go back'],
];

const gameOverControls = (hasStartMenu: boolean): Hint[] => [
  ['Enter', 'play again'],
  ['W', 'rewind'],
  ...(hasStartMenu ? [BACK] : []),
  ['Q', 'quit'],
];

/** Asks first if that would lose a program. Ctrl+C is no answer, since it may have been held down. */
export async function mayLeave(player: Player): Promise<boolean> {
  const { terminal, session, renderer } = player;
  if (!session.hasUnsavedProgram) return true;
  renderer.forget();
  for (;;) {
    const key = await askForKey(terminal, () => player.drawStill(UNSAVED_CONTROLS, 'The program is not saved'));
    if (key === 'Y' || terminal.isClosed) return true;
    if (key === 'N' || key === 'Esc') return false;
  }
}

/** Gives undefined if the player has been rewinding, after which the game may not be over. */
export async function askWhatNext(player: Player): Promise<Exit | undefined> {
  const { terminal, session } = player;
  session.close();
  await setTimeout(LAST_KEYS_MILLISECONDS);
  while (terminal.take());
  const notice = printable(describeEnding(session, 'Game over'));
  const answers = {
    Enter: 'restart',
    Esc: 'back',
    Q: 'quit',
    [BREAK_KEY]: 'quit',
    [REWIND_KEY]: 'rewind',
    W: 'rewind',
  } as const;
  const controls = gameOverControls(player.preferences.hasStartMenu);
  const answer = await ask(terminal, answers, () => player.drawStill(controls, notice));
  return answer === 'rewind' ? void (await rewind(player)) : answer;
}
