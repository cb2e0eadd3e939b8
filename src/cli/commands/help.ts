import type { Command } from 'commander';
import { withDialectOption, type DialectOptions } from './options.ts';

export function addHelp(typein: Command): void {
  withDialectOption(typein.helpCommand(false).command('help').description('explain typein, or a keyword of BASIC'))
    .argument('[keyword...]')
    .action(async (words: string[], options: DialectOptions) => {
      if (words.length === 0) return typein.outputHelp();
      const { explain } = await import('../writing/explain.ts');
      await explain(words.join(' '), options, typein);
    });
}
