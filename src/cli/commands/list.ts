import type { Command } from 'commander';
import { InputError } from '#base/errors.ts';
import { writeUnicodeListing } from '#engine/listing/listing.ts';
import { Session } from '#session/session.ts';
import { loaded } from '#tools/boot.ts';
import { differenceOf } from '#tools/convert/same-meaning.ts';
import { say, sayFailure } from '../messages.ts';
import { dialectFor, openArchive, openProgram, programsIn, type OpenedProgram } from '../programs.ts';
import { output, printLines } from '../standard-streams.ts';
import { withProgramOptions, type DialectOptions } from './options.ts';

async function listProgram(program: OpenedProgram, options: DialectOptions): Promise<void> {
  const path = program.file.name;
  const session = new Session({
    dialect: dialectFor(program, options.dialect),
    options: options.dialectOptions,
    onNotice: say,
  });
  const quiet = { ...session.settings, onNotice: undefined };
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
  const warning = difference && `text cannot hold ${path}, so this listing is only for reading: ${difference}`;
  // Nobody takes one member's listing for a copy of the whole archive.
  if (warning && program.archive) say(warning);
  else if (warning) throw new InputError(warning);
}

async function list(path: string, options: DialectOptions): Promise<void> {
  const program = openProgram(path, say);
  const archive = await openArchive(program.file, options);
  if (!archive || options.member !== undefined) return listProgram((await archive?.choose()) ?? program, options);
  await printLines(archive.names);
  archive.damage.forEach(sayFailure);
  if (archive.names.length === 0) say(`${path} has no files in it`);
}

export function addList(typein: Command): void {
  withProgramOptions(
    typein.command('list').description('print a program as text, or the names in a zip or a disk image'),
  )
    .argument('<file>')
    .action(list);
}
