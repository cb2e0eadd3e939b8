/** Text in a machine's own character set, one byte to a character. BASIC's strings are these too. */
export type Bytes = string;

export interface Line {
  /** Absent for a direct command, and for most lines of QBasic. */
  readonly number: number | undefined;
  /** The line as the original stored it, without its number. */
  readonly tokens: Bytes;
}

/** The program. Everything else (syntax trees, compiled code, listings) is worked out from it. */
export abstract class LineStore {
  private stored: readonly Line[] = [];
  private indexes: Map<number | undefined, number> | undefined;

  abstract tokenise(text: Bytes): Bytes;

  abstract detokenise(tokens: Bytes): Bytes;

  get lines(): readonly Line[] {
    return this.stored;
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
    return this.stored.filter(({ number = 0 }) => number >= first && number <= last);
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
