/** Opens a tape or a listing. */
import { BasicError, InputError } from '#base/errors.ts';
import { opaque } from '#base/snapshot.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { isTape } from '../formats/tap.ts';
import type { OricBasic } from './basic.ts';
import { readListing } from './listing.ts';
import { tokenised } from './repl.ts';
import { openTape } from './tape/parts.ts';

function loadListing(basic: OricBasic, file: ProgramFile): void {
  basic.program.listed = opaque(readListing(basic, file));
  try {
    basic.program.load(basic.program.listed.map((line) => tokenised(basic, line)));
  } catch (problem) {
    throw problem instanceof BasicError ? new InputError(`${file.name} is too large for an Oric's memory`) : problem;
  }
  basic.runtime.programReplaced();
}

export function loadFile(basic: OricBasic, file: ProgramFile): void {
  if (isTape(file.bytes)) basic.machineCode.entryPoint = openTape(basic, file);
  else loadListing(basic, file);
}
