/** The faults that the compiler finds, each with its likely cause. */
import type { Problem } from '../compile/compiler.ts';
import { problemsAt, startOf, type PlacedProblem } from '../compile/dry-compile.ts';
import type { Language, Statement } from '../program/language.ts';
import type { Line } from '../program/line-store.ts';
import type { Place } from '../program/places.ts';
import type { Adviser, Remark, Survey, Wording } from './adviser.ts';
import { Repairs, type Suspect } from './repairs.ts';
import { nearMisses, titlesOf } from './spelling.ts';

/** Each guess at a missing line reads every line's number, so only so many are made. */
const MOST_GUESSES = 30;
const JUMPING = /^(?:GOTO|GOSUB|THEN|ELSE)$/;
const LEAVING: readonly (string | undefined)[] = ['GOTO', 'END', 'RETURN', 'RUN', 'RESUME', 'SYSTEM'];

/** Compiles every statement. Also gives those that follow a jump on their line, which the original never read. */
function compileAll({ basic, statements }: Survey, adviser: Adviser): [PlacedProblem[], Set<Place>] {
  const unreachable = new Set<Place>();
  let leftLine: number | undefined;
  const problems = statements.flatMap(([place, statement]) => {
    if (statement.keyword === 'ELSE') leftLine = undefined;
    if (place.line === leftLine) unreachable.add(place);
    if (LEAVING.includes(statement.keyword)) leftLine = place.line;
    return adviser.admits?.(statement) === false ? [] : problemsAt(basic, place, statement);
  });
  return [problems, unreachable];
}

/** Whether a fault stands apart after a line number, as the remark in `GOSUB 900 DRAW THE BOARD` does. */
function followsJump({ reason, offset }: PlacedProblem, { lexemes }: Statement, { text, fault }: Suspect): boolean {
  const [word, line] = lexemes.filter((lexeme) => lexeme.offset < offset).slice(-2);
  return reason === 'syntax' && line?.kind === 'number' && JUMPING.test(word.text) && text[fault - 1] === ' ';
}

function reservedName({ text, start, end }: Suspect, words: ReadonlySet<string>): Wording | undefined {
  const code = text.slice(start, end).replace(/"[^"]*"?/g, '""');
  const names = code.toUpperCase().matchAll(/^([A-Z]+)(?= *=)|\b([A-Z]+)[$%]/g);
  const word = [...names].find(([name, bare, stem]) => words.has(bare ?? stem) && (bare || !words.has(name)));
  return word && { message: `${word[1] ?? word[2]} is a keyword, and cannot be a name` };
}

function missingLine({ text, fault }: Suspect, lines: readonly Line[]): Wording | undefined {
  const [, target] = /^\s*(\d+|[\w.]+)/.exec(text.slice(fault)) ?? [];
  if (!target) return undefined;
  if (/\D/.test(target)) return { message: `there is no ${target} that can be reached from here` };
  const distance = (number: string): number => Math.abs(Number(number) - Number(target));
  const numbers = lines.flatMap(({ number }) => number?.toString() ?? []);
  const [nearest] = nearMisses(target, numbers).sort((a, b) => distance(a) - distance(b));
  return { message: `there is no line ${target}`, suggestion: nearest && `did you mean ${nearest}?` };
}

function foreignWord({ text, start, end, fault }: Suspect, { dialect, dialects, words }: Survey): Wording | undefined {
  const code = text.slice(start, end).replace(/"[^"]*"?/g, (string) => ' '.repeat(string.length));
  for (const { 0: written, index } of code.matchAll(/[A-Z]{2,}\$?(?![A-Z$]|\s*=)/gi)) {
    const word = written.toUpperCase();
    const isAtFault = index === 0 || (fault >= start + index && fault <= start + index + word.length + 1);
    if (!isAtFault || words.has(word)) continue;
    const others = dialects.filter(({ language }) =>
      language?.keywords.some(({ name }) => name.split(' ')[0] === word),
    );
    if (others.length === 0) continue;
    return {
      message: `${word} is a keyword of ${titlesOf(others)}, not of ${dialect.title}`,
      suggestion: `if the program is for ${others[0].title}, use --dialect ${others[0].name}`,
    };
  }
  return undefined;
}

function usage(
  language: Language,
  { reason }: Problem,
  { keyword = '', lexemes, operands }: Statement,
): string | undefined {
  const isWritten = operands.length < lexemes.length && (reason === 'syntax' || reason === 'missingOperand');
  const entry = isWritten ? language.statements.get(keyword) : undefined;
  return entry && `it is written ${entry.syntax}`;
}

/** A statement that needs something that typein lacks is no fault of the program's, and is given as a need. */
export function faultsIn(survey: Survey, adviser: Adviser): { faults: Remark[]; needs: Map<Place, string> } {
  const { basic, maps, words } = survey;
  const [problems, unreachable] = adviser.problems ? [adviser.problems] : compileAll(survey, adviser);
  const repairs = new Repairs(basic, words);
  let guesses = 0;

  function remarkOn(problem: PlacedProblem): Remark {
    const { reason, place, offset } = problem;
    const statement = basic.places.statementAt(place) as Statement;
    const { origin, indexes } = maps[place.line];
    const [start, end, fault] = [startOf(statement), statement.end, offset].map((each) => indexes[each]);
    const suspect = { text: origin.typed, start, end, fault };
    const error = adviser.messageOf?.(reason) ?? (typeof reason === 'string' ? reason : reason.message);
    if (unreachable && (unreachable.has(place) || followsJump(problem, statement, suspect)))
      return { line: place.line, offset, message: `${error}, but after a jump, where it is never read` };
    const cause =
      reason === 'undefinedLine'
        ? missingLine(suspect, guesses++ < MOST_GUESSES ? basic.program.lines : [])
        : (foreignWord(suspect, survey) ?? adviser.explain?.(problem) ?? reservedName(suspect, words));
    const message = cause ? `${error}: ${cause.message}` : error;
    const suggestion = cause
      ? cause.suggestion
      : (repairs.suggest(suspect) ?? usage(basic.language, problem, statement));
    return { line: place.line, offset, isError: !adviser.mayPass?.(problem), message, suggestion };
  }

  const faulty = new Set(problems.map(({ place }) => place));
  const needs = new Map<Place, string>();
  for (const [place, statement] of survey.statements) {
    const what = adviser.lacking?.(place, statement, faulty.has(place));
    if (what) needs.set(place, what);
  }
  return { faults: problems.filter(({ place }) => !needs.has(place)).map(remarkOn), needs };
}
