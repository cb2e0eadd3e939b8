import { PcProgram } from '#dialects/pc/basic/program.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Bytes, Line } from '#engine/program/line-store.ts';

/** QBasic had menus for these, so a program may use them as names. */
const COMMANDS: readonly string[] = ['CONT', 'EDIT', 'LLIST', 'LOAD', 'NEW', 'SAVE'];

const SUB_HEADING = /^\s*SUB\s+([\w.]+)/i;

/** Where a line stood in its file. */
export interface Origin {
  readonly row: number;
  /** With its number. */
  readonly text: Bytes;
}

export interface SourceLine extends Line {
  /** Absent for a line that was typed at the prompt. */
  readonly origin?: Origin;
  /** The copy that a binary file kept of what this line includes. */
  readonly included?: readonly SourceLine[];
  /** The file that it includes is not there. */
  readonly lacksInclude?: boolean;
  readonly startsModule?: boolean;
}

/** Lines of source, as they were typed. Any of them may have a number. */
export class QbProgram extends PcProgram {
  private moduleStarts: readonly number[] = [];
  private subs: Set<string | undefined> | undefined;

  tokenise(text: Bytes): Bytes {
    return text;
  }

  detokenise(tokens: Bytes): Bytes {
    return tokens;
  }

  /** The lines keep the file's order, whatever their numbers. A wholly numbered listing has no use for blank ones. */
  loadSource(lines: readonly SourceLine[]): void {
    const written = lines.filter(({ number, tokens }) => number !== undefined || tokens.trim() !== '');
    this.replace(written.every(({ number }) => number !== undefined) ? written : lines);
  }

  /** `indent` is how much of the text stands before the stored line. */
  originOf(index: number): Origin & { readonly indent: number } {
    const line: SourceLine = this.lines.at(index) ?? { number: undefined, tokens: '' };
    const { row, text } = line.origin ?? { row: index + 1, text: this.textOf(line) };
    return { row, text, indent: text.length - line.tokens.length };
  }

  /** A line that has no number goes by its place in the file. */
  override numberAt(index: number): number {
    return this.lines.at(index)?.number ?? this.originOf(index).row;
  }

  lineNumberIn(stored: Bytes): number | undefined {
    return /^\d+$/.test(stored) ? Number(stored) : undefined;
  }

  /** What reads as a call of a SUB is one of the prompt's commands, unless the program has such a SUB. */
  asCommand(statement: Statement): Statement {
    const name = statement.keyword === 'CALL' ? statement.lexemes[0].text : '';
    if (!COMMANDS.includes(name) || this.definesSub(name)) return statement;
    return { ...statement, keyword: name, operands: statement.operands.slice(1) };
  }

  private definesSub(name: string): boolean {
    this.subs ??= new Set(this.lines.map(({ tokens }) => SUB_HEADING.exec(tokens)?.[1].toUpperCase()));
    return this.subs.has(name);
  }

  /** Which module a line is in. The main one is 0. */
  moduleAt(index: number): number {
    let module = this.moduleStarts.length;
    while (module > 0 && this.moduleStarts[module - 1] > index) module--;
    return module;
  }

  override replace(lines: readonly SourceLine[]): void {
    super.replace(lines);
    this.moduleStarts = lines.flatMap(({ startsModule }, index) => (startsModule ? index : []));
    this.subs = undefined;
  }

  /** Lines with no number keep their places. A new line goes before the first with a higher number. */
  override enter(typed: readonly Line[]): void {
    const lines = [...this.lines];
    for (const line of typed) {
      const same = lines.findIndex(({ number }) => number === line.number);
      const higher = lines.findIndex(({ number = -1 }) => number > (line.number ?? Infinity));
      const index = same >= 0 ? same : higher >= 0 ? higher : lines.length;
      lines.splice(index, same >= 0 ? 1 : 0, ...(line.tokens === '' ? [] : [line]));
    }
    this.replace(lines);
  }
}
