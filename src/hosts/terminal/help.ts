import type { Game } from '#session/games.ts';
import type { Session } from '#session/session.ts';
import { REWIND_HINT } from '../rewind/rewinder.ts';
import type { Hint } from '../status.ts';
import { REWIND_HELP } from './rewinding.ts';
import { MENU_KEY } from './ui/theme.ts';

const OWN_KEYS: Hint[] = [
  [MENU_KEY, 'pause, and open the menu'],
  REWIND_HINT,
  ['Shift+↑↓', 'see the rows that a short window hides'],
  ['Ctrl+C', 'stop the program; twice, quit'],
];

const AT_THE_PROMPT: Hint[] = [
  ['10 PRINT "HI"', 'a numbered line is stored; its number alone erases it'],
  ['LIST, RUN, NEW', 'show, start or erase the program'],
  ['PgUp', 'page back through what has scrolled off'],
  ['paste', 'a whole listing can be pasted'],
];

function section(title: string, hints: readonly Hint[]): string[] {
  const width = Math.max(...hints.map(([keys]) => keys.length));
  return ['', ` ${title}`, ...hints.map(([keys, action]) => `   ${keys.padEnd(width)}  ${action}`)];
}

export function helpFor({ dialect }: Session, game: Game | undefined): string[] {
  const more: Hint[] = [['typein --help', 'the commands and their options']];
  if (dialect.language) more.push([`typein help KEYWORD --dialect ${dialect.name}`, 'what a keyword does']);
  return [
    ...(game ? section(`${game.title}: ${game.summary}`, game.keys) : []),
    ...section("typein's keys; all others go to the machine", OWN_KEYS),
    ...(dialect.language ? section('At the prompt', [...AT_THE_PROMPT, ...(dialect.promptHelp ?? [])]) : []),
    ...section('In the shell', more),
    ...section('While rewinding', REWIND_HELP),
  ];
}
