/** Puts an edited listing back on the tape that it came from. */
import { HEADER_BYTES } from '#dialects/oric/basic/program.ts';
import { programPart } from '#dialects/oric/basic/tape/parts.ts';
import { readTape, writeTape } from '#dialects/oric/formats/tap.ts';
import { PROGRAM_START } from '#dialects/oric/hardware/addresses.ts';
import { interpreterOf } from '#engine/basic-computer.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import { Session } from '#session/session.ts';
import { isOric } from './families.ts';

/**
 * The tape with `listing` as its first program. Its other parts stay, and so do the very bytes of
 * each line that was not edited. What follows the last line moves with it, as it did on an Oric.
 * Undefined if the dialect has no tapes.
 * @throws InputError when the listing is not a program.
 */
export function editedTape(tape: ProgramFile, listing: ProgramFile, dialect: Dialect): Uint8Array | undefined {
  const { computer } = new Session({ dialect });
  const basic = interpreterOf(computer);
  if (!isOric(basic)) return undefined;
  const { program } = basic;
  const parts = readTape(tape);
  const old = parts.find(({ kind }) => kind === 'program');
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
