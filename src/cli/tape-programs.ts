import type { ProgramFile } from '../core/dialect.ts';
import { describePart, isTape, readTape, writeTape } from '../formats/tap.ts';

/** Each BASIC program of a tape, as a tape of its own. Any other file is one program. */
export function programsIn(file: ProgramFile, notice: (message: string) => void): ProgramFile[] {
  if (!isTape(file.bytes)) return [file];
  const parts = readTape(file);
  const programs = parts.filter(({ kind }) => kind === 'program');
  if (parts.length > 1 || programs.length === 0)
    parts.forEach((part, index) => notice(`part ${index + 1}: ${describePart(part)}`));
  return programs.map((part) => ({ name: file.name, bytes: writeTape([part]) }));
}
