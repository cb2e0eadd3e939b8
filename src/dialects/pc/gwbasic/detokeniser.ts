/** Turns a stored line back into text, as LIST did: with a space wherever a keyword would run into its neighbour. */
import { matchAt } from '#dialects/microsoft/lexing.ts';
import type { Bytes, Mark } from '#engine/program/line-store.ts';
import { listNumber, spellNumber, STORED_NUMBER } from './constants.ts';
import type { StoredWord, TokenTable } from './tokens.ts';

/** A name follows FN directly, a digit USR, and anything a bracket or an operator. */
const NEEDS_NO_SPACE = /^(?:FN|USR)$|[^A-Z$]$/;
const PART_OF_NAME = /[A-Z\d.]/;

class Detokeniser {
  text: Bytes = '';
  private last: 'keyword' | 'name' | 'mark' = 'mark';
  private isQuoted = false;
  /** Tokens are not spelt out in DATA or a remark. */
  private within: 'code' | 'data' | 'remark' = 'code';

  constructor(
    private readonly table: TokenTable,
    private readonly isExact: boolean,
  ) {}

  /** Adds what is at an offset, and gives how many bytes it took and how many characters it shows. */
  take(tokens: Bytes, offset: number): [taken: number, shown: number] {
    const isCode = this.within === 'code' && !this.isQuoted;
    const keyword = this.isQuoted || this.within === 'remark' ? undefined : this.table.wordAt(tokens, offset);
    if (keyword && (isCode || tokens[offset] === ':')) return [keyword.length, this.addKeyword(keyword)];
    // LIST took a control code for a number wherever it was, even in quotes.
    const stored = isCode || !this.isExact ? matchAt(STORED_NUMBER, tokens, offset) : '';
    if (stored) return [stored.length, this.addName((this.isExact ? spellNumber : listNumber)(stored))];
    this.addCharacter(tokens[offset]);
    return [1, 1];
  }

  private addKeyword({ word, length }: StoredWord): number {
    const hidesColon = length > 1 && (word === 'ELSE' || word === "'");
    if (hidesColon) this.last = 'mark';
    // With no hidden colon, ELSE took the place of whatever came before it, or else lost its own first letter.
    const isBareElse = word === 'ELSE' && !hidesColon;
    const shown = isBareElse && this.text === '' ? word.slice(1) : word;
    if (isBareElse) this.text = this.text.slice(0, -1);
    this.text += this.last !== 'mark' && /^[A-Z]/.test(word) ? ` ${shown}` : shown;
    this.last = NEEDS_NO_SPACE.test(word) ? 'mark' : 'keyword';
    if (word === 'REM' || (word === "'" && hidesColon)) this.within = 'remark';
    else this.within = word === 'DATA' ? 'data' : 'code';
    return shown.length;
  }

  private addName(piece: Bytes): number {
    this.text += this.last === 'keyword' ? ` ${piece}` : piece;
    this.last = 'name';
    return piece.length;
  }

  private addCharacter(character: Bytes): void {
    if (character === '"') this.isQuoted = !this.isQuoted;
    if (character === ':' && this.within === 'data' && !this.isQuoted) this.within = 'code';
    if (PART_OF_NAME.test(this.isExact ? character.toUpperCase() : character)) return void this.addName(character);
    this.text += character;
    if (character < '\x80') this.last = 'mark';
  }
}

/** @param isExact Departs from LIST where its text would be typed in as something else. */
export function detokenise(table: TokenTable, tokens: Bytes, isExact: boolean = false, mark?: Mark): Bytes {
  const detokeniser = new Detokeniser(table, isExact);
  for (let offset = 0; offset < tokens.length;) {
    const [taken, shown] = detokeniser.take(tokens, offset);
    mark?.(offset, detokeniser.text.length - shown);
    offset += taken;
  }
  return detokeniser.text;
}
