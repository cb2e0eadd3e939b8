import type { Command } from 'commander';
import { InputError } from '../core/errors.ts';
import type { Entry } from '../hosts/terminal/host.tsx';
import { openGame } from './files.ts';
import type { Launch } from './launch.ts';
import { withRunOptions, type RunOptions } from './options.ts';
import { hasTerminal, withTerminalHost } from './play.ts';

function launchOf({ game, dialect }: Entry, options: RunOptions): Launch {
  // The game is passed as a plain file: whoever chose it needs no notice that it is the bundled one.
  const program = game && { ...openGame(game), game: undefined };
  return { program, runs: game !== undefined, options: { ...options, dialect } };
}

async function menu(options: RunOptions): Promise<void> {
  if (options.headless || !hasTerminal())
    throw new InputError('the menu needs a terminal: in a pipe, use typein run FILE');
  await withTerminalHost((host, playable) =>
    host.runStartMenu((entry) => ({ ...playable(launchOf(entry, options)), game: entry.game }), options),
  );
}

export function addMenu(typein: Command): void {
  withRunOptions(typein.command('menu').description('choose a bundled game or a prompt')).action(menu);
}
