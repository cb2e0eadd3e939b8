/** The terminal host's two ways in: one program or prompt, and the start menu. */
import './ui/before-ink.ts';
import { BREAK_KEY } from '#base/keyboard.ts';
import { DIALECTS } from '#dialects/index.ts';
import { Probes } from '#session/debugger.ts';
import { GAMES, type Game } from '#session/games.ts';
import { ask, choose } from './choose.ts';
import { leaveBrowser } from './in-browser.tsx';
import type { DisplayKind } from './picture/true-pixels.ts';
import type { Exit, Playable, Preferences } from './playable.ts';
import { Player } from './player.ts';
import { askWhatNext } from './questions.ts';
import { Terminal } from './terminal.ts';
import type { Choice } from './ui/choices.tsx';
import { KeysPage, StartMenu } from './ui/pages.tsx';
import { showPage } from './ui/render.ts';
import { onceItLoads } from './watching.tsx';

/** An entry of the start menu: a game, or with none the dialect's prompt. */
export interface StartEntry extends Choice {
  readonly dialect?: string;
  readonly game?: Game;
}

export interface TerminalOptions {
  /** Infinity for `max`. */
  readonly speed?: number;
  readonly mute?: boolean;
  readonly debug?: boolean;
  readonly display?: DisplayKind | 'browser';
}

const GAME_CHOICES = GAMES.map((game, index): StartEntry => ({
  key: String(index + 1),
  label: game.title,
  detail: game.summary,
  game,
}));

const PROMPT_CHOICES = DIALECTS.filter(({ language }) => language).map(({ name, title }, index): StartEntry => ({
  key: String(GAMES.length + index + 1),
  label: name,
  detail: `The ${title} prompt`,
  dialect: name,
}));

function preferencesFrom({ speed = 1, mute, debug }: TerminalOptions, hasStartMenu: boolean): Preferences {
  return { speed, isMuted: mute ?? false, isDebugging: debug ?? false, probes: new Probes(), hasStartMenu };
}

const kindOf = ({ display = 'auto' }: TerminalOptions): DisplayKind => (display === 'browser' ? 'auto' : display);

async function play(terminal: Terminal, playable: Playable, preferences: Preferences): Promise<Exit> {
  preferences.dialect = preferences.options = undefined;
  preferences.probes = new Probes();
  try {
    return await playUntilLeft(terminal, playable, preferences);
  } finally {
    await leaveBrowser(preferences, 'typein has quit.');
  }
}

async function playUntilLeft(terminal: Terminal, playable: Playable, preferences: Preferences): Promise<Exit> {
  for (;;) {
    const player = await onceItLoads(terminal, playable.watched, () => new Player(terminal, playable, preferences));
    if (!player) return 'quit';
    let exit: Exit | undefined;
    try {
      while (!exit) {
        exit = await player.play();
        if (exit === 'ended' && (player.hasLost || (playable.game && preferences.hasStartMenu)))
          exit = await askWhatNext(player);
      }
    } finally {
      player.close();
    }
    if (exit === 'quit' || !preferences.hasStartMenu) terminal.exitText = player.renderer.lastPicture();
    if (exit !== 'restart') return exit;
  }
}

function chooseEntry(terminal: Terminal, last?: Choice): Promise<StartEntry | undefined> {
  return choose(terminal, {
    choices: [...GAME_CHOICES, ...PROMPT_CHOICES],
    first: last?.key,
    leaving: ['Q', BREAK_KEY],
    draw: (selected) =>
      showPage(
        terminal,
        <StartMenu size={terminal.size} games={GAME_CHOICES} prompts={PROMPT_CHOICES} selected={selected} />,
      ),
  });
}

function showKeys(terminal: Terminal, game: Game): Promise<'play' | 'back' | 'quit'> {
  const answers = { Enter: 'play', ' ': 'play', Esc: 'back', Q: 'quit', [BREAK_KEY]: 'quit' } as const;
  return ask(terminal, answers, () => showPage(terminal, <KeysPage size={terminal.size} game={game} />));
}

export async function runTerminal(playable: Playable, options: TerminalOptions): Promise<void> {
  await Terminal.borrow(kindOf(options), (terminal) => play(terminal, playable, preferencesFrom(options, false)));
}

export function runStartMenu(playableFor: (entry: StartEntry) => Playable, options: TerminalOptions): Promise<void> {
  const preferences = preferencesFrom(options, true);
  return Terminal.borrow(kindOf(options), async (terminal) => {
    for (let entry = await chooseEntry(terminal); entry; entry = await chooseEntry(terminal, entry)) {
      const answer = entry.game ? await showKeys(terminal, entry.game) : 'play';
      preferences.wantsBrowser = options.display === 'browser';
      const exit = answer === 'play' ? await play(terminal, playableFor(entry), preferences) : answer;
      if (exit === 'quit') return;
    }
  });
}
