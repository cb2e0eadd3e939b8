/** The faults that the compiler finds, each with its likely cause. */
import { problemsAt, startOf, type PlacedProblem } from '../compile/dry-compile.ts';
import type { Dialect } from '../dialect.ts';
import type { Interpreter } from '../interpreter.ts';
import type { Statement } from '../program/language.ts';
import type { Place } from '../program/places.ts';
import type { SourceMap } from '../program/source-map.ts';
import type { Adviser, Survey, Wording } from './adviser.ts';
import type { Finding } from './analysis.ts';
import { Repairs, type Suspect } from './repairs.ts';
import { dialectsWith, nearMisses, titlesOf, wordsOf } from './spelling.ts';

/** Each guess at a missing line reads every line's number, so only so many are made. */
const MOST_GUESSES = 30;
const JUMPING = /^(?:GOTO|GOSUB|THEN|ELSE)$/;
const LEAVING: readonly (string | undefined)[] = ['GOTO', 'END', 'RETURN', 'RUN', 'RESUME', 'SYSTEM'];

export class Faults {
  readonly problems: readonly PlacedProblem[];
  private readonly basic: Interpreter;
  private readonly words: ReadonlySet<string>;
  /** The statements that follow a jump on its line. Authors left remarks there, which the original never read. */
  private readonly unreachable = new Set<Place>();
  private readonly repairs: Repairs;
  private guesses = 0;

  constructor(
    { basic, statements }: Survey,
    private readonly adviser: Adviser,
    private readonly maps: readonly SourceMap[],
    private readonly dialect: Dialect,
    private readonly dialects: readonly Dialect[],
  ) {
    this.basic = basic;
    this.words = wordsOf(basic.language);
    this.repairs = new Repairs(basic, this.words);
    this.problems = adviser.problems ?? this.compileAll(statements);
  }

  severityOf(problem: PlacedProblem): Finding['severity'] {
    return this.isUnread(problem) || this.adviser.mayPass?.(problem) ? 'warning' : 'error';
  }

  wordingOf(problem: PlacedProblem): Wording {
    const { reason } = problem;
    const fault = this.adviser.messageOf?.(reason) ?? (typeof reason === 'string' ? reason : reason.message);
    if (this.isUnread(problem)) return { message: `${fault}, but after a jump, where it is never read` };
    const statement = this.basic.places.statementAt(problem.place) as Statement;
    const suspect = this.suspectOf(problem, statement);
    const cause =
      reason === 'undefinedLine'
        ? this.missingLine(suspect)
        : (this.foreignWord(suspect) ?? this.adviser.explain?.(problem) ?? this.reservedName(suspect));
    if (cause) return { ...cause, message: `${fault}: ${cause.message}` };
    const repair = this.repairs.suggest(suspect);
    return { message: fault, suggestion: repair ?? this.usage(problem, statement) };
  }

  private compileAll(statements: Survey['statements']): PlacedProblem[] {
    let leftLine: number | undefined;
    return statements.flatMap(([place, statement]) => {
      if (statement.keyword === 'ELSE') leftLine = undefined;
      if (place.line === leftLine) this.unreachable.add(place);
      if (LEAVING.includes(statement.keyword)) leftLine = place.line;
      return this.adviser.admits?.(statement) === false ? [] : problemsAt(this.basic, place, statement);
    });
  }

  /** Whether the original never reached the fault: it follows a jump, as in `GOSUB 900 DRAW THE BOARD`. */
  private isUnread(problem: PlacedProblem): boolean {
    if (this.adviser.problems) return false;
    if (this.unreachable.has(problem.place)) return true;
    const statement = this.basic.places.statementAt(problem.place) as Statement;
    const [word, line] = statement.lexemes.filter(({ offset }) => offset < problem.offset).slice(-2);
    if (problem.reason !== 'syntax' || line?.kind !== 'number' || !JUMPING.test(word.text)) return false;
    const { text, fault } = this.suspectOf(problem, statement);
    return text[fault - 1] === ' ';
  }

  private reservedName({ text, start, end }: Suspect): Wording | undefined {
    const code = text.slice(start, end).replace(/"[^"]*"?/g, '""');
    const names = code.toUpperCase().matchAll(/^([A-Z]+)(?= *=)|\b([A-Z]+)[$%]/g);
    const word = [...names].find(
      ([name, bare, stem]) => this.words.has(bare ?? stem) && (bare || !this.words.has(name)),
    );
    return word && { message: `${word[1] ?? word[2]} is a keyword, and cannot be a name` };
  }

  private suspectOf({ place, offset }: PlacedProblem, statement: Statement): Suspect {
    const { origin, indexes } = this.maps[place.line];
    return {
      text: origin.typed,
      start: indexes[startOf(statement)],
      end: indexes[statement.end],
      fault: indexes[offset],
    };
  }

  private missingLine({ text, fault }: Suspect): Wording | undefined {
    const [, target] = /^\s*([\w.]+)/.exec(text.slice(fault).replace(/^(\d+).*/s, '$1')) ?? [];
    if (!target) return undefined;
    if (/\D/.test(target)) return { message: `there is no ${target} that can be reached from here` };
    const distance = (number: string): number => Math.abs(Number(number) - Number(target));
    const numbers = this.guesses++ < MOST_GUESSES ? this.basic.program.lines.flatMap(({ number }) => number ?? []) : [];
    const nearest = nearMisses(target, numbers.map(String)).sort((a, b) => distance(a) - distance(b));
    return { message: `there is no line ${target}`, suggestion: nearest[0] && `did you mean ${nearest[0]}?` };
  }

  private foreignWord({ text, start, end, fault }: Suspect): Wording | undefined {
    const code = text.slice(start, end).replace(/"[^"]*"?/g, (string) => ' '.repeat(string.length));
    for (const { 0: written, index } of code.matchAll(/[A-Z]{2,}\$?(?![A-Z$]|\s*=)/gi)) {
      const word = written.toUpperCase();
      const isAtFault = index === 0 || (fault >= start + index && fault <= start + index + word.length + 1);
      const others = isAtFault && !this.words.has(word) ? dialectsWith(word, this.dialects) : [];
      if (others.length === 0) continue;
      return {
        message: `${word} is a keyword of ${titlesOf(others)}, not of ${this.dialect.title}`,
        suggestion: `if the program is for ${others[0].title}, use --dialect ${others[0].name}`,
      };
    }
    return undefined;
  }

  private usage({ reason }: PlacedProblem, { keyword = '', lexemes, operands }: Statement): string | undefined {
    const isWritten = operands.length < lexemes.length && (reason === 'syntax' || reason === 'missingOperand');
    const entry = isWritten ? this.basic.language.statements.get(keyword) : undefined;
    return entry && `it is written ${entry.syntax}`;
  }
}
