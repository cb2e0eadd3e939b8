/** Reads the statements that a program was seen to run, for branches that could yet take it somewhere else. */
import type { Visit } from '#engine/inspector.ts';
import type { Interpreter } from '#engine/interpreter.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Lexeme } from '#grammar/tokens.ts';

/** A statement that ran, with any ELSEIF or CASE statements whose tests are part of it. */
export interface Ran extends Visit {
  readonly statement: Statement;
  readonly clauses: readonly Statement[];
}

export const LOOP_TESTS = ['NEXT', 'WHILE', 'UNTIL', 'DO', 'LOOP'];
const TESTS = [...LOOP_TESTS, 'IF', 'SELECT CASE'];
const COMPUTED_JUMPS = ['ON', 'GOTO', 'GOSUB'];
/** These use up data, or bring in another program. */
const ADVANCES = ['READ', 'INPUT', 'LINE INPUT', 'GET', 'CHAIN', 'LOAD', 'CLOAD'];
/** Beside LET, these may change the variables that they name. */
const CHANGERS = ['FOR', 'CALL', 'SWAP', 'MID$', 'LSET', 'RSET'];
const HEADINGS = ['SUB', 'FUNCTION', 'DEF', 'DEF FN'];
/** With no key, these give the same for the same arguments. */
const STEADY_FUNCTIONS = 'INKEY$ KEY$ STICK STRIG PEN ASC CHR$ INSTR LCASE$ LEFT$ LEN MID$ RIGHT$ UCASE$ VAL'.split(
  ' ',
);
/** So do these, when they read the keyboard. */
const PROBES = ['PEEK', 'DEEK', 'INP'];

/** Two letters, as on the Oric. To take two variables for one only makes us wait longer. */
const stemOf = (name: string): string => name.replace(/\W/g, '').slice(0, 2) + (name.endsWith('$') ? '$' : '');

const namesIn = (lexemes: readonly Lexeme[]): string[] =>
  lexemes.filter(({ kind }) => kind === 'name').map(({ text }) => stemOf(text.split('.')[0].toUpperCase()));

const statementsOf = ({ places }: Interpreter): Statement[] =>
  Array.from(places.from(places.start), ([, statement]) => statement);

function hasSteadyFunctions({ language }: Interpreter, lexemes: readonly Lexeme[], { isPoll }: Ran): boolean {
  const isSteady = (name: string): boolean => STEADY_FUNCTIONS.includes(name) || (isPoll && PROBES.includes(name));
  const isFunction = (word: string): boolean => word === 'FN' || language.functions.has(word);
  return lexemes.every(({ kind, text }) => kind !== 'word' || !isFunction(text) || isSteady(text));
}

/** The names whose values may change though no key comes. */
function changingNames(basic: Interpreter, ran: readonly Ran[]): Set<string> {
  // A procedure's name and parameters stand for values that cannot be followed here, so they always count.
  const headings = statementsOf(basic).filter(({ keyword = '' }) => HEADINGS.includes(keyword));
  const procedures = headings.flatMap(({ operands }) => namesIn(operands).slice(0, 1));
  const changing = new Set(headings.flatMap(({ operands }) => namesIn(operands)));
  const keyNames = new Set<string>();
  const holdsKey = (each: Ran): boolean => {
    const { keyword, operands } = each.statement;
    const sources = namesIn(operands).slice(1);
    const isFromKey = sources.length > 0 ? sources.every((name) => keyNames.has(name)) : each.isPoll;
    return keyword === 'LET' && isFromKey && hasSteadyFunctions(basic, operands, each);
  };
  // The trace may have begun in the middle of `K$=INKEY$:K=LEN(K$)`, so we go round twice.
  for (const each of [...ran, ...ran]) if (holdsKey(each)) keyNames.add(namesIn(each.statement.operands)[0]);
  for (const each of ran) {
    const { keyword = '', operands } = each.statement;
    const names = namesIn(operands);
    const changesAll = CHANGERS.includes(keyword) || names.some((name) => procedures.includes(name));
    const changed = changesAll ? names : keyword === 'LET' && !holdsKey(each) ? names.slice(0, 1) : [];
    for (const name of changed) changing.add(name);
  }
  return changing;
}

/** Those that have a way which was not taken, and which may be taken without a key. */
export function openBranches(basic: Interpreter, ran: readonly Ran[]): Ran[] {
  const changing = changingNames(basic, ran);
  return ran.filter((each) => {
    const { keyword = '', operands } = each.statement;
    const lexemes = [each.statement, ...each.clauses].flatMap((statement) => statement.operands);
    const isSteady = hasSteadyFunctions(basic, lexemes, each) && !namesIn(lexemes).some((n) => changing.has(n));
    if (keyword === 'NEXT') return each.followers.size < Math.max(1, namesIn(operands).length) + 1;
    if (!TESTS.includes(keyword)) return ADVANCES.includes(keyword) || (COMPUTED_JUMPS.includes(keyword) && !isSteady);
    return !isSteady && each.followers.size < each.clauses.length + (keyword === 'SELECT CASE' ? 1 : 2);
  });
}

/** Whether the program has a timer's subroutine, and no subroutine at all was seen to run. */
export const awaitsTimer = (basic: Interpreter, ran: readonly Ran[]): boolean =>
  statementsOf(basic).some(({ keyword }) => keyword === 'ON TIMER') && ran.every(({ depth }) => depth === ran[0].depth);
