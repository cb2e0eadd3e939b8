/** A run in a terminal. Ink comes with this file, so a pipe never loads it. */
import { runStartMenu, runTerminal, type StartEntry } from '#hosts/terminal/host.tsx';
import type { RunOptions } from '../commands/options.ts';
import { openGame } from '../programs.ts';
import type { Launch } from './launch.ts';
import { withPlayables } from './playables.ts';
import type { Watch } from './watch.ts';

export function playInTerminal(launch: Launch, watch: Watch | undefined): Promise<void> {
  return withPlayables('afterwards', (playable) => runTerminal(playable(launch, watch), launch.options));
}

function launchOf({ game, dialect }: StartEntry, options: RunOptions): Launch {
  // The game is passed as a plain file: whoever chose it needs no notice that it is the bundled one.
  const program = game && { ...openGame(game), game: undefined };
  return { program, runs: game !== undefined, options: { ...options, dialect } };
}

export function playFromMenu(options: RunOptions): Promise<void> {
  return withPlayables('afterwards', (playable) =>
    runStartMenu((entry) => ({ ...playable(launchOf(entry, options)), game: entry.game }), options),
  );
}
