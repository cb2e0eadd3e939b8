/** Rewind in the terminal: the picture shows the past, and the status bar becomes a timeline. */
import { BREAK_KEY } from '#base/keyboard.ts';
import { CANNOT_REWIND, REWIND_HINT, type Rewinder } from '../rewind/rewinder.ts';
import type { Hint } from '../status.ts';
import { commandIn } from './choose.ts';
import type { MenuItem } from './pause-menu.tsx';
import { clamp } from './picture/cells.ts';
import type { Player } from './player.ts';
import type { Status } from './ui/status-bar.tsx';
import { MENU_KEY } from './ui/theme.ts';

export const REWIND_HELP: readonly Hint[] = [
  ['← →', 'go back and forward; hold the key to glide'],
  ['↓ ↑', 'five seconds at a time'],
  [', .', 'one frame at a time'],
  ['Home, End', 'the earliest moment, and the latest'],
  ['M, R', 'mark this moment; return to the mark'],
  ['Enter, Esc', 'play on from here; go back to where you were'],
];

const CONTROLS: readonly Hint[] = [
  ['Enter', 'play'],
  ['Esc', 'cancel'],
];
/** What the keys and the age leave of the bar is the timeline's. */
const WORDS_COLUMNS = 71;
const [SHORTEST_TIMELINE, LONGEST_TIMELINE] = [6, 60];
const AGE_COLUMNS = 8;

function timeline({ place, markPlace }: Rewinder, width: number): string {
  const cellOf = (fraction: number): number => Math.round(fraction * (width - 1));
  const cells = [...'━'.repeat(cellOf(place)).padEnd(width, '─')];
  if (markPlace !== undefined) cells[cellOf(markPlace)] = '◆';
  cells[cellOf(place)] = markPlace === place ? '◆' : '●';
  return cells.join('');
}

function statusOf(rewinder: Rewinder, columns: number): Status {
  const width = clamp(columns - WORDS_COLUMNS, SHORTEST_TIMELINE, LONGEST_TIMELINE);
  const hints: Hint[] = [
    ['←→', 'move'],
    ['M', 'mark'],
  ];
  if (rewinder.markPlace !== undefined) hints.push(['R', 'to mark']);
  return {
    label: `Rewind ${timeline(rewinder, width)} ${rewinder.age.padEnd(AGE_COLUMNS)}`,
    hints,
    controls: CONTROLS,
  };
}

/** Lasts until the player plays on, or cancels. */
export async function rewind(player: Player, start?: 'at the mark'): Promise<void> {
  const { rewinder } = player.pacer;
  if (rewinder) await player.paused(() => showPast(player, rewinder, start));
  else player.statusLine.mention(CANNOT_REWIND);
}

async function showPast(player: Player, rewinder: Rewinder, start: 'at the mark' | undefined): Promise<void> {
  const { terminal, renderer } = player;
  rewinder.open();
  if (start) rewinder.returnToMark();
  renderer.cover(false);
  while (!terminal.isClosed) {
    rewinder.seek();
    renderer.side?.forget();
    player.draw(statusOf(rewinder, terminal.size.columns), false);
    await terminal.wait();
    for (let event = terminal.take(); event; event = terminal.take()) {
      const key = commandIn(event);
      if (key && rewinder.press(key === BREAK_KEY || key === MENU_KEY ? 'Esc' : key)) return;
    }
  }
}

export function rewindItems(player: Player): MenuItem[] {
  const { rewinder } = player.pacer;
  if (!rewinder) return [];
  const mark = (): void => {
    rewinder.mark();
    player.statusLine.mention(`marked: ${MENU_KEY} and then T returns here`);
  };
  const items: MenuItem[] = [
    { key: 'W', label: 'Rewind', detail: `also ${REWIND_HINT[0]}`, act: () => rewind(player), after: 'resume' },
    { key: 'K', label: 'Mark', detail: 'a moment to return to', act: mark, after: 'resume' },
  ];
  if (rewinder.markPlace !== undefined)
    items.push({ key: 'T', label: 'To the mark', act: () => rewind(player, 'at the mark'), after: 'resume' });
  return items;
}
