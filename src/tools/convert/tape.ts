/** Converting to and from the Oric's tapes. */
import { bytesToString } from '#base/charset.ts';
import { InputError } from '#base/errors.ts';
import type { OricBasic } from '#dialects/oric/basic/basic.ts';
import { programPart } from '#dialects/oric/basic/tape/parts.ts';
import { describePart, isTape, LONGEST_NAME, readTape, writeTape, type TapePart } from '#dialects/oric/formats/tap.ts';
import type { ProgramFile } from '#engine/computer.ts';

export interface TapeLabel {
  /** If these are absent, a tape keeps its own. */
  readonly name?: string;
  readonly autoruns?: boolean;
  /** For a program that has not been on a tape. */
  readonly defaultName: string;
}

/** Lines, each with a link, a number and a zero; then the last link, and the byte that the ROM saved after it. */
const ONLY_LINES = /^(?:.[^\0]..[^\0]*\0)*\0*.{0,3}$/s;

const isProgram = ({ kind }: TapePart): boolean => kind === 'program';
const hasBytesAfterLines = ({ data }: TapePart): boolean => !ONLY_LINES.test(bytesToString(data));

/** Only a tape has room for more than one program's lines. */
export function refuseIfMoreOnTape(file: ProgramFile): void {
  if (!isTape(file.bytes)) return;
  const parts = readTape(file);
  const program = parts.find(isProgram);
  if (!program) throw new InputError(`${file.name} has no BASIC on it`);
  const other = parts.find((part) => part !== program);
  const more = other ? describePart(other) : hasBytesAfterLines(program) && 'machine code or data after its last line';
  if (more)
    throw new InputError(`only a tape can hold ${file.name}, which also has ${more}: typein list prints its BASIC`);
}

/** A tape that is copied keeps its other parts. */
export function tapeOf(basic: OricBasic, file: ProgramFile, label: TapeLabel & { renumber?: unknown }): Uint8Array {
  if (label.name !== undefined && (label.name.length > LONGEST_NAME || /[^ -~]/.test(label.name))) {
    throw new InputError(`a tape's name is up to ${LONGEST_NAME} ASCII characters`);
  }
  const own = programPart(basic, label.defaultName.replace(/[^ -~]/g, ''));
  const parts = isTape(file.bytes) ? readTape(file) : [own];
  const main = parts.find(isProgram) ?? parts[0];
  const isRewritten = label.renumber !== undefined && main !== own;
  if (isRewritten && (!isProgram(main) || hasBytesAfterLines(main))) {
    throw new InputError(`cannot renumber: ${file.name} has machine code or data that would move`);
  }
  const { name = main.name, autoruns = main.autoruns } = label;
  return writeTape(parts.map((part) => (part === main ? { ...(isRewritten ? own : main), name, autoruns } : part)));
}
