import type { Command } from 'commander';
import type { CheckOptions } from '../writing/check-files.ts';
import { withDialectOption } from './options.ts';

export function addCheck(typein: Command): void {
  withDialectOption(typein.command('check').description('find the faults in programs, or list those in a folder'))
    .argument('<files...>')
    .option('--json', 'report as JSON, for an editor')
    .option('--ten-liner', "give each line's length, and the contest category that the listing fits")
    .action(async (paths: string[], options: CheckOptions) => {
      const { checkFiles } = await import('../writing/check-files.ts');
      await checkFiles(paths, options);
    });
}
