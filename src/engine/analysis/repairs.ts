/** Guesses at a typing mistake: tries small changes to a line, and keeps the first that compiles better. */
import { problemsAt } from '../compile/dry-compile.ts';
import type { Interpreter } from '../interpreter.ts';
import { headOf } from '../program/source-map.ts';
import { LOOK_ALIKES, nearMisses } from './spelling.ts';

/** No machine took a longer line, and each guess reads all of it. */
const LONGEST_LINE = 300;
/** Enough for some 30 slips. A file with more is not a mistyped listing, and is not worth the wait. */
const MOST_TRIALS = 1500;
/** Listing the changes for a line takes about as long as so many trials. */
const TRIALS_PER_SEARCH = 30;
const LONGEST_KEYWORD = 10;
/** What is wrong with a line even when it stands alone. */
const OWN_FAULTS: readonly unknown[] = ['syntax', 'missingOperand', 'typeMismatch', 'undefinedLine'];
const MARKS: Readonly<Partial<Record<string, string>>> = { ';': ':,', ':': ';,', '.': ',', ',': ';', '-': '=' };
const MISSING_MARKS = ['"', ')', '(', '$', ':', ',', ';', '='];

/** To the text of a line. */
export interface Change {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly suggestion: string;
}

/** A part of a line's text, and where in it the fault was met. */
export interface Suspect {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly fault: number;
}

const nearestFirst = (indexes: number[], fault: number): number[] =>
  indexes.sort((a, b) => Math.abs(a - fault) - Math.abs(b - fault));

function* misspellings({ text }: Suspect, indexes: readonly number[], words: ReadonlySet<string>): Generator<Change> {
  for (let length = LONGEST_KEYWORD; length >= 2; length--) {
    for (const start of indexes) {
      const typed = text.slice(start, start + length);
      const upper = typed.toUpperCase();
      if (typed.length < length || !/^(?:[A-Z]|[01][A-Z])[A-Z\d$]*$/.test(upper) || words.has(upper)) continue;
      // Nearly any two letters are one slip from a short keyword.
      const isTelling = (word: string): boolean => Math.max(word.length, length) > 3 || word.length + length === 6;
      const around = text.slice(Math.max(0, start - 1), start + length + 1).toUpperCase();
      const inLetters = upper.replaceAll('0', 'O').replaceAll('1', 'I');
      for (const word of words.has(inLetters) ? [inLetters] : nearMisses(upper, words).filter(isTelling)) {
        if (around.includes(word)) continue;
        yield { start, end: start + length, text: word, suggestion: `did you mean ${word}, not ${typed}?` };
      }
    }
  }
}

/** Misspellings of a whole word. They are tried before those inside a run of letters. */
function* misspeltWords({ text, start, end }: Suspect, words: ReadonlySet<string>): Generator<Change> {
  for (const { 0: typed, index } of text.slice(start, end).matchAll(/[A-Z][A-Z\d]{2,}\$?/gi)) {
    const upper = typed.toUpperCase();
    const isCrammed = (word: string): boolean => upper.startsWith(word) && upper.at(-1) !== word.at(-1);
    for (const word of words.has(upper) ? [] : nearMisses(upper, words).filter((each) => !isCrammed(each))) {
      const suggestion = `did you mean ${word}, not ${typed}?`;
      yield { start: start + index, end: start + index + typed.length, text: word, suggestion };
    }
  }
}

function* misreadDigits({ text, start, end }: Suspect): Generator<Change> {
  for (const { 0: typed, index } of text.slice(0, end).matchAll(/[\dOolISBZ]{2,}/g)) {
    // In a crammed line, the first letters may be the end of a keyword.
    for (let skipped = typed.length - 2; skipped >= 0; skipped--) {
      const written = typed.slice(skipped);
      const digits = written.replace(/\D/g, (letter) => LOOK_ALIKES[letter]?.[0] ?? letter);
      const at = index + skipped;
      const isWhole = !/\d/.test(text.charAt(at - 1)) && /\d|l/.test(written);
      if (!isWhole || digits === written || index + typed.length < start) continue;
      const letter = /\D/.exec(written)?.[0] ?? '';
      const suggestion = `did you mean ${digits}? ${written} has the letter ${letter} for the digit ${LOOK_ALIKES[letter]?.[0]}`;
      yield { start: at, end: at + written.length, text: digits, suggestion };
    }
  }
}

function* changesTo(suspect: Suspect, words: ReadonlySet<string>): Generator<Change> {
  const { text, start, end, fault } = suspect;
  const all = Array.from({ length: end - start + 1 }, (_, index) => start + index);
  const indexes = nearestFirst(all, fault);
  yield* misspeltWords(suspect, words);
  yield* misreadDigits(suspect);
  yield* misspellings(suspect, indexes, words);
  for (const at of indexes) {
    for (const mark of MARKS[text[at]] ?? '') {
      yield { start: at, end: at + 1, text: mark, suggestion: `should the "${text[at]}" be a "${mark}"?` };
    }
  }
  const isUnbalanced = (mark: string): boolean =>
    mark === '"' ? text.split('"').length % 2 === 0 : text.split('(').length !== text.split(')').length;
  for (const mark of MISSING_MARKS.filter((each) => !'"()'.includes(each) || isUnbalanced(each))) {
    const suggestion = mark === '"' ? 'is a quote missing?' : `is a "${mark}" missing?`;
    for (const at of '"()$'.includes(mark) ? indexes : [fault]) yield { start: at, end: at, text: mark, suggestion };
  }
}

export class Repairs {
  private trials = 0;

  constructor(
    private readonly basic: Interpreter,
    private readonly words: ReadonlySet<string>,
  ) {}

  /** @param spared Parts of the text that are surely as they were meant. */
  suggest(suspect: Suspect, spared: readonly Pick<Change, 'start' | 'end'>[]): Change | undefined {
    const { text } = suspect;
    if (text.length > LONGEST_LINE || this.trials >= MOST_TRIALS) return undefined;
    const before = this.compile(text);
    if (before.faults === 0) return undefined;
    this.trials += TRIALS_PER_SEARCH;
    for (const change of changesTo(suspect, this.words)) {
      if (spared.some(({ start, end }) => change.start <= end && change.end > start)) continue;
      const { faults, statements } = this.compile(text.slice(0, change.start) + change.text + text.slice(change.end));
      // Joining two bad statements leaves fewer faults too, so a change that does so must leave none.
      if (faults < (statements < before.statements ? 1 : before.faults)) return change;
    }
    return undefined;
  }

  /** Compiles a line as a direct command, which leaves the program as it is. */
  private compile(text: string): { faults: number; statements: number } {
    const { places, program } = this.basic;
    this.trials++;
    const statements = [...places.from(places.setDirectLine(program.tokenise(text.slice(headOf(text)))))];
    const problems = statements.flatMap(([place, statement]) => problemsAt(this.basic, place, statement));
    return {
      faults: problems.filter(({ reason }) => OWN_FAULTS.includes(reason)).length,
      statements: statements.length,
    };
  }
}
