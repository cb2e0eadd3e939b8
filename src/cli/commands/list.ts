import type { Command } from 'commander';
import { InputError } from '#base/errors.ts';
import { writeUnicodeListing } from '#engine/listing/listing.ts';
import { Output } from '#hosts/headless/output.ts';
import { Session } from '#session/session.ts';
import { differenceOf, loaded } from '#tools/convert/same-meaning.ts';
import { say } from '../messages.ts';
import { dialectFor, openProgram, programsIn } from '../programs.ts';
import { withDialectOption, type DialectOptions } from './options.ts';

async function list(path: string, options: DialectOptions): Promise<void> {
  const program = openProgram(path, say);
  const session = new Session({
    dialect: dialectFor(program, options.dialect),
    options: options.dialectOptions,
    onNotice: say,
  });
  const quiet = { ...session.settings, onNotice: undefined };
  const output = new Output(process.stdout);
  const differences: string[] = [];
  for (const file of programsIn(program.file, say)) {
    session.load(file);
    const listing = session.listing();
    for (const line of listing) output.add(`${line}\n`);
    const copy = { name: 'the listing', bytes: writeUnicodeListing(listing) };
    differences.push(differenceOf(loaded(file, quiet), copy, quiet) ?? '');
  }
  await output.finish();
  const difference = differences.find(Boolean);
  if (difference) throw new InputError(`text cannot hold ${path}, so this listing is only for reading: ${difference}`);
}

export function addList(typein: Command): void {
  withDialectOption(typein.command('list').description('print a program as text')).argument('<file>').action(list);
}
