/** Opens a tape, or a listing that is plain or for the OSDK. */
import { InputError, outcomeOf } from '#base/errors.ts';
import { opaque } from '#base/snapshot.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { readNumberedListing, type ListedLine, type NumberedLine } from '#engine/listing/listing.ts';
import { readText } from '#engine/listing/text.ts';
import { expandEscapes, expandOsdkSource } from '../formats/osdk.ts';
import { isTape } from '../formats/tap.ts';
import type { OricBasic } from './basic.ts';
import { HIGHEST_LINE, splitLine } from './program.ts';
import { tokenised } from './repl.ts';
import { openTape } from './tape/parts.ts';

function readListing(
  { machine, language, program, environment }: OricBasic,
  file: ProgramFile,
): (NumberedLine & ListedLine)[] {
  const expanded = expandOsdkSource(file);
  const tokenise = (text: string): string => program.tokenise(text);
  const rules = { charset: machine.charset, language, highestNumber: HIGHEST_LINE, split: splitLine, tokenise };
  const lines = readNumberedListing(expanded ?? file, rules, environment);
  if (!expanded) return lines;
  const written = readText(file).lines;
  return lines.map((line) => ({ ...line, text: expandEscapes(line.text), source: written[line.row - 1] }));
}

function loadListing(basic: OricBasic, file: ProgramFile): void {
  basic.program.listed = opaque(readListing(basic, file));
  const error = outcomeOf(() => basic.program.load(basic.program.listed.map((line) => tokenised(basic, line))));
  if (error) throw new InputError(`${file.name} is too large for an Oric's memory`);
  basic.runtime.programReplaced();
}

export function loadFile(basic: OricBasic, file: ProgramFile): void {
  if (isTape(file.bytes)) basic.machineCode.entryPoint = openTape(basic, file);
  else loadListing(basic, file);
}
