/** Refuses, before anything runs, an output that would cost the user a file. */
import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { kebabCase } from 'es-toolkit';
import { InputError } from '#base/errors.ts';
import type { RunOptions } from '../commands/options.ts';
import { attempt, identityOf, isStream, realPathOf } from '../files.ts';
import type { OpenedProgram } from '../programs.ts';
import { whyKept, type OutputKind } from './output-kinds.ts';

const OPTIONS = ['printer', 'report', 'screenshot', 'memory', 'gif', 'wav', 'saveKeys'] as const;

const [STDIN, STDOUT, STDERR] = [0, 1, 2];

interface NamedOutput {
  readonly kind: OutputKind;
  readonly path: string;
  /** What the user typed to ask for it. */
  readonly flag: string;
}

/** The file, and any whose name differs only in case: to BASIC, and on many disks, those are the same one. */
function filesAt(realPath: string): string[] {
  const [folder, name] = [dirname(realPath), basename(realPath).toUpperCase()];
  const twins = readdirSync(folder).filter((each) => each.toUpperCase() === name);
  return twins.map((each) => join(folder, each)).filter((path) => identityOf(path) !== undefined);
}

function writablePathOf(path: string): string {
  const realPath = realPathOf(path);
  const status = statSync(realPath, { throwIfNoEntry: false });
  if (status?.isDirectory()) throw new Error('it is a folder');
  for (const each of status ? [realPath, dirname(realPath)] : [dirname(realPath)]) accessSync(each, constants.W_OK);
  return realPath;
}

/** @param inputs Paths, and descriptors of open files. */
function guard(outputs: readonly NamedOutput[], inputs: readonly (string | number | undefined)[]): void {
  const read = new Set(inputs.map((input) => (input === undefined ? undefined : identityOf(input))));
  const written = new Map([
    [identityOf(STDOUT), 'stdout'],
    [identityOf(STDERR), 'stderr'],
  ]);
  for (const { kind, path, flag } of outputs) {
    if (attempt('write', path, () => isStream(path))) continue;
    const realPath = attempt('write', path, () => writablePathOf(path));
    for (const key of [realPath.toUpperCase(), identityOf(realPath) ?? realPath]) {
      const other = written.get(key);
      if (other && other !== flag)
        throw new InputError(`${other} and ${flag} would both write ${path}: name two files`);
      written.set(key, flag);
    }
    for (const file of attempt('write', path, () => filesAt(realPath))) {
      const reason = read.has(identityOf(file)) ? 'is an input' : attempt('read', path, () => whyKept(file, kind));
      if (reason) throw new InputError(`${flag} would replace ${basename(file)}, which ${reason}: name another file`);
    }
  }
}

/** Whether the file is in the program's folder, and the program has its name in quotes. */
function isNamedBy({ file, folder }: OpenedProgram, path: string, dir: string = folder): boolean {
  const realPath = realPathOf(path);
  const text = Buffer.from(file.bytes).toString('latin1').toUpperCase();
  const isOnDisk = existsSync(dir) && dirname(realPath) === realPathOf(dir);
  return isOnDisk && text.includes(`"${basename(realPath).toUpperCase()}"`);
}

export function guardOutputs(options: RunOptions, program: OpenedProgram | undefined): void {
  const outputs = OPTIONS.flatMap((kind) => {
    const path = options[kind];
    return path === undefined ? [] : { kind, path, flag: `--${kebabCase(kind)}` };
  });
  if (outputs.length === 0) return;
  guard(outputs, [program?.archive?.path ?? program?.file.name, options.keysFile, STDIN]);
  const used = program && outputs.find(({ path }) => !isStream(path) && isNamedBy(program, path, options.dir));
  if (used) throw new InputError(`${used.flag} names ${used.path}, which the program uses: name another file`);
}

export function guardPage(path: string, inputs: readonly (string | undefined)[]): void {
  guard([{ kind: 'page', path, flag: 'export' }], inputs);
}
