/** The three ways in which GW-BASIC saved a program. */
import { InputError } from '#base/errors.ts';
import type { BasicComputer } from '#engine/basic-computer.ts';
import type { Form } from '#engine/form.ts';
import { writeDosListing } from '#engine/listing/listing.ts';
import type { Line } from '#engine/program/line-store.ts';
import type { GwBasic } from './basic.ts';
import { isGwProgram, isProtectedProgram } from './file-format.ts';
import { LONGEST_LINE } from './program-files.ts';

type GwComputer = BasicComputer<GwBasic>;

/** What SAVE with ,A wrote, but with each constant exact and no line cut short. */
function asciiOf({ basic: { program } }: GwComputer): Uint8Array {
  const texts = program.lines.map((line) => program.sourceOf(line));
  const long = program.lines[texts.findIndex((text) => text.length > LONGEST_LINE)] as Line | undefined;
  if (long)
    throw new InputError(`an ascii file cannot hold line ${long.number}: it has over ${LONGEST_LINE} characters`);
  return writeDosListing(texts, '\x1a');
}

export const GW_FORMS: readonly Form[] = [
  { name: 'ascii', endings: ['.asc'], write: asciiOf },
  {
    name: 'tokenised',
    matches: (bytes) => isGwProgram(bytes) && !isProtectedProgram(bytes),
    write: ({ basic }: GwComputer) => basic.programFiles.save('tokenised'),
  },
  {
    name: 'protected',
    matches: isProtectedProgram,
    write: ({ basic }: GwComputer) => basic.programFiles.save('protected'),
  },
];
