/** A line of QuickBASIC's p-code on its way to text: what is written, and the values that wait for an opcode. */
import type { Bytes } from '#engine/program/line-store.ts';
import type { Cursor, Section } from './binary-file.ts';

/** A remark or an AS remembers its column. Until the line is whole, a letter that is no byte stands for that. */
const FIRST_TAB = 0x100;
const TABS = /([^\0-\xff])/;
const WIDEST = 255;
/** Stands where a line number of 0 meant "none". */
const NO_NAME = 0xffff;
/** The value of a bound or an argument that was left out. */
export const OMITTED = '\0';

export const tabTo = (column: number): string => String.fromCharCode(FIRST_TAB + Math.min(column, WIDEST));

export const withCommas = (values: readonly string[]): string =>
  values.slice(0, values.findLastIndex((value) => value !== '') + 1).join(', ');

/** Lists one opcode. `extra` is the six bits above it, which hold a type, a small number or an indent. */
export type Lister = (line: LineText, extra: number) => void;

export class LineText {
  readonly code: Cursor;
  /** The indent, or the label. */
  margin = '';
  /** Parts of the statement that a later opcode puts in their places. */
  pending: string[] = [];
  /** SHARED comes before the opcodes of its statement, but is written after the keyword. */
  isShared = false;
  private hasKeyword = false;
  private written = '';
  private readonly values: string[] = [];

  /** @param kind What END and EXIT leave: SUB, FUNCTION or DEF. */
  constructor(
    readonly section: Section,
    readonly nameAt: (offset: number) => Bytes,
    public kind: string,
  ) {
    this.code = section.code;
  }

  get isEmpty(): boolean {
    return this.written === '' && this.values.length === 0;
  }

  /** The name that the next word stands for. */
  name(): Bytes {
    const offset = this.code.word();
    return offset === NO_NAME ? '0' : this.nameAt(offset);
  }

  push(value: string): void {
    this.values.push(value);
  }

  pop(count: number = this.values.length): string[] {
    if (count > this.values.length) this.code.refuse('a statement lacks a value');
    return this.values.splice(this.values.length - count);
  }

  takePending(): string {
    return this.pending.splice(0).join('');
  }

  write(text: string): void {
    this.written += text;
  }

  /** Writes the keyword before the first item of a statement, and `between` before any other. */
  lead(keyword: string, between: string = ''): void {
    this.write(this.hasKeyword ? between : `${keyword} `);
    this.hasKeyword = true;
  }

  /** Values that no opcode has taken are the assignments and declarations of the statement. */
  endStatement(): void {
    this.write(this.pop().join(', ') + this.takePending());
    this.hasKeyword = this.isShared = false;
  }

  /** Takes the values and words that a template asks for, and gives its text. */
  fill(template: string): string {
    const values = this.pop(template.match(/\$\d/g)?.length ?? 0);
    const filled = template.replace(/\$\d|[@~]/g, (mark) => {
      if (mark === '@') return this.name();
      if (mark !== '~') return values[Number(mark[1]) - 1];
      this.code.word();
      return '';
    });
    return values.at(-1) === '' ? filled.replace(/(?:, )+$/, '') : filled;
  }

  /** Many pieces end in a space, so QuickBASIC took one off the end of every line. */
  finish(): Bytes {
    this.endStatement();
    if (this.written === '' && this.margin.trim() === '') return this.margin;
    const parts = (this.margin + this.written).split(TABS);
    const text = parts.reduce((line, part) =>
      TABS.test(part) ? line.padEnd(part.charCodeAt(0) - FIRST_TAB) : line + part,
    );
    return text.replace(/ $/, '');
  }
}
