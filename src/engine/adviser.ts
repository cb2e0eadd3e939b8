/** Looking at a program without running it. */
import type { Problem } from './compile/compiler.ts';
import type { PlacedProblem } from './compile/dry-compile.ts';
import type { ProgramFile } from './computer.ts';
import type { Statement } from './program/language.ts';
import type { Bytes } from './program/line-store.ts';
import type { Place } from './program/places.ts';

export type Severity = 'error' | 'warning';

/** Something to say about a byte of a stored line. */
export interface Remark {
  /** An index into the line store. */
  readonly line: number;
  readonly offset: number;
  readonly message: string;
  readonly suggestion?: string;
}

/** What a dialect knows about its own programs' faults, beyond what its compiler finds. */
export interface Adviser {
  messageOf(reason: Problem['reason']): string;
  /** A text file's numbered lines in its own order: each as it was tokenised, and as the file has it. */
  rowsOf?(file: ProgramFile): readonly { number: number; row: number; typed: Bytes; source: string }[];
  /** Where a line stood in its file, in a dialect whose lines need no numbers. */
  originOf?(line: number): { readonly row: number; readonly text: Bytes };
  /** Present where the original checked the whole program itself. */
  problems?(): readonly PlacedProblem[];
  /** Hears of each statement before it is compiled, in the order of the text. */
  meet?(statement: Statement): void;
  /** Whether the original passed over a statement without reading it. */
  skips?(statement: Statement): boolean;
  /** Whether running the program may take the problem away. */
  mayPass?(problem: PlacedProblem): boolean;
  /** The cause of a problem, if it is peculiar to the dialect. */
  explain?(problem: PlacedProblem): Pick<Remark, 'message' | 'suggestion'> | undefined;
  /** What a statement needs that typein lacks. */
  lacking?(place: Place, statement: Statement, isFaulty: boolean): string | undefined;
  /** @param typedLength How many keys it takes to type a line. */
  warnings?(typedLength: (line: number) => number): Remark[];
}
