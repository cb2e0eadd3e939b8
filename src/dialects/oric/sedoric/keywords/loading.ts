/** Loading and saving programs and blocks of memory. */
import { catchInputError, fail } from '#base/errors.ts';
import { hex } from '#base/words.ts';
import { define, type OricBasic } from '#dialects/oric/basic/basic.ts';
import { loadFile } from '#dialects/oric/basic/loading.ts';
import { blockPart, loadBlock, loadProgram, programPart } from '#dialects/oric/basic/tape/parts.ts';
import { isArray, isTape, readTape, type TapePart } from '#dialects/oric/formats/tap.ts';
import { BITMAP, TEXT_SCREEN } from '#dialects/oric/hardware/addresses.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { diskFiles } from '#grammar/oric-disk.ts';
import { ERRORS } from '../errors.ts';
import { dataTypeOf, tapeOf, typeOfPart } from '../files.ts';
import { fileNameOf } from '../names.ts';
import { isSedoricKeyword, placeAfterBang } from '../reading.ts';
import { compileRequest, fileCommand, type Request } from './file-command.ts';

const SCREEN_END = 0xbfdf;
const BITMAP_END = 0xbf3f;

/** typein says what is wrong with a file, since Sedoric had no words for it. */
function unlessUnreadable<Result>({ environment }: OricBasic, read: () => Result): Result {
  return catchInputError(read, (message) => environment.notice(message)) ?? fail(ERRORS.wrongFileType);
}

function partsOf(basic: OricBasic, name: string, bytes: Uint8Array): TapePart[] {
  const parts = isTape(bytes) ? unlessUnreadable(basic, () => readTape({ name, bytes })) : [];
  return parts.length === 0 || parts.some(isArray) ? fail(ERRORS.wrongFileType) : parts;
}

/** What `,V` does in place of loading. */
function describe({ console, sedoric }: OricBasic, part: TapePart): void {
  const { start, data, diskEntry = 0 } = part;
  const [end, type] = [start + data.length - 1, typeOfPart(part)];
  console.printLine(`${hex(start, 4)} ${hex(end, 4)} ${hex(type, 2)} ${hex(diskEntry, 4)}`);
  for (const [name, value] of Object.entries({ ST: start, ED: end, FT: type, EX: diskEntry }))
    sedoric.setVariable(name, value);
}

/** In a folder, the file may be a listing. It is loaded as a program that does not start by itself. */
function loadListing(basic: OricBasic, name: string, bytes: Uint8Array): void {
  unlessUnreadable(basic, () => (loadFile(basic, { name, bytes }), true));
  basic.program.noteFiled();
  basic.runtime.halt();
}

/** Gives the address of machine code that starts by itself. */
export function load(
  basic: OricBasic,
  { name: written, A: address, J: joins, N: waits, V: describes }: Request,
): number | void {
  const { sedoric, runtime, program } = basic;
  const name = fileNameOf(written);
  const bytes = sedoric.drive.read(name);
  sedoric.boot();
  if (!isTape(bytes) && !dataTypeOf(bytes) && !joins && !describes) return loadListing(basic, name, bytes);
  const parts = partsOf(basic, name, bytes);
  if (describes) return parts.forEach((part) => describe(basic, part));
  const main = parts.find(({ kind, autoruns }) => kind === 'program' || autoruns) ?? parts[0];
  const start = address ?? main.start;
  for (const part of parts) if (part.kind === 'block') loadBlock(basic, part === main ? { ...part, start } : part);
  if (main.kind === 'block' && main.autoruns && !waits) return main.diskEntry || start;
  if (!basic.machineCode.isRunning) basic.machineCode.leave();
  if (main.kind === 'block') return;
  // A joined program starts on the two zeros that ended the first.
  loadProgram(basic, main, joins ? program.end - 2 : start);
  if (!joins) program.noteFiled();
  if (main.autoruns && !waits && !joins) runtime.start();
  else runtime.halt();
}

/** With no disk and no such file, `!NAME` gets the ROM's own error. */
function requireDisk({ sedoric, environment }: OricBasic, written: string): void {
  if (sedoric.isBooted || sedoric.drive.has(fileNameOf(written))) return;
  environment.notice(`!${written} would load ${fileNameOf(written)} from a disk, and there is no such file`);
  fail('illegalQuantity');
}

function partToSave(basic: OricBasic, name: string, { A: start, E: end, T: entry, AUTO: autoruns }: Request): TapePart {
  if (start === undefined && end === undefined)
    return { ...programPart(basic, name), autoruns: autoruns ?? false, diskEntry: 0 };
  if (start === undefined || end === undefined || end < start) fail(ERRORS.illegalQuantity);
  const diskEntry = entry ?? (autoruns ? start : undefined);
  return { ...blockPart(basic, name, start, end), autoruns: diskEntry !== undefined, diskEntry: diskEntry ?? 0 };
}

/** What becomes of a file that has the name already. */
type Clash = 'refuse' | 'overwrite' | 'backUp' | 'merge';

export const CLASHES: Readonly<Partial<Record<string, Clash>>> = {
  SAVE: 'refuse',
  SAVEO: 'overwrite',
  SAVEU: 'backUp',
  SAVEM: 'merge',
};

export function save(basic: OricBasic, request: Request, clash: Clash): void {
  const { drive } = basic.sedoric;
  const name = fileNameOf(request.name);
  const part = partToSave(basic, name, request);
  const old = drive.peek(name);
  if (old && clash === 'refuse') fail(ERRORS.fileExists);
  if (old && clash === 'backUp') drive.write(name.replace(/(?:\..*)?$/, '.BAK'), old);
  drive.write(name, tapeOf(old && clash === 'merge' ? [...partsOf(basic, name, old), part] : [part]));
  if (part.kind === 'program') basic.program.noteFiled();
}

function saveCommand(name: string, help: string, example: string): Keyword<OricBasic> {
  return fileCommand({
    name,
    syntax: `${name} "name" [,A first, E last] [,AUTO | ,T start]`,
    help,
    example,
    allows: ['A', 'E', 'T', 'AUTO'],
    run: (basic, request) => save(basic, request, CLASHES[name] ?? 'refuse'),
  });
}

export const loadingKeywords: Keyword<OricBasic>[] = [
  define.irregularStatement({
    name: 'LOAD',
    syntax: 'LOAD "name" [,A address] [,N | ,J | ,V]',
    help: 'Loads a file from the disk, as `!NAME` does. N keeps it from starting, J joins it on, and V only describes it.',
    example: '10 POKE #9000,7:SAVEO "SEVEN",A#9000,E#9000\n20 LOAD "SEVEN",A#9001:PRINT PEEK(#9001)',
    rule: diskFiles,
    compile(compiler, files) {
      const { basic, statement, following } = compiler;
      const [first] = statement.lexemes;
      if (first.kind === 'string') compiler.perform(js`${requireDisk}(${basic}, ${first.text})`);
      const request = compileRequest(compiler, files, { allows: ['A', 'J', 'N', 'V'] });
      const start = compiler.keep(js`${load}(${basic}, ${request})`);
      compiler.emit(js`if (${start} === undefined) ${compiler.jump(following)}`);
      compiler.waitFor(js.method(basic.machineCode, 'call', start));
    },
  }),
  saveCommand('SAVE', 'Saves the program, or a block of memory, as a new file on the disk.', '10 SAVE "COPY",AUTO'),
  saveCommand('SAVEO', 'As SAVE, over any file of that name.', '10 SAVEO "COPY":SAVEO "COPY"'),
  saveCommand('SAVEU', 'As SAVE, and keeps any file of that name as NAME.BAK.', '10 SAVEU "COPY":SAVEU "COPY":DIR'),
  saveCommand(
    'SAVEM',
    'As SAVE, and adds to any file of that name, so that one LOAD brings back every block.',
    '10 SAVEM "BOTH",A#9000,E#9007:SAVEM "BOTH",A#B400,E#B7FF:LOAD "BOTH",V',
  ),
  fileCommand({
    name: 'ESAVE',
    syntax: 'ESAVE "name"',
    help: 'Saves the screen on the disk, as SAVEU would.',
    example: '10 PRINT "HELLO":ESAVE "HELLO":CLS:LOAD "HELLO"',
    run(basic, request) {
      const [A, E] = basic.machine.modes.isHires ? [BITMAP, BITMAP_END] : [TEXT_SCREEN, SCREEN_END];
      save(basic, { ...request, A, E }, 'backUp');
    },
  }),
];

/** What follows `!` is run as a statement of its own, unless the program has taken `!` for its machine code. */
export const bang = define.amendedStatement('!', (compiler, _, compileShared) => {
  const { basic, place } = compiler;
  const command = placeAfterBang(basic, place);
  if (command && isSedoricKeyword(basic.places.statementAt(command)?.keyword))
    compiler.emit(js`if (${js.field(basic.sedoric, 'hasBang')}) ${compiler.jump(command)}`);
  compileShared();
});
