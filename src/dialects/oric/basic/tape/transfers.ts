/** What CLOAD, CSAVE, STORE and RECALL do. */
import { bytesToString } from '#base/charset.ts';
import { DiskError } from '#base/disk.ts';
import { InputError } from '#base/errors.ts';
import { HEADER_BYTES, isTape, readTape, SHORTEST_LEADER, type TapePart } from '#dialects/oric/formats/tap.ts';
import { VARIABLES_POINTER } from '#dialects/oric/hardware/addresses.ts';
import { writeListing } from '#engine/listing/listing.ts';
import type { BasicArray } from '#engine/runtime/basic-array.ts';
import type { Task } from '#engine/runtime/task.ts';
import type { OricBasic } from '../basic.ts';
import { waitForEver } from '../for-ever.ts';
import { loadFile } from '../loading.ts';
import type { Wanted } from './cassette.ts';
import { headerIn, noteHeader, noteWantedName } from './header.ts';
import * as parts from './parts.ts';

/** The name, and each option that was given: A and E have an address. */
export interface Request {
  readonly name: string;
  readonly A?: number;
  readonly E?: number;
  readonly AUTO?: true;
  readonly S?: true;
  readonly J?: true;
  readonly V?: true;
}

const BYTE_CYCLES = { fast: 6800, slow: 43_700 };
const LEADER_AND_HEADER_BYTES = 275;
const BLACK_PAPER = '\x10';
const WHITE_INK = '\x07';

export function showStatus({ machine, version }: OricBasic, message: string): void {
  machine.screen.showStatus(0, message.padEnd(version.tapeStatusWidth, BLACK_PAPER));
}

/** The original had no message for a tape that would not do, so typein says it in its own words. */
function tell(basic: OricBasic, problem: unknown, as: 'notice' | 'writeFailed'): void {
  if (!(problem instanceof InputError || problem instanceof DiskError)) throw problem;
  basic.environment[as](problem.message);
}

/** Gives whether it was written. */
function writing(basic: OricBasic, write: () => void): boolean {
  try {
    write();
    return true;
  } catch (problem) {
    tell(basic, problem, 'writeFailed');
    return false;
  }
}

export function* searchInVain(basic: OricBasic, name: string): Task<never> {
  const noPart = basic.cassette.isEmpty ? 'there is no tape' : 'the tape has run out';
  const lack = name === '' ? noPart : `there is no ${name} to load`;
  if (name !== '' && basic.runtime.isInDirectMode && !basic.machineCode.isRunning) throw new InputError(lack);
  showStatus(basic, `${BLACK_PAPER}${WHITE_INK}Searching ..`);
  return yield* waitForEver(basic, `${lack}, so the Oric searches for ever`);
}

/** Undefined if a listing was loaded instead, or nothing could be; either ends the program. */
export function* search(
  basic: OricBasic,
  name: string,
  isWanted: Wanted,
  takesListing: boolean,
): Task<TapePart | undefined> {
  showStatus(basic, '');
  try {
    const found = basic.cassette.find(name, isWanted) ?? (yield* searchInVain(basic, name));
    if ('kind' in found) return found;
    if (!takesListing) throw new InputError(`${name} is not a tape`);
    loadFile(basic, found);
    basic.program.noteFiled();
  } catch (problem) {
    tell(basic, problem, 'notice');
  }
  basic.runtime.halt();
  return undefined;
}

function verify(basic: OricBasic, { start, data }: TapePart): void {
  const memory = basic.ram.image();
  const differences = data.filter((byte, offset) => byte !== memory[start + offset]).length;
  basic.console.printLine(`${basic.console.format(differences)} Verify errors detected`);
}

/** Gives the address of machine code that starts by itself. */
export function* load(basic: OricBasic, { name, J: joins, V: verifies }: Request): Task<number | void> {
  const part = yield* search(basic, name, parts.isLoadable, !joins && !verifies);
  if (!part) return;
  noteWantedName(basic.machine, name);
  noteHeader(basic.machine, part);
  if (verifies) return verify(basic, part);
  basic.machineCode.settle();
  if (part.kind === 'program') {
    // A joined program starts on the two zeros that ended the first.
    parts.loadProgram(basic, part, joins ? basic.program.end - 2 : part.start);
    if (!joins) basic.program.noteFiled();
    return part.autoruns ? basic.runtime.start() : basic.runtime.halt();
  }
  parts.loadBlock(basic, part);
  // Code that starts by itself may have taken the place of this very statement, so BASIC hears of it afterwards.
  if (!part.autoruns) basic.machineCode.settle();
  if (!basic.version.hasNewerTapeCommands) {
    // 1.0 takes any part's end for the end of the program.
    basic.machine.setWord(VARIABLES_POINTER, part.start + part.data.length - 1);
    basic.variables.clear();
    if (!part.autoruns) basic.runtime.halt();
  }
  return startLoaded(basic);
}

/** Acts on the header in memory, which the part itself may have overwritten. Gives where machine code starts. */
export function startLoaded(basic: OricBasic): number | void {
  const { start, end, autoruns, isProgram } = headerIn(basic.machine);
  if (!isProgram) return autoruns ? start : undefined;
  basic.machineCode.settle();
  parts.adoptProgram(basic, end);
  return autoruns ? basic.runtime.start() : basic.runtime.halt();
}

/** For machine code that writes the tape a few bytes at a time. */
export function writeBytes({ cassette, clock, machine }: OricBasic, bytes: ArrayLike<number>): void {
  const isSlow = machine.memory[machine.model.rom.tape.speed] !== 0;
  for (let index = 0; index < bytes.length; index++) cassette.unfinished.push(bytes[index]);
  clock.cycles += bytes.length * BYTE_CYCLES[isSlow ? 'slow' : 'fast'];
}

/** Whole parts are saved as CSAVE would save them, and anything else just as it was written. */
export function finishWriting(basic: OricBasic): void {
  const { cassette } = basic;
  if (cassette.unfinished.length === 0) return;
  const bytes = Uint8Array.from(cassette.unfinished.splice(0));
  writing(basic, () => {
    const part = lonePart(bytes);
    if (part) cassette.record(part);
    else cassette.recordRaw(bytes);
  });
}

/** The part that these bytes are, if they are exactly one. */
function lonePart(bytes: Uint8Array): TapePart | undefined {
  const mark = bytesToString(bytes).indexOf(SHORTEST_LEADER);
  if (!isTape(bytes) || mark < 0 || !bytes.includes(0, mark + SHORTEST_LEADER.length + HEADER_BYTES)) return undefined;
  const [part] = readTape({ name: 'the tape', bytes });
  return part.onward?.length === HEADER_BYTES + part.name.length + 1 + part.data.length ? part : undefined;
}

/** A program waits as long as the tape took. Someone at the prompt is spared that. */
function record(basic: OricBasic, part: TapePart, { S: isSlow }: Request): void {
  showStatus(basic, '');
  if (writing(basic, () => basic.cassette.record(part)) && part.kind === 'program') basic.program.noteFiled();
  if (basic.runtime.isInDirectMode) return;
  basic.clock.cycles += (LEADER_AND_HEADER_BYTES + part.data.length) * BYTE_CYCLES[isSlow ? 'slow' : 'fast'];
}

function saveListing(basic: OricBasic, name: string): void {
  const { program, cassette } = basic;
  const bytes = writeListing(program.lines.map((line) => program.sourceOf(line)));
  if (writing(basic, () => cassette.write(name, bytes))) program.noteFiled();
}

export function save(basic: OricBasic, request: Request): void {
  const { name, A: start, E: end, AUTO: autoruns = false } = request;
  const isBlock = start !== undefined || end !== undefined;
  if (!isBlock && /\.BAS$/i.test(name)) return saveListing(basic, name);
  const part = isBlock
    ? parts.blockPart(basic, name, start ?? basic.program.start, end ?? basic.program.end)
    : parts.programPart(basic, name);
  record(basic, { ...part, autoruns }, request);
}

export function* recall(basic: OricBasic, array: BasicArray, { name }: Request): Task {
  const part = yield* search(basic, name, ({ kind }) => kind === parts.kindOfArray(array), false);
  if (part) parts.loadArray(basic, part, array);
}

export function store(basic: OricBasic, array: BasicArray, request: Request): void {
  record(basic, parts.arrayPart(basic, request.name, array), request);
}
