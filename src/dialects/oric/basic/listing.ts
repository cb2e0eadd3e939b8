/** An Oric program as a text file, plain or for the OSDK. */
import type { ProgramFile } from '#engine/computer.ts';
import { readNumberedListing, type ListedLine, type NumberedLine } from '#engine/listing/listing.ts';
import { readText } from '#engine/listing/text.ts';
import { expandEscapes, expandOsdkSource } from '../formats/osdk.ts';
import type { OricBasic } from './basic.ts';
import { HIGHEST_LINE, splitLine } from './program.ts';

export function readListing(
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
