/** Finds the names and line numbers in a statement. It reads lexemes, so that it works on a half-typed one too. */
import { memoize } from 'es-toolkit';
import type { Rule, Syntax } from '#grammar/syntax.ts';
import type { Lexeme } from '#grammar/tokens.ts';
import type { Interpreter } from '../interpreter.ts';
import type { Language, Statement } from '../program/language.ts';
import type { Place } from '../program/places.ts';
import type { Identity } from './analysis.ts';

/** A line's number or a label follows these. */
export const BEFORE_TARGETS: ReadonlySet<string> = new Set(
  'GOTO ERRGOTO GOSUB THEN ELSE RUN RESTORE RESUME RETURN'.split(' '),
);

export interface Use extends Lexeme {
  readonly place: Place;
  readonly statement: Statement;
  /** Its place among the statement's lexemes. */
  readonly index: number;
  /** What its form alone says that it is. A dialect may know better. */
  readonly symbol: Identity;
  readonly hasBrackets: boolean;
  /** It stands where a jump names a line or a label. */
  readonly isTarget: boolean;
  /** The statement declares it, or may give it a value. */
  readonly isGiven: boolean;
}

/** Which names a statement may give a value to: its first, those of its list, or those in its first brackets too. */
const givenBy = memoize((keyword: string): 'first' | 'listed' | 'parameters' | 'none' => {
  if (/^(?:LET|FOR|[LR]SET|TYPE|AS)$/.test(keyword)) return 'first';
  if (/^(?:CALLS?|SUB|FUNCTION|DEF FN)$/.test(keyword)) return 'parameters';
  return /INPUT|READ|GET|DIM|SWAP|FIELD|COMMON|CONST|SHARED|STATIC|RECALL/.test(keyword) ? 'listed' : 'none';
});

/** Whether a rule has words that are stored as names, as the B of LINE and the letters of DEFINT are. */
const hasSoftWords = memoize((start: Rule<unknown>): boolean => {
  const seen = new Set([start]);
  const search = (syntax: Syntax): boolean => {
    if (typeof syntax === 'string') return false;
    if (!('kind' in syntax)) return syntax.some(search);
    if ('body' in syntax) return search(syntax.body);
    if ('choices' in syntax) return syntax.choices.some(search);
    if (syntax.kind !== 'rule') return syntax.kind === 'softWord' || syntax.label === 'letter';
    return !seen.has(syntax.rule) && seen.add(syntax.rule) && search(syntax.rule.syntax());
  };
  return search(start.syntax());
});

function offsetsOfNames(node: unknown): number[] {
  if (typeof node !== 'object' || node === null) return [];
  const inner = Object.values(node).flatMap(offsetsOfNames);
  return 'name' in node && 'offset' in node ? [Number(node.offset), ...inner] : inner;
}

/** The lexemes that look like names, and that the parser took for words of the statement. */
function softWordsIn(language: Language, statement: Statement): readonly Lexeme[] {
  const rule = language.statements.get(statement.keyword ?? '')?.rule;
  if (!rule || !hasSoftWords(rule)) return [];
  const { node, fault } = language.parse(statement, rule);
  const names = offsetsOfNames(node);
  return statement.operands.filter(
    ({ kind, offset }) => kind === 'name' && !names.includes(offset) && offset < (fault?.offset ?? Infinity),
  );
}

export const wordOf = (lexeme: Lexeme | undefined): string => (lexeme?.kind === 'word' ? lexeme.text : '');

/** How a lexeme changes the depth of brackets. `TAB(` is one word. */
export function bracketStep(lexeme: Lexeme): number {
  const word = wordOf(lexeme);
  return word === ')' ? -1 : Number(word.endsWith('('));
}

/** Whether a name stands where an array is written with no brackets, as after ERASE. */
function isBareArray({ keyword = '', lexemes, operands }: Statement, index: number, depth: number): boolean {
  if (depth > 0) return wordOf(lexemes[index - 1]) === '(' && /^[LU]BOUND$/.test(wordOf(lexemes[index - 2]));
  if (keyword === 'GET' || keyword === 'PUT') return /^(?:\(|STEP)$/.test(wordOf(operands[0]));
  return keyword === 'ERASE' || (lexemes[index] === operands[0] && /^(?:STORE|RECALL|PALETTE USING)$/.test(keyword));
}

export function usesIn({ program, language }: Interpreter, place: Place, statement: Statement): Use[] {
  const { keyword = '', lexemes, operands } = statement;
  const first = lexemes.length - operands.length;
  const given = givenBy(keyword);
  const softWords = softWordsIn(language, statement);
  const uses: Use[] = [];
  let isTarget = false;
  let isValue = false;
  let depth = 0;
  lexemes.forEach((lexeme, index) => {
    const { kind, text, offset, end } = lexeme;
    depth += bracketStep(lexeme);
    if (kind === 'word' && text !== ',') isTarget = BEFORE_TARGETS.has(text);
    if (kind === 'word' && depth === 0 && (text === '=' || text === ',')) isValue = text === '=';
    if (index < first || !(kind === 'name' || (kind === 'number' && isTarget)) || softWords.includes(lexeme)) return;

    const before = index > 0 ? wordOf(lexemes[index - 1]) : '';
    const hasBrackets = wordOf(lexemes.at(index + 1)) === '(';
    const isArray = hasBrackets || isBareArray(statement, index, depth);
    let symbol: Identity = { kind: isArray ? 'array' : 'variable', name: text };
    if (kind === 'number') symbol = { kind: 'line', name: String(Number(program.detokenise(text))) };
    else if (before === 'FN') symbol = { kind: 'procedure', name: `FN${text}` };
    const isListed = given !== 'none' && !isValue && before !== '#' && depth <= Number(given === 'parameters');
    const isGiven = given === 'first' ? index === first : isListed;
    uses.push({ kind, text, offset, end, place, statement, index, symbol, hasBrackets, isTarget, isGiven });
  });
  return uses;
}

/** For a dialect in which a name means the same everywhere. All its uses then share one identity, which saves memory. */
export function byName(identify: (name: Use) => Identity): (name: Use) => Identity {
  const knownOf = memoize<(kind: string) => Map<string, Identity>>(() => new Map<string, Identity>());
  return (use) => {
    const known = knownOf(use.symbol.kind);
    if (!known.has(use.text)) known.set(use.text, identify(use));
    return known.get(use.text) as Identity;
  };
}
