/** Turns a typed line into the bytes that GW-BASIC stored. */
import { fail } from '#base/errors.ts';
import { matchAt, QUOTED, wordAt } from '#dialects/microsoft/lexing.ts';
import type { Bytes, Mark } from '#engine/program/line-store.ts';
import { readMbfNumeral } from '#numbers/mbf-numeral.ts';
import type { Warnings } from '#numbers/mbf-single.ts';
import { storeLineNumber, storeNumber } from './constants.ts';
import type { TokenTable } from './tokens.ts';

/** Other keywords count only as whole words, but a name may follow FN, and a digit USR. */
const WORD = /FN|USR|(?:SPC|TAB)\(|GO TO\b|GO  +TO|GO SUB|[A-Z][A-Z\d.]*\$?/iy;
/** Spaces among the digits count for nothing. The E of ELSE or EQV is no exponent. */
export const NUMBER =
  /&H[\dA-F]*|&O?[\d ]*|(?=[\d.])(?: *\d)*(?: *\.(?: *\d)*)?(?: *(?:E(?![LQ])|D)(?: *[+-])?(?: *\d)*|[%!#])?/iy;
const BAD_OCTAL = /^&(?!H).*[89]/i;
const NEXT_DIGIT = / *\d/y;
/** One more digit would take a line number past the highest. */
const HIGHEST_UNFINISHED = 6552;
/** Outside strings and remarks, a control code became a space, and a code that could be a token was dropped. */
const CONTROL = /[\0-\x08\x0b\x0c\x0e-\x1f]/;
const FIRST_DROPPED = '\x80';

const BEFORE_LINE_NUMBERS = new Set(
  'GOTO GOSUB THEN ELSE RUN RESTORE RESUME RETURN LIST LLIST DELETE EDIT RENUM AUTO ERL'.split(' '),
);

/** Adds digits to a line number for as long as they fit. Spaces among them count for nothing here too. */
export function readLineNumber(text: Bytes, offset: number, start: number): { number: number; end: number } {
  let end = offset;
  let number = start;
  for (let digit; number <= HIGHEST_UNFINISHED && (digit = matchAt(NEXT_DIGIT, text, end)); end += digit.length) {
    number = number * 10 + Number(digit);
  }
  return { number, end };
}

export class Tokeniser {
  private stored: Bytes = '';
  private offset = 0;
  /** After a name they stay as text, as in `OPTION BASE 1`. */
  private digitsAre: 'number' | 'line' | 'text' = 'number';

  constructor(
    private readonly table: TokenTable,
    private readonly text: Bytes,
    /** Given for a line that is being typed, where a bad number is refused. In a file it fails only when reached. */
    private readonly warnings?: Warnings,
  ) {}

  tokenise(mark?: Mark): Bytes {
    while (this.offset < this.text.length) {
      mark?.(this.stored.length, this.offset);
      const quoted = this.match(QUOTED);
      if (quoted) this.put(quoted);
      else if (!this.takeWord() && !this.takeNumber()) this.takeMark();
    }
    return this.stored;
  }

  private match(pattern: RegExp): Bytes {
    return matchAt(pattern, this.text, this.offset);
  }

  private put(stored: Bytes, typedLength: number = stored.length): true {
    this.stored += stored;
    this.offset += typedLength;
    return true;
  }

  private takeKeyword(word: string, typedLength: number): boolean {
    const token = this.table.tokenOf(word);
    if (!token) return false;
    const { raw = '' } = wordAt(this.text, this.offset, word, typedLength);
    // An operator leaves line numbers as they are, for `LIST 10-20` and `ERL=10`.
    if (/^[A-Z]/.test(word) || this.digitsAre === 'text') {
      this.digitsAre = BEFORE_LINE_NUMBERS.has(word) ? 'line' : 'number';
    }
    return this.put(token + raw, typedLength + raw.length);
  }

  private takeWord(): boolean {
    const typed = this.match(WORD);
    if (!typed) return false;
    const word = typed.toUpperCase().replaceAll(' ', '');
    const runsOn = word.endsWith('$') && /[A-Z\d.]/i.test(this.text.charAt(this.offset + typed.length));
    if (!runsOn && this.takeKeyword(word, typed.length)) return true;
    if (word.endsWith('$') && this.takeKeyword(word.slice(0, -1), typed.length - 1)) return true;
    this.digitsAre = word.endsWith('$') ? 'number' : 'text';
    return this.put(word);
  }

  private takeLineNumber(): boolean {
    if (!/\d/.test(this.text[this.offset])) return false;
    const { number, end } = readLineNumber(this.text, this.offset, 0);
    return this.put(storeLineNumber(number), end - this.offset);
  }

  private takeNumber(): boolean {
    const isBased = this.text[this.offset] === '&';
    if (isBased && this.digitsAre === 'text') this.digitsAre = 'number';
    if (this.digitsAre === 'line' && !isBased) return this.takeLineNumber();
    const typed = this.match(NUMBER);
    if (!typed) return false;
    if (this.digitsAre === 'text') return this.put(typed.toUpperCase());
    if (!this.warnings && BAD_OCTAL.test(typed)) return this.put(typed.toUpperCase());
    const numeral = readMbfNumeral(typed);
    // Digits with a space among them were never stored as an integer.
    const isWhole = numeral.isWhole && !typed.includes(' ');
    const stored = storeNumber({ ...numeral, isWhole }, this.warnings);
    return this.put(stored ?? (this.warnings ? fail('overflow') : typed.toUpperCase()), typed.length);
  }

  private takeMark(): void {
    const mark = this.text[this.offset];
    if (this.takeKeyword(mark === '?' ? 'PRINT' : mark, 1)) return;
    const keepsMode = this.digitsAre === 'line' ? mark !== ':' : /\s/.test(mark);
    if (!keepsMode) this.digitsAre = 'number';
    this.put(mark >= FIRST_DROPPED ? '' : mark.replace(CONTROL, ' '), 1);
  }
}
