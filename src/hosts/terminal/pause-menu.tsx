/** The menu that opens over a machine, which stands still meanwhile. */
import { printable } from '#base/charset.ts';
import { BREAK_KEY, type Key } from '#base/keyboard.ts';
import { dialectNamed } from '#dialects/index.ts';
import { choiceIn, menuOptionsOf, withChoice, type MenuOption } from '../menu-options.ts';
import { SPEEDS } from '../pacer.ts';
import { choose } from './choose.ts';
import { helpFor } from './help.ts';
import { page } from './pager.tsx';
import type { HiddenRows } from './picture/cells.ts';
import type { Exit } from './playable.ts';
import type { Player } from './player.ts';
import { mayLeave } from './questions.ts';
import { rewindItems } from './rewinding.ts';
import type { Choice } from './ui/choices.tsx';
import { PAUSE_MENU_WIDTH, PauseMenu } from './ui/pages.tsx';
import { centred } from './ui/render.ts';
import { BACK, BROWSER_KEY, CHOOSING_CONTROLS, MENU_KEY } from './ui/theme.ts';

export interface MenuItem extends Choice {
  /** Gives false if the user thinks better of it, and the menu then stays open. */
  readonly act?: () => unknown;
  readonly after: Exit | 'resume' | 'stay';
}

const FUNCTION_KEYS = [...'1234567890'].map((key, index) => ({ key, label: `F${index + 1}` }));
const RESUME: MenuItem = { key: 'C', label: 'Resume', after: 'resume' };

export function speedName(speed: number): string {
  return speed === Infinity ? 'max' : `${speed}x`;
}

export const describeHidden = ({ count }: HiddenRows): string => `${count} hidden row${count === 1 ? '' : 's'}`;

function itemsFor(player: Player): MenuItem[] {
  const { terminal, preferences, playable, session, recording } = player;
  const { sibling } = session.dialect;
  const { hidden } = player.renderer.frame;
  const items: (MenuItem | false)[] = [
    RESUME,
    hidden !== undefined && {
      key: 'E',
      label: 'Move view',
      detail: `to see ${describeHidden(hidden)}`,
      act: () => player.renderer.scroll(hidden.isAnyAbove ? 'up' : 'down'),
      after: 'resume',
    },
    ...rewindItems(player),
    {
      key: 'S',
      label: 'Speed',
      detail: speedName(preferences.speed),
      act: () => (preferences.speed = SPEEDS.find((speed) => speed > preferences.speed) ?? SPEEDS[0]),
      after: 'stay',
    },
    {
      key: 'U',
      label: 'Sound',
      detail: preferences.isMuted ? 'muted' : 'on',
      act: () => (preferences.isMuted = !preferences.isMuted),
      after: 'stay',
    },
    { key: 'R', label: 'Restart', detail: 'switch off and on again', act: () => mayLeave(player), after: 'restart' },
    sibling !== undefined && {
      key: 'O',
      label: sibling.label,
      detail: `restart as the ${dialectNamed(sibling.name).title}`,
      act: async () => (await mayLeave(player)) && (preferences.dialect = sibling.name),
      after: 'restart',
    },
    ...menuOptionsOf(session.dialect).map((option): MenuItem => ({
      key: option.key,
      label: option.label,
      detail: choiceIn(preferences.options ?? {}, option).label,
      act: () => changeOption(player, option),
      after: 'restart',
    })),
    !!session.keyLayout.hasFunctionKeys && {
      key: 'F',
      label: 'Function key',
      detail: 'send one of F1 to F10',
      act: () => sendFunctionKey(player),
      after: 'resume',
    },
    !player.scrollback.isEmpty && {
      key: 'B',
      label: 'Page back',
      detail: 'what has scrolled off',
      act: () => player.pageBack(),
      after: 'resume',
    },
    !preferences.isDebugging && {
      key: BROWSER_KEY,
      label: 'Browser',
      detail: 'play on in true pixels',
      act: () => (preferences.wantsBrowser = true),
      after: 'resume',
    },
    { key: 'P', label: 'Screenshot', detail: 'as a PNG', act: () => playable.saveScreenshot(session), after: 'resume' },
    {
      key: 'G',
      label: 'Record',
      detail: recording ? `end ${printable(recording.name)}` : 'as a GIF',
      act: () => (recording ? player.endRecording(recording) : player.startRecording()),
      after: 'resume',
    },
    {
      key: 'D',
      label: 'Debugger',
      detail: preferences.isDebugging ? 'close it' : 'step, and see variables',
      act: () => player.toggleDebugger(),
      after: 'resume',
    },
    { key: 'H', label: 'Help', act: () => page(terminal, 'Help', helpFor(session, playable.game), 0), after: 'stay' },
    preferences.hasStartMenu && { key: 'M', label: 'Start menu', act: () => mayLeave(player), after: 'back' },
    { key: 'Q', label: 'Quit', act: () => mayLeave(player), after: 'quit' },
  ];
  return items.filter((each) => each !== false);
}

function submenu<Item extends Choice>(
  player: Player,
  title: string,
  choices: Item[],
  first?: Key,
): Promise<Item | undefined> {
  player.renderer.forget();
  return choose(player.terminal, {
    choices,
    first,
    leaving: ['Esc', BREAK_KEY],
    draw: drawing(player, title, choices),
  });
}

async function sendFunctionKey(player: Player): Promise<boolean> {
  const chosen = await submenu(player, 'Send a function key', FUNCTION_KEYS);
  if (chosen) player.pacer.keys.add({ kind: 'tap', key: chosen.label });
  return chosen !== undefined;
}

async function changeOption(player: Player, option: MenuOption): Promise<boolean> {
  const { options = {} } = player.preferences;
  const choices = option.choices.map((choice, index) => ({ ...choice, key: String(index) }));
  const first = String(option.choices.indexOf(choiceIn(options, option)));
  const chosen = await submenu(player, `${option.label}: restart with`, choices, first);
  if (!chosen || !(await mayLeave(player))) return false;
  player.preferences.options = withChoice(options, option, chosen);
  return true;
}

function drawing(player: Player, title: string, choices: readonly Choice[]): (selected: Choice) => void {
  const { terminal, playable } = player;
  return (selected) => {
    player.drawStill([...CHOOSING_CONTROLS, BACK]);
    const menu = <PauseMenu {...{ title, choices, selected }} keys={playable.game?.keys} size={terminal.size} />;
    terminal.write(centred(menu, PAUSE_MENU_WIDTH, terminal.size));
  };
}

export async function pauseMenu(player: Player): Promise<Exit | undefined> {
  let first: Key = RESUME.key;
  for (;;) {
    const choices = itemsFor(player);
    const draw = drawing(player, 'Paused', choices);
    const menu = { choices, first, aliases: { [BREAK_KEY]: 'Q' }, leaving: ['Esc', MENU_KEY], draw };
    const { key, act, after }: MenuItem = (await choose(player.terminal, menu)) ?? RESUME;
    const isDone = (await act?.()) !== false;
    player.renderer.forget();
    if (isDone && after !== 'stay') return after === 'resume' ? undefined : after;
    first = key;
  }
}
