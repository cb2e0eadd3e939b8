import { Option, type Command } from 'commander';
import { InputError } from '#base/errors.ts';
import { withMachineOptions, type RunOptions } from './options.ts';

export interface ExportOptions extends RunOptions {
  readonly playground?: boolean;
  readonly include?: string[];
  readonly onlyIncluded?: boolean;
  readonly title?: string;
  readonly text?: string;
  readonly textFile?: string;
}

const PAGE_NAME = /\.html?$/i;

async function exportPage(paths: string[], options: ExportOptions): Promise<void> {
  const place = paths.findLastIndex((path) => PAGE_NAME.test(path));
  // A shell turns `--include *.DAT` into one option and more arguments.
  const more = paths.slice(place + 1);
  const { include = [] } = options;
  if (place < 0) throw new InputError('name the page to write, ending in .html: typein export FILE OUT.html');
  if (place > 1 || (place === 0 && !options.playground) || (more.length > 0 && include.length === 0))
    throw new InputError('export takes one program and one page: typein export FILE OUT.html --include DATA...');
  const program = place === 1 ? paths[0] : undefined;
  const { writeExport } = await import('../export/web-page.ts');
  await writeExport(program, paths[place], { ...options, include: [...include, ...more] });
}

const textOption = (flags: string, help: string): Option => new Option(flags, help).conflicts('playground');

export function addExport(typein: Command): void {
  const include = (path: string, earlier: string[] = []): string[] => [...earlier, path];
  withMachineOptions(typein.command('export').description('write one web page that plays a program'))
    .usage('FILE OUT.html [options]')
    .argument('<paths...>', 'the program, and the page to write')
    .option('--include <path>', "a data file or folder to put on the page's disk; may be repeated", include)
    .option('--only-included', 'leave out the files that the program names')
    .option('--title <title>', "the page's title (default: the program's name)")
    .addOption(textOption('--text <text>', 'instructions to show first (default: the article around the listing)'))
    .addOption(textOption('--text-file <file>', 'the same, from a file').conflicts('text'))
    .option('--playground', 'add an editor and the examples; FILE may then be left out')
    .option('--stay', 'go to the prompt when the program ends')
    .action(exportPage);
}
