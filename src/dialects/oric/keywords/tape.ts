/** Loading and saving. */
import { arrayOnTape, tapeFile, type TapeFile } from '../../../../grammar/oric-tape.ts';
import type { BasicArray } from '../../../core/basic-array.ts';
import type { Compiler } from '../../../core/compiler.ts';
import { DiskError } from '../../../core/disk.ts';
import { fail, InputError } from '../../../core/errors.ts';
import { js, lines, type Js } from '../../../core/js.ts';
import type { Keyword } from '../../../core/keyword.ts';
import type { Task } from '../../../core/task.ts';
import { STRING } from '../../../core/values.ts';
import { writeListing } from '../../../formats/listing.ts';
import type { TapePart } from '../../../formats/tap.ts';
import { PROGRAM_START, VARIABLES_POINTER } from '../../../machines/oric/addresses.ts';
import { define, type OricBasic } from '../basic.ts';
import type { Wanted } from '../cassette.ts';
import { waitForEver } from '../for-ever.ts';
import * as parts from '../tape-parts.ts';
import { address } from '../types.ts';

/** The name, and each option that was given: A and E have an address. */
interface Request {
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

function showStatus({ machine, version }: OricBasic, message: string): void {
  machine.screen.showStatus(0, message.padEnd(version.tapeStatusWidth, BLACK_PAPER));
}

/** The original had no message for a tape that would not do, so typein says it in its own words. */
function tell(basic: OricBasic, problem: unknown): void {
  if (!(problem instanceof InputError || problem instanceof DiskError)) throw problem;
  basic.environment.notice(problem.message);
}

/** Undefined if a listing was loaded instead, or nothing could be; either ends the program. */
function* search(basic: OricBasic, name: string, isWanted: Wanted, takesListing: boolean): Task<TapePart | undefined> {
  const { cassette } = basic;
  showStatus(basic, '');
  try {
    const found = cassette.find(name, isWanted);
    if (found && 'kind' in found) return found;
    if (found && !takesListing) throw new InputError(`${name} is not a tape`);
    if (found) {
      basic.load(found);
      basic.programFiled();
    } else {
      const lack =
        name !== '' ? `there is no ${name} to load` : cassette.isEmpty ? 'there is no tape' : 'the tape has run out';
      if (name !== '' && basic.isInDirectMode) throw new InputError(lack);
      showStatus(basic, `${BLACK_PAPER}\x07Searching ..`);
      yield* waitForEver(basic, `${lack}, so the Oric searches for ever`);
    }
  } catch (problem) {
    tell(basic, problem);
  }
  basic.halt();
  return undefined;
}

function verify(basic: OricBasic, { start, data }: TapePart): void {
  const memory = basic.memory();
  const differences = data.filter((byte, offset) => byte !== memory[start + offset]).length;
  basic.console.print(`${basic.console.format(differences)} Verify errors detected`);
  basic.console.newLine();
}

function* load(basic: OricBasic, { name, J: joins, V: verifies }: Request): Task {
  const part = yield* search(basic, name, parts.isLoadable, !joins && !verifies);
  if (!part) return;
  if (verifies) return verify(basic, part);
  if (part.kind === 'program') {
    // A joined program starts on the two zeros that ended the first.
    parts.loadProgram(basic, part, joins ? basic.program.end - 2 : part.start);
    if (!joins) basic.programFiled();
    return part.autoruns ? basic.start() : basic.halt();
  }
  parts.loadBlock(basic, part);
  // Code that starts by itself may have taken the place of this very statement, so BASIC hears of it afterwards.
  if (!part.autoruns) basic.machineCode.leave();
  if (!basic.version.hasNewerTapeCommands) {
    // 1.0 takes any part's end for the end of the program.
    basic.machine.setWord(VARIABLES_POINTER, part.start + part.data.length - 1);
    basic.variables.clear();
    if (!part.autoruns) basic.halt();
  }
  if (part.autoruns) yield* basic.machineCode.call(part.start);
}

/** A program waits as long as the tape took. Someone at the prompt is spared that. */
function record(basic: OricBasic, part: TapePart, { S: isSlow }: Request): void {
  showStatus(basic, '');
  try {
    basic.cassette.record(part);
    if (part.kind === 'program') basic.programFiled();
  } catch (problem) {
    tell(basic, problem);
  }
  if (basic.isInDirectMode) return;
  basic.clock.cycles += (LEADER_AND_HEADER_BYTES + part.data.length) * BYTE_CYCLES[isSlow ? 'slow' : 'fast'];
}

function saveListing(basic: OricBasic, name: string): void {
  const { program, cassette } = basic;
  try {
    cassette.write(name, writeListing(program.lines.map((line) => program.textOf(line))));
    basic.programFiled();
  } catch (problem) {
    tell(basic, problem);
  }
}

function save(basic: OricBasic, request: Request): void {
  const { name, A: start, E: end, AUTO: autoruns = false } = request;
  const isBlock = start !== undefined || end !== undefined;
  if (!isBlock && /\.BAS$/i.test(name)) return saveListing(basic, name);
  const part = isBlock
    ? parts.blockPart(basic, name, start ?? PROGRAM_START, end ?? basic.program.end)
    : parts.programPart(basic, name);
  record(basic, { ...part, autoruns }, request);
}

function* recall(basic: OricBasic, array: BasicArray, { name }: Request): Task {
  const part = yield* search(basic, name, ({ kind }) => kind === parts.kindOfArray(array), false);
  if (part) parts.loadArray(basic, part, array);
}

function store(basic: OricBasic, array: BasicArray, request: Request): void {
  record(basic, parts.arrayPart(basic, request.name, array), request);
}

/** Nothing is loaded or saved unless the whole statement is right. */
function compileRequest(compiler: Compiler<OricBasic>, { name, options }: TapeFile, allowed: readonly string[]): Js {
  const given = compiler.value(name);
  const text = given.type === STRING ? given : compiler.raiseAfter([given], 'syntax', name);
  const request = compiler.keep(js`{ name: ${text.js} }`);
  const settings = options.map(({ letter, value }) => {
    const conflicts = letter === 'J' && options.some((other) => other.letter === 'V');
    if (!allowed.includes(letter) || conflicts) return js`${compiler.raise('syntax').js};`;
    return js`${request}[${letter}] = ${value ? compiler.argument(address, value) : true};`;
  });
  compiler.emit(lines(settings));
  if (compiler.fault) compiler.emitFault(compiler.fault);
  return request;
}

const requireDimensioned = (array: BasicArray): void => void (array.bounds.length > 0 || fail('outOfData'));

function arrayKeyword(
  name: string,
  help: string,
  act: (compiler: Compiler<OricBasic>, array: BasicArray, request: Js) => void,
): Keyword<OricBasic> {
  return define.irregularStatement({
    name,
    syntax: `${name} array, "name" [,S]`,
    help,
    example: '10 DIM A(3):A(2)=7:STORE A,"SCORES"\n20 A(2)=0:RECALL A,"SCORES":PRINT A(2)',
    rule: arrayOnTape,
    compile(compiler, { array: variable, file }) {
      if (variable.kind === 'fault') return;
      const { name: key, type } = compiler.basic.typedName(variable.name);
      const array = compiler.basic.variables.array(key, type);
      compiler.emit(js`${requireDimensioned}(${array});`);
      act(compiler, array, compileRequest(compiler, file, ['S']));
    },
  });
}

export const tapeKeywords: Keyword<OricBasic>[] = [
  define.irregularStatement({
    name: 'CLOAD',
    syntax: 'CLOAD "name" [,S] [,J | ,V]',
    help: 'Loads a part of the open tape, or a file from the folder; "" takes the next part. 1.1 can join or verify.',
    example: '10 CSAVE "COPY":CLOAD "COPY"',
    rule: tapeFile,
    compile(compiler, file) {
      const allowed = compiler.basic.version.hasNewerTapeCommands ? ['S', 'AUTO', 'J', 'V'] : ['S', 'AUTO', 'A', 'E'];
      compiler.waitFor(js`${load}(${compiler.basic}, ${compileRequest(compiler, file, allowed)})`);
    },
  }),
  define.irregularStatement({
    name: 'CSAVE',
    syntax: 'CSAVE "name" [,AUTO] [,S] [,A first, E last]',
    help: 'Saves the program, or a block of memory, as NAME.TAP. A name that ends in .BAS gives a text listing.',
    example: '10 CSAVE "COPY",AUTO',
    rule: tapeFile,
    compile(compiler, file) {
      compiler.emit(js`${save}(${compiler.basic}, ${compileRequest(compiler, file, ['S', 'AUTO', 'A', 'E'])});`);
    },
  }),
];

/** In 1.1 only. */
export const arrayTapeKeywords: Keyword<OricBasic>[] = [
  arrayKeyword('STORE', 'Saves an array as NAME.TAP.', (compiler, array, request) =>
    compiler.emit(js`${store}(${compiler.basic}, ${array}, ${request});`),
  ),
  arrayKeyword(
    'RECALL',
    'Loads an array that STORE saved into one of its type, at least as large.',
    (compiler, array, request) => compiler.waitFor(js`${recall}(${compiler.basic}, ${array}, ${request})`),
  ),
];
