/** Tapes as a form: listing their parts, converting to them, and editing the program on one. */
import { bytesToString } from '#base/charset.ts';
import { InputError } from '#base/errors.ts';
import {
  describePart,
  isArray,
  isTape,
  LONGEST_NAME,
  readTape,
  writeTape,
  type TapePart,
} from '#dialects/oric/formats/tap.ts';
import { PROGRAM_START } from '#dialects/oric/hardware/addresses.ts';
import type { BasicComputer } from '#engine/basic-computer.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Form, Label, Member } from '#engine/form.ts';
import type { OricBasic } from '../basic.ts';
import { HEADER_BYTES } from '../program.ts';
import { programPart } from './parts.ts';

/** Lines, each with a link, a number and a zero; then the last link, and the byte that the ROM saved after it. */
const ONLY_LINES = /^(?:.[^\0]..[^\0]*\0)*\0*.{0,3}$/s;

const isProgram = ({ kind }: TapePart): boolean => kind === 'program';
const hasBytesAfterLines = ({ data }: TapePart): boolean => !ONLY_LINES.test(bytesToString(data));

/** Only a tape has room for more than one program's lines. */
function refuseLoss(file: ProgramFile): void {
  const parts = readTape(file);
  const program = parts.find(isProgram);
  if (!program) throw new InputError(`${file.name} has no BASIC on it`);
  const other = parts.find((part) => part !== program);
  const more = other ? describePart(other) : hasBytesAfterLines(program) && 'machine code or data after its last line';
  if (more)
    throw new InputError(`only a tape can hold ${file.name}, which also has ${more}: typein list prints its BASIC`);
}

/** A tape that is copied keeps its other parts. */
function write(
  { basic }: BasicComputer<OricBasic>,
  file: ProgramFile,
  label: Label,
  isRenumbered: boolean,
): Uint8Array {
  if (label.name !== undefined && (label.name.length > LONGEST_NAME || /[^ -~]/.test(label.name))) {
    throw new InputError(`a tape's name is up to ${LONGEST_NAME} ASCII characters`);
  }
  const own = programPart(basic, label.defaultName.replace(/[^ -~]/g, ''));
  const parts = isTape(file.bytes) ? readTape(file) : [own];
  const main = parts.find(isProgram) ?? parts[0];
  const isRewritten = isRenumbered && main !== own;
  if (isRewritten && (!isProgram(main) || hasBytesAfterLines(main))) {
    throw new InputError(`cannot renumber: ${file.name} has machine code or data that would move`);
  }
  const { name = main.name, autoruns = main.autoruns } = label;
  const written = { ...(isRewritten ? own : main), name, autoruns, trailer: main.trailer };
  return writeTape(parts.map((part) => (part === main ? written : part)));
}

/**
 * The tape with `listing` as its first program. Its other parts stay, and so do the very bytes of
 * each line that was not edited. What follows the last line moves with it, as it did on an Oric.
 * @throws InputError when the listing is not a program.
 */
function edit(tape: ProgramFile, listing: ProgramFile, computer: BasicComputer<OricBasic>): Uint8Array {
  const { basic } = computer;
  const { program } = basic;
  const parts = readTape(tape);
  const old = parts.find(isProgram);
  if (old) computer.load({ ...tape, bytes: writeTape([old]) });
  const oldRows = computer.listing();
  const oldLines = new Map(program.lines.map((line, index) => [line.number, { line, row: oldRows[index] }]));
  const oldLength = program.lines.reduce((length, { tokens }) => length + HEADER_BYTES + tokens.length + 1, 2);

  const rows = new Set(new TextDecoder().decode(listing.bytes).split('\n'));
  computer.load(listing);
  program.replace(
    program.lines.map((line) => {
      const before = oldLines.get(line.number);
      return before && rows.has(before.row) ? before.line : line;
    }),
  );
  const fresh = programPart(basic, '');
  if (!old) return writeTape([fresh, ...parts]);
  const after = old.data.length > oldLength ? old.data.subarray(oldLength) : [0];
  const data = Uint8Array.from([...fresh.data.subarray(0, program.end - PROGRAM_START), ...after]);
  return writeTape(parts.map((part) => (part === old ? { ...old, start: PROGRAM_START, data, missing: 0 } : part)));
}

function members(file: ProgramFile): Member[] {
  return readTape(file).map((part) => ({
    kind: isProgram(part) ? 'program' : isArray(part) ? 'data' : 'code',
    description: describePart(part),
    extract: () => ({ name: file.name, bytes: writeTape([part]) }),
  }));
}

export const TAPE: Form & Required<Pick<Form, 'write'>> = {
  name: 'tap',
  endings: ['.tap'],
  matches: isTape,
  container: { members, refuseLoss, edit },
  write,
};
