import { LineStore, type Bytes, type Line } from '../../core/line-store.ts';
import { FIRST_ADDRESS, linkLines } from '../../formats/gw-program.ts';
import { SILENT } from '../../numbers/mbf-text.ts';
import { matchAt, QUOTED, wordAt } from '../pc/lexing.ts';
import { listNumber, STORED_NUMBER } from './constants.ts';
import { scan } from './scanner.ts';
import { Tokeniser } from './tokeniser.ts';
import type { TokenTable } from './tokens.ts';

/** A line's link, its number and the zero that ends it. */
const OVERHEAD_BYTES = 5;
const HEADER_BYTES = 4;

/** The lines as GW-BASIC stored them. */
export class GwProgram extends LineStore {
  /** The memory that it takes. */
  bytes = 0;
  /** What followed the program in a tokenised file. */
  spareByte: Bytes = '';
  private linked: Bytes | undefined = undefined;
  /** It came from a file that was saved with `,P`. */
  isProtected = false;

  constructor(private readonly table: TokenTable) {
    super();
  }

  override replace(lines: readonly Line[]): void {
    this.bytes = lines.reduce((sum, { tokens }) => sum + OVERHEAD_BYTES + tokens.length, 0);
    this.linked = undefined;
    if (lines.length === 0) this.isProtected = false;
    super.replace(lines);
  }

  /** Its bytes in memory. */
  get image(): Bytes {
    return (this.linked ??= linkLines(this.lines));
  }

  /** Where a byte of a line's tokens is in memory. */
  addressOf(line: number, offset: number): number {
    let address = FIRST_ADDRESS + HEADER_BYTES + offset;
    for (let index = 0; index < line; index++) address += OVERHEAD_BYTES + this.lines[index].tokens.length;
    return address;
  }

  /** Changes a line's number or one of its tokens. The links between lines stay as they are. */
  poke(address: number, byte: number): void {
    let start = FIRST_ADDRESS + HEADER_BYTES;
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
    const sought = words.flatMap((word) => this.table.tokenOf(word) ?? []);
    return this.lines.flatMap(({ tokens }, index) => (sought.every((token) => tokens.includes(token)) ? index : []));
  }

  /** Whether any line has one of these keywords, outside its strings and remarks. */
  uses(words: readonly string[]): boolean {
    const { table } = this;
    const sought = words.flatMap((word) => table.tokenOf(word) ?? []);
    return this.lines.some(({ tokens }) => {
      let lexeme = sought.some((token) => tokens.includes(token)) ? scan(table, tokens, 0) : undefined;
      while (lexeme && !(lexeme.kind === 'word' && words.includes(lexeme.text)))
        lexeme = scan(table, tokens, lexeme.end);
      return lexeme !== undefined;
    });
  }

  /** A number that is too large is stored as the largest. */
  tokenise(text: Bytes): Bytes {
    return new Tokeniser(this.table, text, SILENT).tokenise();
  }

  /** LIST puts a space wherever a keyword would run into its neighbour. */
  detokenise(tokens: Bytes): Bytes {
    let text = '';
    let needsSpace = false;
    for (let offset = 0; offset < tokens.length;) {
      const keyword = this.table.wordAt(tokens, offset);
      if (keyword) {
        const { text: word, raw = '', end } = wordAt(tokens, offset, keyword.word, keyword.length);
        // ELSE took the place of the character before it, which should have been its hidden colon.
        const isBareElse = word === 'ELSE' && keyword.length === 1;
        const spelling = isBareElse && text === '' ? word.slice(1) : word;
        if (isBareElse) text = text.slice(0, -1);
        const runsOn =
          /^[A-Z]/.test(word) &&
          word !== 'ELSE' &&
          /[A-Z\d]/.test(text.slice(-1)) &&
          !/\b(?:FN|USR)$/.test(text.slice(-4));
        text += (runsOn ? ' ' : '') + spelling + raw;
        needsSpace = /[A-Z]$/.test(word) && word !== 'FN' && word !== 'USR';
        offset = end;
      } else {
        const number = matchAt(STORED_NUMBER, tokens, offset);
        const stored = number || matchAt(QUOTED, tokens, offset) || tokens[offset];
        const piece = number ? listNumber(number) : stored;
        text += needsSpace && /^[A-Z\d.&\t]/.test(piece) ? ` ${piece}` : piece;
        needsSpace = false;
        offset += stored.length;
      }
    }
    return text;
  }

  /** A tab serves in place of the space after the number, as does the space that line 0 keeps. */
  override textOf(line: Line): Bytes {
    return super.textOf(line).replace(/^(\d+) (?=\t)|^(0) (?= )/, '$1$2');
  }
}
