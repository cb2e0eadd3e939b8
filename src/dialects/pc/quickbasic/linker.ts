/**
 * Gathers a QuickBASIC program from its files: those that $INCLUDE names, and the modules of its .MAK file. Their lines
 * join the program's own, each marked with its file, so that they run but are neither listed nor saved.
 */
import { bytesToString, toMachine } from '#base/charset.ts';
import { BasicError, InputError, outcomeOf } from '#base/errors.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { textIn } from '../basic/files/rules.ts';
import type { QBasic } from '../qbasic/basic.ts';
import type { SourceLine } from '../qbasic/text/program.ts';
import { lineOf, MOST_STATEMENTS, readSource } from '../qbasic/text/source.ts';
import { isQbBi, qbBi } from './qb-bi.ts';

type Parts = Pick<QBasic, 'environment' | 'files' | 'machine' | 'toUnicode'>;

/** Only a remark that starts with a metacommand has any. */
const INCLUDE = /^(?:"[^"]*"|[^"'])*?(?:'|\bREM\b)[ \t]*(?:\$\w+[ \t]+)*\$INCLUDE[ \t]*:[ \t]*'([^']*)/i;
/** As in QuickBASIC. It also ends a file that includes itself. */
const DEEPEST_INCLUDE = 5;

const baseNameOf = (path: string): string => path.replace(/^.*[\\/:]/, '');

const includedBy = ({ tokens }: SourceLine): Bytes | undefined =>
  tokens.includes('$') && /\$INCLUDE/i.test(tokens) ? INCLUDE.exec(tokens)?.[1] : undefined;

class Linker {
  readonly lines: SourceLine[] = [];
  /** The TYPE blocks of the modules so far, without their spaces and remarks. */
  private readonly types = new Set<string>();

  constructor(
    private readonly parts: Parts,
    private readonly name: string,
  ) {}

  /** A name with no extension gets .BAS. */
  find(written: Bytes): ProgramFile | undefined {
    const { drive } = this.parts.files;
    const found = outcomeOf(() => {
      const name = drive.pathOf(written, 'read', 'BAS');
      const bytes = drive.read(name);
      return bytes && { name, bytes };
    });
    return found instanceof BasicError ? undefined : found;
  }

  /** @param file Absent for the program's own lines. */
  add(lines: readonly SourceLine[], file?: string, depth: number = 0): void {
    for (const line of lines) {
      const written = includedBy(line);
      const included = written === undefined ? undefined : this.linesIn(written, line);
      const isMissing = written !== undefined && !included;
      this.lines.push(file === undefined && !isMissing ? line : { ...line, file, lacksInclude: isMissing });
      if (this.lines.length > MOST_STATEMENTS)
        throw new InputError(`${this.name} is too large: with its other files it has over ${MOST_STATEMENTS} lines`);
      if (written === undefined || !included) continue;
      if (depth === DEEPEST_INCLUDE)
        throw new InputError(`${this.name} has includes that go over ${DEEPEST_INCLUDE} deep, in ${file}`);
      this.add(included, this.parts.toUnicode(written), depth + 1);
    }
  }

  /** Only the main module's own statements were run, so an END stands before each of the others. */
  addModule(written: Bytes): void {
    const module = this.find(written);
    if (!module) throw new InputError(`${this.name} needs ${this.parts.toUnicode(written)}, which its .MAK file names`);
    if (this.types.size === 0) this.dropKnownTypes(0);
    this.lines.push({ ...lineOf('END', 1), file: module.name, startsModule: true });
    const start = this.lines.length;
    this.add(this.read(module), module.name);
    this.dropKnownTypes(start);
  }

  private read(file: ProgramFile): SourceLine[] {
    const isEmpty = /^\s*(?:\x1a|$)/.test(bytesToString(file.bytes.subarray(0, 1024))) && file.bytes.length < 1024;
    return isEmpty ? [] : readSource(file, { ...this.parts.environment, prose: undefined });
  }

  /** A binary file kept a copy of what it included. */
  private linesIn(written: Bytes, { included }: SourceLine): readonly SourceLine[] | undefined {
    const file = this.find(written);
    if (file) return this.read(file);
    return included ?? (isQbBi(written) ? qbBi().map((text, index) => lineOf(text, index + 1)) : undefined);
  }

  /** Each module declared the TYPEs that it shared. Here the first of the same declarations serves for all. */
  private dropKnownTypes(start: number): void {
    const { lines, types } = this;
    let opener: number | undefined;
    for (let index = start; index < lines.length; index++) {
      if (/^\s*TYPE\s/i.test(lines[index].tokens)) opener = index;
      if (opener === undefined || !/^\s*END\s+TYPE/i.test(lines[index].tokens)) continue;
      const block = lines.slice(opener, index + 1);
      const key = block.map(({ tokens }) => tokens.replace(/\s|'.*/g, '').toUpperCase()).join('');
      if (start > 0 && types.has(key))
        lines.splice(opener, block.length, ...block.map((line) => ({ ...line, tokens: '' })));
      types.add(key);
      opener = undefined;
    }
  }
}

/** The other modules of the .MAK file that has the program's name. It names the program too, one module to a line. */
function modulesOf(linker: Linker, ownName: Bytes): Bytes[] {
  const list = linker.find(ownName.replace(/(?:\.[^.]*)?$/, '.MAK'));
  const names = textIn(bytesToString(list?.bytes ?? [])).match(/\S+/g) ?? [];
  const others = names.filter((name) => baseNameOf(name).toUpperCase() !== ownName.toUpperCase());
  // A file of the same ending may be for MAKE.
  return others.length < names.length && names.every((name) => /^[^=]+\.\w+$/.test(name)) ? [...new Set(others)] : [];
}

/** @throws InputError if one of the other files cannot be read as source, or a module is missing. */
export function link(parts: Parts, { name }: ProgramFile, lines: readonly SourceLine[]): SourceLine[] {
  const linker = new Linker(parts, name);
  linker.add(lines);
  for (const module of modulesOf(linker, toMachine(baseNameOf(name), parts.machine.charset))) linker.addModule(module);
  return linker.lines;
}
