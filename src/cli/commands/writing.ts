/** The commands for writers. Each loads its code only when it is used, so that a run starts sooner. */
import { Option, type Command } from 'commander';
import { FORMS } from '#dialects/index.ts';
import type { CheckOptions } from '../writing/check-files.ts';
import type { ConvertOptions } from '../writing/convert-file.ts';
import { upTo, wholeNumber, withDialectOption, withProgramOptions, type DialectOptions } from './options.ts';

const WRITTEN = [...new Set(['text', ...FORMS.filter((form) => 'write' in form).map(({ name }) => name)])];

const renumbering = (flags: string, help: string): Option => new Option(flags, help).implies({ renumber: true });

export function addConvert(typein: Command): void {
  withProgramOptions(typein.command('convert').description('write a program as text, a tape or another kind of file'))
    .argument('<in>')
    .argument('<out>')
    .addOption(new Option('--to <form>', 'what to write (default: what the name says)').choices(WRITTEN))
    .option('--renumber', 'number the lines afresh, and change the jumps to match')
    .addOption(renumbering('--first <n>', 'renumber from this (default: 10)').argParser(wholeNumber))
    .addOption(renumbering('--step <n>', 'renumber in these steps (default: 10)').argParser(upTo(9999)))
    .option('--name <name>', "the program's name on a tape")
    .option('--autorun', 'make a tape start by itself')
    .option('--no-autorun', 'make it wait for RUN')
    .option('--force', 'replace <out> if it exists')
    .action(async (from: string, to: string, options: ConvertOptions) => {
      const { convertFile } = await import('../writing/convert-file.ts');
      await convertFile(from, to, options);
    });
}

export function addCheck(typein: Command): void {
  withProgramOptions(typein.command('check').description('find the faults in programs, or list those in a folder'))
    .argument('<files...>')
    .option('--json', 'report as JSON, for an editor')
    .option('--ten-liner', "give each line's length, and the contest category that the listing fits")
    .action(async (paths: string[], options: CheckOptions) => {
      const { checkFiles } = await import('../writing/check-files.ts');
      await checkFiles(paths, options);
    });
}

export function addLsp(typein: Command): void {
  withDialectOption(typein.command('lsp').description('serve an editor, in the Language Server Protocol'))
    // Some editors pass these to every server.
    .addOption(new Option('--stdio').hideHelp())
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .action(async (options: DialectOptions) => {
      const { serve } = await import('../lsp/server.ts');
      serve(options);
    });
}

export function addHelp(typein: Command): void {
  withDialectOption(
    typein.helpCommand(false).command('help').description('explain typein, a keyword or an Oric address'),
  )
    .argument('[keyword...]')
    .action(async (words: string[], options: DialectOptions) => {
      if (words.length === 0) return typein.outputHelp();
      const { explain } = await import('../writing/explain.ts');
      await explain(words.join(' '), options, typein);
    });
}
