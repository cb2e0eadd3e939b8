/** The terminal host's two ways in: one program or prompt, and the start menu. */
import './ui/ink-colours.ts';
import type { ReactNode } from 'react';
import { BREAK_KEY } from '../../machines/keyboard.ts';
import { DIALECTS } from '../../session/dialects.ts';
import { GAMES, type Game } from '../../session/games.ts';
import { ask, choose } from './choose.ts';
import { HIDE_CURSOR } from './escapes.ts';
import type { Exit, Playable, Preferences } from './playable.ts';
import type { DisplayKind } from './picture/true-pixels.ts';
import { Player } from './player.tsx';
import { Terminal } from './terminal.ts';
import { KeysPage, StartMenu } from './ui/pages.tsx';
import { centred } from './ui/render.ts';
import { onceItLoads } from './watching.tsx';

/** An entry of the start menu: a game, or with none the dialect's prompt. */
export interface Entry {
  readonly dialect: string;
  readonly game?: Game;
}

export interface TerminalOptions {
  readonly speed?: number;
  readonly mute?: boolean;
  readonly debug?: boolean;
  readonly display?: DisplayKind;
}

const ENTRIES: readonly Entry[] = [
  ...GAMES.map((game) => ({ dialect: game.dialect, game })),
  ...DIALECTS.filter(({ language }) => language).map(({ name }) => ({ dialect: name })),
];

const CHOICES = ENTRIES.map((entry, index) => ({
  key: String(index + 1),
  label: entry.game?.title ?? entry.dialect,
  detail: entry.game?.summary ?? `The ${DIALECTS.find(({ name }) => name === entry.dialect)?.title} prompt`,
  value: entry,
}));

function preferencesFrom(
  { speed = 1, mute = false, debug = false }: TerminalOptions,
  hasStartMenu: boolean,
): Preferences {
  return { speed, isMuted: mute, isDebugging: debug, breakpoints: new Set(), hasStartMenu };
}

async function play(terminal: Terminal, playable: Playable, preferences: Preferences): Promise<Exit> {
  preferences.dialect = undefined;
  preferences.breakpoints = new Set();
  for (;;) {
    const player = await onceItLoads(terminal, playable.watched, () => new Player(terminal, playable, preferences));
    if (!player) return 'quit';
    let exit: Exit;
    try {
      exit = await player.play();
    } finally {
      player.close();
    }
    if (exit === 'ended' && playable.game && preferences.hasStartMenu) exit = await player.askWhatNext();
    if (exit === 'quit' || !preferences.hasStartMenu) terminal.parting = player.display.lastPicture();
    if (exit !== 'restart') return exit;
  }
}

function showPage(terminal: Terminal, page: ReactNode): void {
  terminal.write(
    (terminal.replaceImage(undefined) ?? '') + HIDE_CURSOR + centred(page, terminal.size.columns, terminal.size),
  );
}

function chooseEntry(terminal: Terminal, first: Entry): Promise<Entry | 'quit'> {
  const [games, prompts] = [CHOICES.slice(0, GAMES.length), CHOICES.slice(GAMES.length)];
  return choose<Entry | 'quit'>(terminal, {
    choices: CHOICES,
    first,
    shortcuts: { Q: 'quit', [BREAK_KEY]: 'quit' },
    draw: (selected) =>
      showPage(terminal, <StartMenu size={terminal.size} games={games} prompts={prompts} selected={selected} />),
  });
}

function showKeys(terminal: Terminal, game: Game): Promise<'play' | 'back' | 'quit'> {
  const answers = { Enter: 'play', ' ': 'play', Esc: 'back', Q: 'quit', [BREAK_KEY]: 'quit' } as const;
  return ask(terminal, answers, () => showPage(terminal, <KeysPage size={terminal.size} game={game} />));
}

export async function runTerminal(playable: Playable, options: TerminalOptions): Promise<void> {
  await Terminal.borrow(options.display ?? 'auto', (terminal) =>
    play(terminal, playable, preferencesFrom(options, false)),
  );
}

export function runStartMenu(playableFor: (entry: Entry) => Playable, options: TerminalOptions): Promise<void> {
  const preferences = preferencesFrom(options, true);
  return Terminal.borrow(options.display ?? 'auto', async (terminal) => {
    let entry = await chooseEntry(terminal, ENTRIES[0]);
    for (; entry !== 'quit'; entry = await chooseEntry(terminal, entry)) {
      const answer = entry.game ? await showKeys(terminal, entry.game) : 'play';
      const exit = answer === 'play' ? await play(terminal, playableFor(entry), preferences) : answer;
      if (exit === 'quit') return;
    }
  });
}
