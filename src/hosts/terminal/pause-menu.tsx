/** The menu that opens over a machine, which stands still meanwhile. */
import { BREAK_KEY, type Key } from '../../machines/keyboard.ts';
import { dialectNamed } from '../../session/dialects.ts';
import { choose } from './choose.ts';
import { helpFor } from './help.ts';
import { page } from './pager.tsx';
import type { Exit } from './playable.ts';
import type { Player } from './player.tsx';
import type { Choice } from './ui/choices.tsx';
import { PAUSE_MENU_WIDTH, PauseMenu } from './ui/pages.tsx';
import { centred } from './ui/render.ts';
import { MENU_KEY, type Hint } from './ui/theme.ts';

/** `stay` keeps the menu open. */
type Decision = Exit | 'resume' | 'stay';
type Item = Choice<() => Decision | Promise<Decision>>;

const SPEEDS = [0.5, 1, 2, 4, Infinity];
const OTHER_ORIC: Partial<Record<string, string>> = { oric1: 'atmos', atmos: 'oric1' };
const WITH_FUNCTION_KEYS = ['gwbasic', 'tandy', 'qbasic'];
const FUNCTION_KEYS = [...'1234567890'].map((key, index) => ({ key, label: `F${index + 1}`, value: `F${index + 1}` }));
const CONTROLS: Hint[] = [
  ['↑↓', 'move'],
  ['Enter', 'choose'],
  ['Esc', 'resume'],
];

export function speedName(speed: number): string {
  return speed === Infinity ? 'max' : `${speed}x`;
}

function item(key: Key, label: string, detail: string, act: () => unknown, then: Decision): Item {
  const value = async (): Promise<Decision> => {
    await act();
    return then;
  };
  return { key, label, detail, value };
}

function itemsFor(player: Player): Item[] {
  const { terminal, preferences, playable, session } = player;
  const otherOric = OTHER_ORIC[session.dialect.name];
  const nextSpeed = SPEEDS.find((speed) => speed > preferences.speed) ?? SPEEDS[0];
  const restartAs = async (dialect: string): Promise<Decision> => {
    if (!(await player.mayLeave())) return 'stay';
    preferences.dialect = dialect;
    return 'restart';
  };
  const items: (Item | false)[] = [
    { key: 'C', label: 'Resume', value: () => 'resume' },
    item('S', 'Speed', speedName(preferences.speed), () => (preferences.speed = nextSpeed), 'stay'),
    item(
      'U',
      'Sound',
      preferences.isMuted ? 'muted' : 'on',
      () => (preferences.isMuted = !preferences.isMuted),
      'stay',
    ),
    { key: 'R', label: 'Restart', detail: 'switch off and on again', value: () => leave(player, 'restart') },
    otherOric !== undefined && {
      key: 'O',
      label: 'Other Oric',
      detail: `restart as the ${dialectNamed(otherOric).title}`,
      value: () => restartAs(otherOric),
    },
    WITH_FUNCTION_KEYS.includes(session.dialect.name) && {
      key: 'F',
      label: 'Function key',
      detail: 'send one of F1 to F10',
      value: () => sendFunctionKey(player),
    },
    !player.scrollback.isEmpty && item('B', 'Page back', 'what has scrolled off', () => player.pageBack(), 'resume'),
    item('P', 'Screenshot', 'as a PNG', () => player.saveScreenshot(), 'resume'),
    item('G', 'Record', player.film ? `end ${player.film.name}` : 'as a GIF', () => player.toggleFilm(), 'resume'),
    item(
      'D',
      'Debugger',
      preferences.isDebugging ? 'close it' : 'step, and see variables',
      () => player.toggleDebugger(),
      'resume',
    ),
    item('H', 'Help', '', () => page(terminal, 'Help', helpFor(session, playable.game), 0), 'stay'),
    preferences.hasStartMenu && { key: 'M', label: 'Start menu', value: () => leave(player, 'back') },
    { key: 'Q', label: 'Quit', value: () => leave(player, 'quit') },
  ];
  return items.filter((each) => each !== false);
}

async function leave(player: Player, exit: Exit): Promise<Decision> {
  return (await player.mayLeave()) ? exit : 'stay';
}

async function sendFunctionKey(player: Player): Promise<Decision> {
  player.display.forget();
  const key = await choose<Key>(player.terminal, {
    choices: FUNCTION_KEYS,
    shortcuts: { Esc: '', [BREAK_KEY]: '' },
    draw: drawing(player, 'Send a function key', FUNCTION_KEYS),
  });
  if (key === '') return 'stay';
  player.typist.press(key);
  return 'resume';
}

function drawing(player: Player, title: string, choices: readonly Choice[]): (selected: Choice) => void {
  const { terminal, playable } = player;
  return (selected) => {
    player.drawBehind(CONTROLS);
    const menu = <PauseMenu {...{ title, choices, selected }} keys={playable.game?.keys} size={terminal.size} />;
    terminal.write(centred(menu, PAUSE_MENU_WIDTH, terminal.size));
  };
}

export async function pauseMenu(player: Player): Promise<Exit | undefined> {
  for (let key: Key = 'C'; ;) {
    const items = itemsFor(player);
    const choices = items.map((each) => ({ ...each, value: each.key }));
    const chosen: Key = await choose<Key>(player.terminal, {
      choices,
      first: key,
      shortcuts: { Esc: 'C', [MENU_KEY]: 'C', [BREAK_KEY]: 'Q' },
      draw: drawing(player, 'Paused', choices),
    });
    const decision = await items.find((each) => each.key === chosen)?.value();
    player.display.forget();
    if (decision !== 'stay') return decision === 'resume' ? undefined : decision;
    key = chosen;
  }
}
