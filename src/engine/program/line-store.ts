import type { ListedLine, NumberedLine } from '../listing/listing.ts';

/** Text in a machine's own character set, one byte to a character. BASIC's strings are these too. */
export type Bytes = string;

export interface Line {
  /** Absent for a direct command, and for most lines of QBasic. */
  readonly number: number | undefined;
  /** The line as the original stored it, without its number. */
  readonly tokens: Bytes;
  /** The other file that it is borrowed from, as by $INCLUDE. Such a line runs, but is neither listed nor saved. */
  readonly file?: string;
}

/** Hears where a token starts, in the stored line and in the text. Up to the next mark, the two go in step. */
export type Mark = (offset: number, index: number) => void;

/** The program. Everything else (syntax trees, compiled code, listings) is worked out from it. */
export abstract class LineStore {
  /** The lines of the numbered listing that was opened, in the file's order and with any that later ones replaced. */
  listed: readonly (NumberedLine & ListedLine)[] = [];
  private stored: readonly Line[] = [];
  private indexes: Map<number | undefined, number> | undefined;

  /** The lines as they were when the prompt first came after a load or a save. */
  private filed: readonly Line[] | undefined = undefined;

  abstract tokenise(text: Bytes, mark?: Mark): Bytes;

  abstract detokenise(tokens: Bytes, mark?: Mark): Bytes;

  get lines(): readonly Line[] {
    return this.stored;
  }

  get ownLines(): readonly Line[] {
    return this.stored.filter(({ file }) => file === undefined);
  }

  /** Whether it has lines that no file has. */
  get isUnsaved(): boolean {
    const { stored, filed = stored } = this;
    const differs = ({ number, tokens }: Line, index: number): boolean =>
      number !== filed[index].number || tokens !== filed[index].tokens;
    return stored.length > 0 && (stored.length !== filed.length || stored.some(differs));
  }

  /** The program was loaded from a file, or saved in one. */
  noteFiled(): void {
    this.filed = undefined;
  }

  /** From now on a change is the user's, and not the program's own POKE. */
  beginEditing(): void {
    this.filed ??= this.stored;
  }

  /** The number that a message gives for a line. Past the end of the program, it is still the last line's. */
  numberAt(index: number): number | undefined {
    return (this.stored.at(index) ?? this.stored.at(-1))?.number;
  }

  indexOf(number: number): number | undefined {
    // Where a number is repeated, a search from the start finds the first.
    this.indexes ??= new Map(this.stored.map((line, index) => [line.number, index] as const).reverse());
    return this.indexes.get(number);
  }

  /** Every change comes through here. */
  replace(lines: readonly Line[]): void {
    this.stored = lines;
    this.indexes = undefined;
  }

  /** Stores numbered lines as if typed: in order, the last of a number wins, an empty one deletes. */
  load(typed: readonly Line[]): void {
    const byNumber = new Map(typed.map((line) => [line.number, line]));
    const kept = [...byNumber.values()].filter((line) => line.tokens !== '');
    this.replace(kept.sort((a, b) => (a.number ?? 0) - (b.number ?? 0)));
  }

  /** The same, on top of the lines that are there. */
  enter(typed: readonly Line[]): void {
    this.load([...this.stored, ...typed]);
  }

  between(first: number, last: number): Line[] {
    return this.ownLines.filter(({ number = 0 }) => number >= first && number <= last);
  }

  /** A line as a listing has it. */
  textOf({ number, tokens }: Line): Bytes {
    return number === undefined ? this.detokenise(tokens) : `${number} ${this.detokenise(tokens)}`;
  }

  /** The text that gives this line again when it is typed, which LIST's did not always do. */
  sourceOf(line: Line): Bytes {
    return this.textOf(line);
  }
}
