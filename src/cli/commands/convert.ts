import { Option, type Command } from 'commander';
import type { ConvertOptions } from '../writing/convert-file.ts';
import { upTo, wholeNumber, withDialectOption } from './options.ts';

const FORMS: readonly ConvertOptions['to'][] = ['text', 'ascii', 'tap', 'tokenised', 'protected', 'ch8'];

export function addConvert(typein: Command): void {
  withDialectOption(typein.command('convert').description('write a program as text, a tape or another kind of file'))
    .argument('<in>')
    .argument('<out>')
    .addOption(new Option('--to <form>', 'what to write (default: what the name says)').choices(FORMS as string[]))
    .option('--renumber', 'number the lines afresh, and change the jumps to match')
    .addOption(
      new Option('--first <n>', 'renumber from this (default: 10)').argParser(wholeNumber).implies({ renumber: true }),
    )
    .addOption(
      new Option('--step <n>', 'renumber in these steps (default: 10)')
        .argParser(upTo(9999))
        .implies({ renumber: true }),
    )
    .option('--name <name>', "the program's name on a tape")
    .option('--autorun', 'make a tape start by itself')
    .option('--no-autorun', 'make it wait for RUN')
    .option('--force', 'replace <out> if it exists')
    .action(async (from: string, to: string, options: ConvertOptions) => {
      const { convertFile } = await import('../writing/convert-file.ts');
      convertFile(from, to, options);
    });
}
