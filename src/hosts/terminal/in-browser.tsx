/** A game that has moved from the terminal to a browser tab. The terminal shows the address, and can take it back. */
import { Text } from 'ink';
import { InputError } from '#base/errors.ts';
import { BREAK_KEY, type Key } from '#base/keyboard.ts';
import { TabPlayer } from '../browser/tab-player.ts';
import type { Tab } from '../browser/tab.ts';
import { commandIn } from './choose.ts';
import type { Exit, Preferences } from './playable.ts';
import type { Player } from './player.ts';
import type { Terminal } from './terminal.ts';
import { Page, Section } from './ui/pages.tsx';
import { showPage } from './ui/render.ts';
import { COLOURS, MENU_KEY } from './ui/theme.ts';

const RETURNING_KEYS: readonly Key[] = ['Enter', 'Esc', MENU_KEY, BREAK_KEY];

function showAddress(terminal: Terminal, { address }: Tab): void {
  showPage(
    terminal,
    <Page size={terminal.size} controls={[['Enter', 'play here']]}>
      <Section title="The screen is in your browser">
        <Text color={COLOURS.accent}>{address}</Text>
        <Text color={COLOURS.quiet}>Open that address if no tab has appeared. The program runs while it is open.</Text>
      </Section>
    </Page>,
  );
}

/** The tab lasts through restarts, until this is called. */
export async function leaveBrowser(preferences: Preferences, farewell: string): Promise<void> {
  const { tab } = preferences;
  preferences.tab = undefined;
  preferences.wantsBrowser = false;
  await tab?.close(farewell);
}

/** If there can be no tab, the game stays where it is. */
async function openTab({ playable, preferences }: Player): Promise<Tab | undefined> {
  try {
    return await playable.openTab();
  } catch (problem) {
    if (!(problem instanceof InputError)) throw problem;
    playable.mention(problem.message);
    preferences.wantsBrowser = false;
    return undefined;
  }
}

/** Gives nothing if the game is to go on in the terminal. */
export async function playInBrowser(player: Player): Promise<Exit | undefined> {
  const { terminal, playable, preferences, pacer } = player;
  const tab = (preferences.tab ??= await openTab(player));
  if (!tab) return undefined;
  let isCalledBack = false;
  const isStopped = (): boolean => {
    for (let event = terminal.take(); event; event = terminal.take()) {
      if (event.kind === 'resize') showAddress(terminal, tab);
      isCalledBack ||= RETURNING_KEYS.includes(commandIn(event) ?? '');
    }
    return isCalledBack || terminal.isClosed;
  };
  showAddress(terminal, tab);
  const exit = await new TabPlayer(tab, pacer, playable, preferences).play(isStopped);
  if (exit === 'ended') await leaveBrowser(preferences, 'The program has ended.');
  if (exit !== 'stopped') return exit;
  if (!isCalledBack) return terminal.isClosed ? 'quit' : 'restart';
  await leaveBrowser(preferences, 'The run has gone back to the terminal.');
  return undefined;
}
