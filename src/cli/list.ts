import type { Command } from 'commander';
import { Output } from '../hosts/headless/output.ts';
import { Session } from '../session/session.ts';
import { say } from './messages.ts';
import { withDialectOption, type DialectOptions } from './options.ts';
import { dialectFor, openProgram, programsIn } from './programs.ts';

async function list(path: string, options: DialectOptions): Promise<void> {
  const program = openProgram(path, say);
  const session = new Session({
    dialect: dialectFor(program, options.dialect),
    codePage: options.codepage,
    onNotice: say,
  });
  const output = new Output(process.stdout);
  for (const file of programsIn(program.file, say)) {
    session.load(file);
    for (const line of session.computer.listing()) output.add(`${line}\n`);
  }
  await output.finish();
}

export function addList(typein: Command): void {
  withDialectOption(typein.command('list').description('print a program as text')).argument('<file>').action(list);
}
