/**
 * An interpreter is a record of parts, which a dialect's `boot` puts together. The record has no behaviour of its own.
 * Keywords take the parts that they need from it, and each part is given only those that it is built on.
 */
import type { Clock } from '#base/clock.ts';
import type { BasicError } from '#base/errors.ts';
import type { Machine } from '#base/machine.ts';
import type { Semantics } from './compile/values.ts';
import type { Environment } from './environment.ts';
import type { Language } from './program/language.ts';
import type { Bytes, LineStore } from './program/line-store.ts';
import { Places, type Place, type StatementReader } from './program/places.ts';
import { Runtime } from './runtime/runtime.ts';
import type { Stack } from './runtime/stack.ts';
import type { Task } from './runtime/task.ts';
import type { Variables } from './runtime/variables.ts';

/** The parts that the engine makes. */
export interface CoreParts<Hardware extends Machine = Machine, Store extends LineStore = LineStore> {
  readonly language: Language;
  readonly environment: Environment;
  readonly machine: Hardware;
  readonly clock: Clock;
  readonly program: Store;
  readonly places: Places;
  readonly runtime: Runtime;
}

/** The prompt, at which lines are typed. */
export interface Repl {
  /** Says Ready, stores numbered lines, and gives the tokens of the first direct command. */
  readCommand(): Task<Bytes>;
}

/** What a dialect does when an error or a break stops a program. */
export interface Reporter {
  /** Gives the handler that the program set for errors, if it has one. */
  trap?(error: BasicError): Place | undefined;
  /** Prints the error as the original did, and gives those words. */
  printError(error: BasicError): string;
  printBreak(cause: 'STOP' | 'Ctrl+C'): void;
}

/** With the parts that every dialect must add. */
export interface Interpreter<Hardware extends Machine = Machine, Store extends LineStore = LineStore> extends CoreParts<
  Hardware,
  Store
> {
  readonly semantics: Semantics;
  readonly variables: Variables;
  readonly stack: Stack;
  readonly repl: Repl;
  readonly reporter: Reporter;
  readonly toUnicode: (text: Bytes) => string;
}

/** @param read For a dialect in which what a statement is depends on the rest of the program. */
export function coreParts<Hardware extends Machine, Store extends LineStore>(
  language: Language,
  environment: Environment,
  machine: Hardware,
  program: Store,
  read: StatementReader = (tokens, offset) => language.read(tokens, offset),
): CoreParts<Hardware, Store> {
  const { clock } = machine;
  const places = new Places(program, read);
  return {
    language,
    environment,
    machine,
    clock,
    program,
    places,
    runtime: new Runtime(clock, program, places, environment.onProgramChange),
  };
}
