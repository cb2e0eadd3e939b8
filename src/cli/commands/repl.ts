import type { Command } from 'commander';
import { play } from '../play/play.ts';
import { openProgram } from '../programs.ts';
import { withRunOptions, type RunOptions } from './options.ts';

export function addRepl(typein: Command): void {
  withRunOptions(typein.command('repl').description('open the prompt, with a program loaded if one is named'))
    .argument('[file]')
    .action((path: string | undefined, options: RunOptions) =>
      play({ program: path === undefined ? undefined : openProgram(path), runs: false, options }),
    );
}
