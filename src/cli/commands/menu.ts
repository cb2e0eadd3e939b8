import type { Command } from 'commander';
import { InputError } from '#base/errors.ts';
import { guardOutputs } from '../outputs/output-guard.ts';
import { hasTerminal } from '../play/play.ts';
import { withRunOptions, type RunOptions } from './options.ts';

async function menu(options: RunOptions): Promise<void> {
  if (options.headless || !hasTerminal())
    throw new InputError('the menu needs a terminal: in a pipe, use typein run FILE');
  guardOutputs(options, undefined);
  const { playFromMenu } = await import('../play/play-in-terminal.ts');
  await playFromMenu(options);
}

export function addMenu(typein: Command): void {
  withRunOptions(typein.command('menu').description('choose a bundled game or a prompt')).action(menu);
}
