/** The faults that the compiler finds, each with its likely cause. */
import { memoize } from 'es-toolkit';
import { problemsAt, startOf, type PlacedProblem } from '../compile/dry-compile.ts';
import type { Dialect } from '../dialect.ts';
import type { Statement } from '../program/language.ts';
import type { Line } from '../program/line-store.ts';
import type { Place } from '../program/places.ts';
import type { SourceMap } from '../program/source-map.ts';
import type { Remark, Survey, Wording } from './adviser.ts';
import { laterBasicWith } from './other-basics.ts';
import { Repairs, type Suspect } from './repairs.ts';
import { nearMisses, titlesOf } from './spelling.ts';
import { miscounted, usage } from './usage.ts';
import { wordOf } from './uses.ts';

/** Each guess at a missing line reads every line's number, so only so many are made. */
const MOST_GUESSES = 30;
/** Nobody reads so many, and each takes time to explain. */
const MOST_FAULTS = 1000;
/** The commonest of the statements whose faults never depend on another line. */
const SELF_CONTAINED: ReadonlySet<unknown> = new Set([
  'LET',
  'PRINT',
  'POKE',
  'LOCATE',
  'COLOR',
  'PLOT',
  'DATA',
  'REM',
]);
const JUMPING = /^(?:GOTO|GOSUB|THEN|ELSE)$/;
const LEAVING: readonly (string | undefined)[] = ['GOTO', 'END', 'RETURN', 'RUN', 'RESUME', 'SYSTEM'];

function compileOne({ basic, adviser, soundStatements }: Survey, place: Place, statement: Statement): PlacedProblem[] {
  const isSelfContained = soundStatements && !adviser.changesTypes && SELF_CONTAINED.has(statement.keyword);
  const text = isSelfContained && basic.program.lines[place.line].tokens.slice(statement.offset, statement.end);
  if (text && soundStatements.has(text)) return [];
  const problems = problemsAt(basic, place, statement);
  if (text && problems.length === 0) soundStatements.add(text);
  // Keeping every tree of a long program would cost more than parsing it did.
  statement.parsed = undefined;
  return problems;
}

/** Compiles every statement. Also gives those that follow a jump on their line, which the original never read. */
function compileAll(survey: Survey): [PlacedProblem[], Set<Place>] {
  const unreachable = new Set<Place>();
  let leftLine: number | undefined;
  const problems = survey.statements.flatMap(([place, statement]) => {
    if (statement.keyword === 'ELSE') leftLine = undefined;
    if (place.line === leftLine) unreachable.add(place);
    if (LEAVING.includes(statement.keyword)) leftLine = place.line;
    return survey.adviser.admits?.(statement) === false ? [] : compileOne(survey, place, statement);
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

function missingLine({ text, fault }: Suspect, lines: readonly Line[], map: SourceMap): Wording | undefined {
  const [written = '', target] = /^\s*(\d+|[\w.]+)/.exec(text.slice(fault)) ?? [];
  if (!target) return undefined;
  if (/\D/.test(target)) return { message: `there is no ${target} that can be reached from here` };
  const distance = (number: string): number => Math.abs(Number(number) - Number(target));
  const numbers = lines.flatMap(({ number }) => number?.toString() ?? []);
  const nearest = nearMisses(target, numbers).sort((a, b) => distance(a) - distance(b))[0] as string | undefined;
  const message = `there is no line ${target}`;
  if (!nearest) return { message };
  const range = map.rangeOfText(fault + written.length - target.length, fault + written.length);
  return { message, suggestion: `did you mean ${nearest}?`, fix: { range, text: nearest } };
}

const firstWordsOf = memoize(
  ({ language }: Dialect): ReadonlySet<string> => new Set(language?.keywords.map(({ name }) => name.split(' ')[0])),
);

/** @param ownWords The names of the program's own procedures and types. */
function foreignWord(
  { text, start, end, fault }: Suspect,
  { dialect, dialects, words }: Survey,
  ownWords: ReadonlySet<string>,
): Wording | undefined {
  const code = text.slice(start, end).replace(/"[^"]*"?/g, (string) => ' '.repeat(string.length));
  for (const { 0: written, index } of code.matchAll(/(?:(?<![\w.])[_$#])?[A-Z]{2}[A-Z\d]*\$?(?![\w$]|\s*=)/gi)) {
    const whole = written.toUpperCase();
    if (ownWords.has(whole)) continue;
    const word = whole.replace(/^[_$#]|\d.*/g, '');
    const isAtFault = index === 0 || (fault >= start + index && fault <= start + index + word.length + 1);
    const later = !dialect.editor.isCrunched && (isAtFault || whole.startsWith('_')) && laterBasicWith(whole);
    if (later) return { message: `${whole} is a word of ${later}, not of ${dialect.title}` };
    const others = isAtFault && !words.has(word) ? dialects.filter((each) => firstWordsOf(each).has(word)) : [];
    if (others.length === 0) continue;
    return {
      message: `${word} is a keyword of ${titlesOf(others)}, not of ${dialect.title}`,
      suggestion: `if the program is for ${others[0].title}, use --dialect ${others[0].name}`,
    };
  }
  return undefined;
}

/** A statement that needs something that typein lacks is no fault of the program's, and is given as a need. */
export function faultsIn(survey: Survey): { faults: Remark[]; needs: Map<Place, string> } {
  const { basic, adviser, maps, words } = survey;
  const [problems, unreachable] = adviser.problems ? [adviser.problems] : compileAll(survey);
  const repairs = new Repairs(basic, words);
  const defined = survey.names.filter(({ symbol: { kind } }) => kind === 'procedure' || kind === 'type');
  const ownWords = new Set(defined.map(({ text }) => text));
  let guesses = 0;

  function guessAt(problem: PlacedProblem, statement: Statement, suspect: Suspect): Partial<Wording> {
    const count = miscounted(basic.language, problem, statement);
    const map = maps[problem.place.line];
    // Any wrong type would go away if a function were misspelt, and so became an array.
    const calls = statement.lexemes.filter((each) => basic.language.functions.has(wordOf(each)));
    const spans = calls.map(({ offset, end }) => ({ start: map.indexes[offset], end: map.indexes[end] }));
    const change = count ? undefined : repairs.suggest(suspect, problem.reason === 'typeMismatch' ? spans : []);
    if (!change) return { suggestion: count ?? usage(basic.language, problem, statement) };
    const range = map.rangeOfText(change.start, change.end);
    return { suggestion: change.suggestion, fix: { range, text: change.text } };
  }

  function remarkOn(problem: PlacedProblem): Remark {
    const { reason, place, offset } = problem;
    const statement = basic.places.statementAt(place) as Statement;
    const map = maps[place.line];
    const [start, end, fault] = [startOf(statement), statement.end, offset].map((each) => map.indexes[each]);
    const suspect = { text: map.origin.typed, start, end, fault };
    const error = adviser.messageOf?.(reason) ?? (typeof reason === 'string' ? reason : reason.message);
    if (unreachable && (unreachable.has(place) || followsJump(problem, statement, suspect)))
      return { line: place.line, offset, message: `${error}, but after a jump, where it is never read` };
    const cause =
      reason === 'undefinedLine'
        ? missingLine(suspect, guesses++ < MOST_GUESSES ? basic.program.lines : [], map)
        : (foreignWord(suspect, survey, ownWords) ?? adviser.explain?.(problem) ?? reservedName(suspect, words));
    const message = cause?.message ? `${error}: ${cause.message}` : error;
    const { suggestion, fix } = cause ?? guessAt(problem, statement, suspect);
    return { line: place.line, offset, isError: !adviser.mayPass?.(problem), message, suggestion, fix };
  }

  const faulty = new Set(problems.map(({ place }) => place));
  const needs = new Map<Place, string>();
  for (const [place, statement] of survey.statements) {
    const what = adviser.lacking?.(place, statement, faulty.has(place));
    if (what) needs.set(place, what);
  }
  const own = problems.filter(({ place }) => !needs.has(place));
  const faults = own.slice(0, MOST_FAULTS).map(remarkOn);
  if (own.length > MOST_FAULTS) {
    const { place, offset } = own[MOST_FAULTS];
    const message = `the ${own.length - MOST_FAULTS} faults from here on are not listed`;
    faults.push({ line: place.line, offset, isError: true, message });
  }
  return { faults, needs };
}
