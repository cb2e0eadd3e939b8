import type { NumberedLine } from '#engine/listing/listing.ts';
import { lexemesOf } from '#engine/program/language.ts';
import type { Bytes, Line, Mark } from '#engine/program/line-store.ts';
import type { Lexeme } from '#grammar/tokens.ts';
import type { Warnings } from '#numbers/mbf-single.ts';
import { PcProgram } from '../basic/program.ts';
import { lineNumberIn } from './constants.ts';
import { detokenise } from './detokeniser.ts';
import { FIRST_ADDRESS, LINE_HEADER_BYTES, linkLines } from './file-format.ts';
import { scan } from './scanner.ts';
import { readLineNumber, Tokeniser } from './tokeniser.ts';
import type { TokenTable } from './tokens.ts';

/** With the zero that ends the line. */
const OVERHEAD_BYTES = LINE_HEADER_BYTES + 1;

/** A tab serves in place of the space after the number, as does the space that line 0 keeps. */
function withNumber(number: number | undefined, text: Bytes): Bytes {
  return number === undefined ? text : `${number} ${text}`.replace(/^(\d+) (?=\t)|^(0) (?= )/, '$1$2');
}

/** The lines as GW-BASIC stored them. */
export class GwProgram extends PcProgram {
  /** The memory that it takes. */
  bytes = 0;
  /** What followed the program in a tokenised file. */
  spareByte: Bytes = '';
  private linked: Bytes | undefined = undefined;
  private readonly used = new Map<string, boolean>();

  constructor(private readonly table: TokenTable) {
    super();
  }

  override replace(lines: readonly Line[]): void {
    this.bytes = lines.reduce((sum, { tokens }) => sum + OVERHEAD_BYTES + tokens.length, 0);
    this.linked = undefined;
    this.used.clear();
    if (lines.length === 0) this.isProtected = this.isTraced = false;
    super.replace(lines);
  }

  /** Its bytes in memory. */
  get image(): Bytes {
    return (this.linked ??= linkLines(this.lines));
  }

  /** Where a byte of a line's tokens is in memory. */
  addressOf(line: number, offset: number): number {
    let address = FIRST_ADDRESS + LINE_HEADER_BYTES + offset;
    for (let index = 0; index < line; index++) address += OVERHEAD_BYTES + this.lines[index].tokens.length;
    return address;
  }

  /** Changes a line's number or one of its tokens. The links between lines stay as they are. */
  poke(address: number, byte: number): void {
    let start = FIRST_ADDRESS + LINE_HEADER_BYTES;
    const poked = this.lines.map((line) => {
      const { number = 0, tokens } = line;
      const offset = address - start;
      start += OVERHEAD_BYTES + tokens.length;
      if (offset === -2) return { tokens, number: (number & 0xff00) | byte };
      if (offset === -1) return { tokens, number: (number & 0xff) | (byte << 8) };
      if (offset < 0 || offset >= tokens.length) return line;
      return { number, tokens: tokens.slice(0, offset) + String.fromCharCode(byte) + tokens.slice(offset + 1) };
    });
    this.replace(poked);
  }

  /** The indexes of the lines that have the bytes of all these keywords: a quick first sieve. */
  linesWith(words: readonly string[]): number[] {
    const sought = words.map((word) => this.table.tokenOf(word));
    return this.lines.flatMap(({ tokens }, index) =>
      sought.every((token) => token && tokens.includes(token)) ? index : [],
    );
  }

  /** Whether any line has a keyword, with or without a `$`, outside its strings and remarks. */
  uses(word: string): boolean {
    const isSought = ({ kind, text }: Lexeme): boolean => kind === 'word' && text.replace('$', '') === word;
    const isIn = (index: number): boolean =>
      lexemesOf((line, from) => scan(this.table, line, from), this.lines[index].tokens).some(isSought);
    const isUsed = this.used.get(word) ?? this.linesWith([word]).some(isIn);
    this.used.set(word, isUsed);
    return isUsed;
  }

  lineNumberIn(stored: Bytes): number | undefined {
    return lineNumberIn(stored);
  }

  /** `1 0 PRINT` is line 10. Line 0 kept the space after its number. */
  override tokenised(typed: NumberedLine): Line {
    const { number, end } = readLineNumber(typed.text, 0, typed.number);
    const text = typed.text.slice(end);
    return super.tokenised({ number, text: number === 0 ? ` ${text}` : text });
  }

  tokenise(text: Bytes, mark?: Mark): Bytes {
    return new Tokeniser(this.table, text).tokenise(mark);
  }

  /** Complains of the numbers in a typed line, as the original did while it tokenised them. */
  checkNumbers(text: Bytes, warnings: Warnings): void {
    new Tokeniser(this.table, text, warnings).tokenise();
  }

  detokenise(tokens: Bytes, mark?: Mark): Bytes {
    return detokenise(this.table, tokens, false, mark);
  }

  override textOf({ number, tokens }: Line): Bytes {
    return withNumber(number, this.detokenise(tokens));
  }

  /** A break inside a line counts as a space, except in a string or in DATA. */
  override sourceOf({ number, tokens }: Line): Bytes {
    const text = detokenise(this.table, tokens, true);
    return withNumber(
      number,
      text.replace(/"[^"]*"?|\bDATA\b[^:]*|[\r\n]/g, (piece) => (piece < ' ' ? ' ' : piece)),
    );
  }
}
