/** Turns a stored line back into text, as LIST did: with a space wherever a keyword would run into its neighbour. */
import type { Bytes, Mark } from '#engine/program/line-store.ts';
import { matchAt, QUOTED, wordAt } from '../basic/lexing.ts';
import { listNumber, spellNumber, STORED_NUMBER } from './constants.ts';
import type { StoredWord, TokenTable } from './tokens.ts';

/** A name follows FN directly, and a digit USR. */
const PREFIX = /\b(?:FN|USR)$/;
const LONGEST_PREFIX = 3;

const endsInPrefix = (text: Bytes): boolean => PREFIX.test(text.slice(-LONGEST_PREFIX - 1));

function withKeyword(text: Bytes, { word, length }: StoredWord): Bytes {
  if (word === 'ELSE') {
    // With no hidden colon, it took the place of whatever came before it, or else lost its own first letter.
    if (length > 1) return text + word;
    return text === '' ? word.slice(1) : text.slice(0, -1) + word;
  }
  const runsOn = /^[A-Z]/.test(word) && /[A-Z\d]/.test(text.slice(-1)) && !endsInPrefix(text);
  return runsOn ? `${text} ${word}` : text + word;
}

/** @param isExact Departs from LIST where its text would be typed in as something else. */
export function detokenise(table: TokenTable, tokens: Bytes, isExact: boolean = false, mark?: Mark): Bytes {
  let text = '';
  let needsSpace = false;
  for (let offset = 0; offset < tokens.length;) {
    const keyword = table.wordAt(tokens, offset);
    if (keyword) {
      const { raw = '', end } = wordAt(tokens, offset, keyword.word, keyword.length);
      const gap = isExact && keyword.word !== "'" && /^[A-Z\d.]/i.test(raw) ? ' ' : '';
      text = withKeyword(text, keyword) + gap + raw;
      mark?.(offset, Math.max(0, text.length - (keyword.word + gap + raw).length));
      needsSpace = /[A-Z]$/.test(keyword.word) && !endsInPrefix(keyword.word);
      offset = end;
    } else {
      const number = matchAt(STORED_NUMBER, tokens, offset);
      const stored = number || matchAt(QUOTED, tokens, offset) || tokens[offset];
      const piece = number ? (isExact ? spellNumber : listNumber)(number) : stored;
      text += needsSpace && /^[A-Z\d.&\t]/.test(piece) ? ` ${piece}` : piece;
      mark?.(offset, text.length - piece.length);
      needsSpace = false;
      offset += stored.length;
    }
  }
  return text;
}
