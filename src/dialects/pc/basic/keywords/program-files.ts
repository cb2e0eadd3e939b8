/** Loading and saving the program. */
import { caught, fail, InputError } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { operand, text } from '#engine/compile/parameters.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { fileToLoad, fileToSave } from '#grammar/pc-files.ts';
import { define, type PcBasic } from '../basic.ts';
import { BAD_FILE_MODE, FILE_NOT_FOUND } from '../errors.ts';

function findProgramFile({ environment, files }: PcBasic, written: Bytes): ProgramFile {
  const name = files.pathOf(written, 'read', 'BAS');
  return { name, bytes: files.drive.read(name) ?? environment.disk.readBundled?.(name) ?? fail(FILE_NOT_FOUND) };
}

/** Finds the program that LOAD, RUN, CHAIN or MERGE names. If it is no program, typein says why. */
export function withProgramFile(basic: PcBasic, written: Bytes, use: (file: ProgramFile) => void): void {
  const file = findProgramFile(basic, written);
  const refusal = caught(InputError, () => use(file));
  if (!refusal) return;
  basic.environment.notice(refusal.message);
  fail(BAD_FILE_MODE);
}

/** GW-BASIC opened the file before it read what follows the name. */
export function compileSearch(compiler: Compiler<PcBasic>, name: Js): void {
  compiler.perform(js`${findProgramFile}(${compiler.basic}, ${name})`);
}

function load(basic: PcBasic, name: Bytes): void {
  withProgramFile(basic, name, (file) => basic.programFiles.load(file));
  basic.program.noteFiled();
  basic.runtime.halt();
}

export function runFile(basic: PcBasic, name: Bytes, keepsFiles: boolean): void {
  const run = (file: ProgramFile): void => {
    basic.programFiles.load(file);
    basic.program.noteFiled();
    basic.runtime.start();
  };
  withProgramFile(basic, name, (file) => (keepsFiles ? basic.files.keepingOpen(() => run(file)) : run(file)));
}

function save(basic: PcBasic, name: Bytes, option: string | undefined): void {
  const form = option === 'A' ? 'text' : option === 'P' ? 'protected' : 'tokenised';
  basic.files.writeWhole(name, basic.programFiles.save(form));
  basic.program.noteFiled();
  // Saving as text was a LIST, and ended as one.
  if (option === 'A') basic.runtime.halt();
}

export const programFileKeywords: Keyword<PcBasic>[] = [
  define.statementWithRule({
    name: 'LOAD',
    syntax: 'LOAD "name"[,R]',
    help: 'Loads a program, and with R runs it, leaving files open. A name with no extension gets .BAS.',
    example: '10 SAVE "COPY":LOAD "COPY"',
    rule: fileToLoad,
    checksEndBeforeActing: true,
    takes: ({ name, option }) => [operand(text, name), option],
    run: (basic, name, option) => (option ? runFile(basic, name, true) : load(basic, name)),
  }),
  define.statementWithRule({
    name: 'SAVE',
    syntax: 'SAVE "name"[,A | ,P]',
    help: 'Saves the program tokenised, as text (A) or protected (P). A name with no extension gets .BAS.',
    example: '10 SAVE "COPY",A',
    rule: fileToSave,
    checksEndBeforeActing: true,
    takes: ({ name, option }) => [operand(text, name), option],
    run: save,
  }),
];
