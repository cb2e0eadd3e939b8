/** The commands that run a machine. */
import type { Command } from 'commander';
import { play, playMenu } from '../play/play.ts';
import { chooseProgram } from '../programs.ts';
import { withRunOptions, type RunOptions } from './options.ts';

async function open(path: string | undefined, runs: boolean, options: RunOptions): Promise<void> {
  const program = path === undefined ? undefined : await chooseProgram(path, options);
  await play({ program, runs, options });
}

export function addPlayingCommands(typein: Command): void {
  withRunOptions(typein.command('run').description('run a program, or a bundled game: bomber, jump, bowling'))
    .argument('<file>')
    .option('--stay', 'go to the prompt when the program ends')
    .option('--watch', 'start again whenever the file is saved')
    .action((path: string, options: RunOptions) => open(path, true, options));

  // `typein FILE` runs it, and `typein` alone opens the prompt.
  withRunOptions(typein.command('open', { isDefault: true, hidden: true }))
    .argument('[file]')
    .option('--stay')
    .option('--watch')
    .action((path: string | undefined, options: RunOptions) => open(path, path !== undefined, options));

  withRunOptions(typein.command('repl').description('open the prompt, with a program loaded if one is named'))
    .argument('[file]')
    .action((path: string | undefined, options: RunOptions) => open(path, false, options));

  withRunOptions(typein.command('menu').description('choose a bundled game or a prompt')).action(playMenu);
}
