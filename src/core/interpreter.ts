import { toListing } from '../machines/charset.ts';
import type { Clock } from '../machines/clock.ts';
import type { Machine } from '../machines/machine.ts';
import type { Compiler } from './compiler.ts';
import type { Computer, Environment, ProgramFile, Stop } from './dialect.ts';
import { BasicError, Break, fail } from './errors.ts';
import type { Inspector } from './inspector.ts';
import type { Language, Statement } from './language.ts';
import type { Bytes, Line, LineStore } from './line-store.ts';
import { Places, type Place } from './places.ts';
import { CodeCache } from './regions/cache.ts';
import type { Stack } from './stack.ts';
import type { Stepper } from './stepper.ts';
import type { Task, Wait } from './task.ts';
import type { Semantics } from './values.ts';
import type { Variables } from './variables.ts';

/** The scheduler that every BASIC runs on. A dialect extends it with its screen, errors and prompt. */
export abstract class Interpreter<
  Hardware extends Machine = Machine,
  Store extends LineStore = LineStore,
> implements Computer {
  readonly clock: Clock;
  readonly places: Places;
  readonly code: CodeCache;
  /** The id of the place that is running, or is next to run. Compiled code keeps it. */
  at = 0;
  /** The values and tasks of a statement that can block. A call from inside one must save them. */
  readonly held: unknown[] = [];
  /** Where CONT goes. */
  continuation: Place | undefined = undefined;
  /** Runs the code while a debugger is open. */
  stepper: Stepper | undefined = undefined;

  abstract readonly semantics: Semantics;
  abstract readonly variables: Variables;
  abstract readonly stack: Stack;

  private mode: 'prompt' | 'program' = 'prompt';
  private promptTask: Task<Bytes> | undefined = undefined;
  /** The lines as they were when the prompt first came after a load or a save. */
  private savedLines: readonly Line[] | undefined = undefined;
  private wait: Wait | undefined = undefined;
  /** What a keyword asked for. They take effect when its statement is over. */
  private pendingJump: Place | undefined = undefined;
  private pendingStop: Stop | undefined = undefined;

  constructor(
    readonly language: Language,
    readonly machine: Hardware,
    readonly program: Store,
    readonly environment: Environment,
  ) {
    this.clock = machine.clock;
    this.places = new Places(program, (tokens, offset) => this.readStatement(tokens, offset));
    this.code = new CodeCache(this);
    this.at = this.places.start.id;
  }

  abstract load(file: ProgramFile): void;

  abstract inspect(): Inspector;

  abstract toUnicode(text: Bytes): string;

  /** Adds what every statement costs, and any code that goes before it. */
  abstract beginStatement(compiler: Compiler): void;

  /** Says Ready, stores numbered lines, and gives the tokens of the first direct command. */
  protected abstract prompt(): Task<Bytes>;

  /** Prints the error as the original did, and gives those words. */
  protected abstract printError(error: BasicError): string;

  protected abstract printBreak(): void;

  get isAtPrompt(): boolean {
    return this.mode === 'prompt';
  }

  get isInDirectMode(): boolean {
    return this.isAtPrompt || this.place.isDirect;
  }

  get hasUnsavedProgram(): boolean {
    const { lines } = this.program;
    const saved = this.savedLines ?? lines;
    const differs = ({ number, tokens }: Line, index: number): boolean =>
      number !== saved[index].number || tokens !== saved[index].tokens;
    return lines.length > 0 && (lines.length !== saved.length || lines.some(differs));
  }

  get idleUntil(): number | undefined {
    return this.wait && Math.min(this.wait.until, this.machine.keyboard.nextChangeAt);
  }

  get place(): Place {
    return this.places.all[this.at];
  }

  /** Undefined in a direct command. Past the end of the program, it is still the last line's. */
  get lineNumber(): number | undefined {
    return this.isInDirectMode ? undefined : (this.places.lineOf(this.place) ?? this.program.lines.at(-1))?.number;
  }

  listing(): string[] {
    return this.program.lines.map((line) => toListing(this.program.sourceOf(line), this.machine.charset));
  }

  start(): void {
    this.clear();
    this.goTo(this.places.start);
  }

  close(): void {}

  run(): Stop {
    const { clock } = this;
    for (;;) {
      const stop = this.settle();
      if (stop) return stop;
      if (clock.cycles >= clock.horizon) return { kind: 'outOfTime' };
      try {
        this.proceed();
        // Ctrl+C may have come while a statement was getting ready to sleep.
        if (this.wait?.forKey === false && this.machine.keyboard.takeBreak()) throw new Break();
      } catch (problem) {
        this.recover(problem);
      }
      if (!this.idle()) return { kind: 'waiting' };
    }
  }

  /** What CLEAR does. Dialects add their own state. */
  clear(): void {
    this.variables.clear();
    this.stack.cutAt(0);
    this.continuation = undefined;
  }

  /** The program's bytes were changed under it, by a POKE. It goes on from the same place. */
  programPoked(): void {
    this.places.forgetStatements();
    this.code.flush();
  }

  /** The variables stay. */
  programRenumbered(): void {
    this.environment.onProgramChange?.({ isReplaced: false, isByHand: this.isInDirectMode });
    this.programPoked();
  }

  /** Lines were typed, merged or deleted. NEW and loading replace them all. */
  programEdited(isReplaced: boolean = false): void {
    this.environment.onProgramChange?.({ isReplaced, isByHand: this.isInDirectMode });
    this.programPoked();
    this.clear();
  }

  /** The program was loaded from a file, or saved in one. */
  programFiled(): void {
    this.savedLines = undefined;
  }

  /** For keywords that write no code of their own. Others use the compiler's jumps, which are faster. */
  goTo(place: Place): void {
    this.pendingJump = place;
    this.clock.interrupt();
  }

  /** Goes back to the prompt when this statement is over. */
  halt(stop: Stop = { kind: 'ended' }): void {
    this.pendingStop = stop;
    this.clock.interrupt();
  }

  /** Halts so that CONT goes on with the next statement. */
  end(): void {
    this.rememberForCont(this.places.after(this.place));
    this.halt();
  }

  stop(): void {
    this.printBreak();
    this.end();
  }

  resume(): void {
    this.goTo(this.continuation ?? fail('cannotContinue'));
  }

  /** Compiled code calls this when it runs out of lines. */
  reachEnd(): void {
    this.rememberForCont(this.place);
    this.halt();
  }

  /** Compiled code calls this to move a held task on. When it is done, its result takes its place. */
  advance(slot: number): boolean {
    const { held } = this;
    const progress = (held[slot] as Task<unknown>).next();
    if (progress.done) held[slot] = progress.value;
    else this.wait = progress.value;
    return progress.done === true;
  }

  /** Turns the cost that the compiler added up into clock cycles. It must give a whole number. */
  priceOf(cost: number): number {
    return Math.round(cost);
  }

  protected readStatement(tokens: Bytes, offset: number): Statement {
    return this.language.read(tokens, offset);
  }

  /** When `serviceEvents` next has something to do. */
  protected get nextEventAt(): number {
    return Infinity;
  }

  /** Runs between statements, whenever the clock is due: the home of timers and event traps. */
  protected serviceEvents(): void {}

  /** Gives the handler that the program set for errors, if it has one. */
  protected trap?(error: BasicError): Place | undefined;

  private rememberForCont(place: Place): void {
    if (!place.isDirect) this.continuation = place;
  }

  private settle(): Stop | undefined {
    const { pendingJump, pendingStop } = this;
    this.pendingJump = this.pendingStop = undefined;
    if (pendingStop) {
      this.stepper?.noteStop(pendingStop);
      this.enter('prompt');
    } else if (pendingJump) {
      this.enter('program');
      this.at = pendingJump.id;
    }
    return pendingStop;
  }

  private enter(mode: 'prompt' | 'program'): void {
    this.mode = mode;
    this.promptTask = this.wait = undefined;
  }

  private proceed(): void {
    const { clock, machine } = this;
    const readsKeys = this.isAtPrompt || this.wait?.forKey;
    this.wait = undefined;
    clock.due = Math.min(clock.horizon, machine.keyboard.nextChangeAt);
    if (!readsKeys && machine.keyboard.takeBreak()) throw new Break();
    if (this.isAtPrompt) return this.converse();
    this.serviceEvents();
    if (this.pendingJump || this.pendingStop) return;
    clock.wakeAt(this.nextEventAt);
    (this.stepper ?? this.code).run();
  }

  private converse(): void {
    this.savedLines ??= this.program.lines;
    this.promptTask ??= this.prompt();
    const progress = this.promptTask.next();
    if (progress.done) {
      this.code.flush();
      this.goTo(this.places.setDirectLine(progress.value));
    } else this.wait = progress.value;
  }

  /** Lets time pass until the task may have something to do. False if it never will. */
  private idle(): boolean {
    const { clock, idleUntil: wakeAt = 0 } = this;
    if (wakeAt === Infinity) return false;
    clock.cycles = Math.max(clock.cycles, Math.min(wakeAt, clock.horizon));
    return true;
  }

  private recover(problem: unknown): void {
    this.pendingJump = this.pendingStop = undefined;
    if (problem instanceof Break) {
      this.printBreak();
      this.rememberForCont(this.places.startOfStatement(this.place));
      return this.halt();
    }
    if (!(problem instanceof BasicError)) throw problem;
    const handler = this.trap?.(problem);
    if (handler) return this.goTo(handler);
    const failure = { line: this.lineNumber, statement: this.statementText(), message: this.printError(problem) };
    this.continuation = undefined;
    this.halt({ kind: 'failed', failure });
  }

  private statementText(): string | undefined {
    const statement = this.places.statementAt(this.place);
    const line = this.places.lineOf(this.place);
    if (this.isAtPrompt || !statement || !line) return undefined;
    return this.toUnicode(this.program.detokenise(line.tokens.slice(statement.offset, statement.end))).trim();
  }
}
