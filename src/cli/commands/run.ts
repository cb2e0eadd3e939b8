import type { Command } from 'commander';
import { play } from '../play/play.ts';
import { openProgram } from '../programs.ts';
import { withRunOptions, type RunOptions } from './options.ts';

export function addRun(typein: Command): void {
  withRunOptions(typein.command('run').description('run a program, or a bundled game: bomber, jump, bowling'))
    .argument('<file>')
    .option('--stay', 'go to the prompt when the program ends')
    .option('--watch', 'start again whenever the file is saved')
    .action((path: string, options: RunOptions) => play({ program: openProgram(path), runs: true, options }));

  // `typein FILE` runs it, and `typein` alone opens the prompt.
  withRunOptions(typein.command('open', { isDefault: true, hidden: true }))
    .argument('[file]')
    .option('--stay')
    .option('--watch')
    .action((path: string | undefined, options: RunOptions) =>
      play(path === undefined ? { runs: false, options } : { program: openProgram(path), runs: true, options }),
    );
}
