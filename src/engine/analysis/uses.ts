/** Finds the names and line numbers in a statement. It reads lexemes, so that it works on a half-typed one too. */
import type { Lexeme } from '#grammar/tokens.ts';
import type { Statement } from '../program/language.ts';
import type { LineStore } from '../program/line-store.ts';
import type { Place } from '../program/places.ts';
import type { Identity } from './analysis.ts';

/** These give a value to the first name that follows. */
const ASSIGNING = /^(?:LET|FOR|[LR]SET)$/;
/** These may give one to any. */
const DECLARING = /INPUT|READ|GET|DIM|SWAP|FIELD|COMMON|DEF|CALL|CONST|SUB|FUNCTION|DECLARE|SHARED|STATIC|TYPE|AS$/;
const BEFORE_TARGETS = /^(?:GOTO|GOSUB|THEN|ELSE|RUN|RESTORE|RESUME|RETURN)$/;

export interface Use extends Lexeme {
  readonly place: Place;
  readonly statement: Statement;
  /** What its form alone says that it is. A dialect may know better. */
  readonly symbol: Identity;
  readonly hasBrackets: boolean;
  /** It stands where a jump names a line or a label. */
  readonly isTarget: boolean;
  /** The statement may give it a value. */
  readonly isGiven: boolean;
}

export function usesIn(program: LineStore, place: Place, statement: Statement): Use[] {
  const { keyword = '', lexemes, operands } = statement;
  const first = lexemes.length - operands.length;
  let isTarget = false;
  return lexemes.flatMap(({ kind, text, offset, end }, index) => {
    if (kind === 'word' && text !== ',') isTarget = BEFORE_TARGETS.test(text);
    if (index < first || !(kind === 'name' || (kind === 'number' && isTarget))) return [];
    const hasBrackets = lexemes.at(index + 1)?.text === '(';
    let symbol: Identity = { kind: hasBrackets ? 'array' : 'variable', name: text };
    if (kind === 'number') symbol = { kind: 'line', name: String(Number(program.detokenise(text))) };
    else if (lexemes[index - 1]?.kind === 'word' && lexemes[index - 1].text === 'FN')
      symbol = { kind: 'procedure', name: `FN${text}` };
    const isGiven = ASSIGNING.test(keyword) ? index === first : DECLARING.test(keyword);
    return { kind, text, offset, end, place, statement, symbol, hasBrackets, isTarget, isGiven };
  });
}
