/** What a computer offers a debugger. Looking changes nothing that a program could notice. */
import type { Failure } from './computer.ts';

export interface SourceLine {
  /** Names the line for a breakpoint: its number or address. A line that never runs may have none. */
  readonly id?: number;
  /** Shown before the text, where the text does not say which line it is. */
  readonly margin?: string;
  readonly text: string;
}

/** A statement: an index into the source, and the characters that it covers there. */
export interface Position {
  readonly line: number;
  readonly from: number;
  readonly to: number;
}

/** A variable, element, field or register. */
export interface Datum {
  readonly name: string;
  readonly value: string;
  readonly parts?: Data;
}

/** Each is worked out when it is asked for, since an array may have thousands. */
export interface Data {
  readonly length: number;
  at(index: number): Datum | undefined;
}

export interface MemoryImage {
  /** The address of the first byte. */
  readonly start: number;
  readonly bytes: Uint8Array;
  /** The address to look at first. */
  readonly home: number;
}

export interface Glyph {
  readonly code: number;
  readonly address: number;
  readonly width: number;
  /** One to a line of dots, whose rightmost is bit 0. */
  readonly rows: Uint8Array;
}

/** A statement that is about to run. */
export interface Arrival {
  /** The id of its line, if it is the first there. */
  readonly lineId: number | undefined;
  /** A remark or a blank, which is not worth a step. */
  readonly isEmpty: boolean;
}

/** What a trace saw of one statement, at one depth of calls. */
export interface Visit {
  readonly point: number;
  readonly depth: number;
  /** The points that came next at that depth. */
  readonly followers: ReadonlySet<number>;
  /** It looked for a key every time. */
  readonly isPoll: boolean;
}

/** The debugger or a trace, as a computer sees it. */
export interface Supervisor {
  /** It is also asked about commands that were typed at the prompt. */
  readonly seesCommands?: boolean;
  /** True ends the slice, with the statement still to run. It is asked again when the next slice starts. */
  stopsAt(arrival: Arrival): boolean;
  /** An error has ended the program, and the prompt may follow. */
  noteFailure(failure: Failure): void;
}

/**
 * Works out what is typed into a debugger, where the program stands. That may change the machine, as RND does, so it is
 * done through `Session`, which puts the machine back. Each method throws an InputError for text that it cannot use.
 */
export interface Evaluator {
  show(expression: string): string;
  isTrue(expression: string): boolean;
  /** Carries out an assignment such as `A = 5`. */
  assign(assignment: string): void;
}

export interface Inspector {
  readonly evaluator: Evaluator;
  /** How many subroutines and procedures have been entered and not left. */
  readonly depth: number;
  /** A number for the statement that is next. */
  readonly point: number;
  /** With none, the computer runs as if there were no debugger. */
  supervise(supervisor: Supervisor | undefined): void;
  source(): readonly SourceLine[];
  /** The statement that is running, is next, or has failed. */
  position(): Position | undefined;
  variables(): Data;
  /** The open loops and calls, the innermost first. */
  stack(): string[];
  memory(): MemoryImage;
  /** Whether only a key could take the program away from the statements that it has just visited. */
  isClosed(visits: readonly Visit[]): boolean;
  /** The values of the variables that its unfinished loops name. */
  counters?(visits: readonly Visit[]): Map<string, number>;
  /** The characters that the program has redefined, where a machine allows that. */
  glyphs?(): Glyph[];
}
