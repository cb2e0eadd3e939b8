/** What a dialect boots, and a session runs. */
import type { Machine } from '#base/machine.ts';
import type { Inspector } from './inspector.ts';
import type { SourceRange } from './program/source-map.ts';

/** Far above any real program: QBasic itself could load about 160 KB. */
export const LARGEST_PROGRAM_MB = 8;

export interface ProgramFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A fault that was found without running the program. */
export interface SourceFault extends Omit<SourceRange, 'endColumn'> {
  readonly message: string;
  /** Absent if it is in the program's own file. */
  readonly file?: string;
}

export interface Failure {
  /** As the original printed it. */
  readonly message: string;
  /** The file that the line is in, unless that is the program's own. */
  readonly file?: string;
  /** The line's number; absent for a direct command. */
  readonly line?: number;
  /** The statement as LIST would show it, in Unicode. */
  readonly statement?: string;
  /** All that kept the program from starting, if that is how it failed. */
  readonly faults?: readonly SourceFault[];
}

/** Why a computer stopped running. */
export type Stop =
  | { readonly kind: 'outOfTime' }
  /** Blocked on the keyboard, with no key on its way. */
  | { readonly kind: 'waiting' }
  /** Running on opens the prompt, unless `isFinal`, as after SYSTEM. */
  | { readonly kind: 'ended'; readonly isFinal?: boolean }
  | { readonly kind: 'failed'; readonly failure: Failure };

/** A machine with a language in it. Until `start` is called, running it opens the prompt. */
export interface Computer {
  readonly machine: Machine;
  /** What it has become for the loaded program, where that says more than the dialect's title. */
  readonly title?: string;
  /** What else works the loaded program's pad, for the status bar: the keys, and what they do. */
  readonly padHints?: readonly (readonly [keys: string, action: string])[];
  readonly isAtPrompt: boolean;
  /** At the prompt, or carrying out a command that was typed there. */
  readonly isInDirectMode?: boolean;
  /** Whether leaving would lose lines that no file has. */
  readonly hasUnsavedProgram?: boolean;
  /** While it is blocked: the cycle at which it may next have something to do. */
  readonly idleUntil?: number;
  /** Whether a `Snapshot` of it would be whole. It would not be while a generator is alive. */
  readonly isPlainData: boolean;
  /** A snapshot of it has been restored. */
  restored?(): void;
  /** @throws InputError when the file is not a program. */
  load(file: ProgramFile): void;
  /** The loaded program as lines of Unicode text. */
  listing(): string[];
  /** What would keep the loaded program from starting, where the original checked it first. */
  faults?(): readonly SourceFault[];
  /** Starts the loaded program, as RUN does. */
  start(): void;
  /** Runs until the clock reaches its horizon, or there is another reason to stop. */
  run(): Stop;
  /** Closes open files. */
  close(): void;
  /** The whole address space, where the machine has one that programs know. */
  memory?(): Uint8Array;
  /** Opens it to a debugger. */
  inspect(): Inspector;
}
