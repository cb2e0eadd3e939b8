/** What a dialect offers a session, and what it is given in return. */
import type { Disk } from '#base/disk.ts';
import type { Key, KeyEvent } from '#base/keyboard.ts';
import type { Machine } from '#base/machine.ts';
import { OPAQUE } from '#base/snapshot.ts';
import type { CodePage } from '#dialects/pc/hardware/charset.ts';
import type { Cpu } from '#dialects/pc/hardware/model.ts';
import type { Inspector } from './inspector.ts';
import type { Language } from './program/language.ts';

/** Far above any real program: QBasic itself could load about 160 KB. */
export const LARGEST_PROGRAM_MB = 8;

export interface ProgramFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** What GW-BASIC's /F and /S switches raised. */
export interface FileLimits {
  readonly files?: number;
  readonly recordLength?: number;
}

export interface ProgramChange {
  /** NEW or a load has put another program in the place of the last. */
  readonly isReplaced: boolean;
  /** It was done at the prompt, and not by a running program. */
  readonly isByHand: boolean;
}

/** All that a computer knows of the world outside it. */
export interface Environment {
  readonly [OPAQUE]: true;
  readonly disk: Disk;
  /** What the computer's calendar shows at the start: milliseconds from 1970, read as UTC. */
  readonly startTime: number;
  readonly seed: number;
  /** How fast a PC is, if not as fast as its dialect's usual one. */
  readonly cpu?: Cpu;
  readonly fileLimits?: FileLimits;
  readonly codePage?: CodePage;
  readonly onHotCode?: () => void;
  readonly onProgramChange?: (change: ProgramChange) => void;
  /** Receives the generated JavaScript, a region at a time. */
  readonly dumpCode?: (text: string) => void;
  /** Text as the program prints it: Unicode with `\n`, and no other control code. */
  print(text: string): void;
  /** Bytes sent to the printer, one to a character. */
  printer(bytes: string): void;
  /** One line of typein's own, about something that the original would not explain. */
  notice(message: string): void;
  /** A notice that something was not saved, which the program cannot deal with. The run is then a failure. */
  writeFailed(message: string): void;
  /** The lines of a loaded listing's file that are no part of its program, in Unicode. */
  prose?(lines: readonly string[]): void;
  /** Names something that the program needs and typein lacks. */
  unsupported(what: string): void;
}

/** A fault that was found without running the program. */
export interface SourceFault {
  readonly message: string;
  /** In the file, counted from 1. */
  readonly line: number;
  readonly column: number;
  /** The whole line, in Unicode. */
  readonly source: string;
}

export interface Failure {
  /** As the original printed it. */
  readonly message: string;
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

export interface Dialect {
  /** What `--dialect` calls it. */
  readonly name: string;
  /** What people call it. */
  readonly title: string;
  /** Absent for a machine with no BASIC, which also has no prompt. */
  readonly language?: Language;
  /** @param language One made from the dialect's own, to use in its place. */
  boot(environment: Environment, language?: Language): Computer;
  /** Rewrites scripted keys for a machine that watches keys instead of reading them. */
  adaptKeys?(events: readonly KeyEvent[]): KeyEvent[];
  /** The machine's key that stands where a person has pressed this one. */
  adaptPress?(key: Key): Key;
}
