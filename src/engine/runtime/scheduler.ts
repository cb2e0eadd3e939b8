import { BasicError, Break } from '#base/errors.ts';
import type { Stop } from '../computer.ts';
import type { Interpreter } from '../interpreter.ts';
import type { Bytes } from '../program/line-store.ts';
import type { Task } from './task.ts';

/** What runs statements: the code cache, or a debugger's stepper around it. */
export interface Executor {
  /** Runs until the clock is due or a keyword blocks. */
  run(): void;
  /** Hears that a program is about to go back to the prompt. */
  noteStop?(stop: Stop, isInDirectMode: boolean): void;
}

/** Shares machine time among the program, the prompt and the parts, and deals with errors and Ctrl+C. */
export class Scheduler {
  private replTask: Task<Bytes> | undefined = undefined;

  constructor(private readonly basic: Omit<Interpreter, 'language' | 'semantics' | 'variables' | 'stack'>) {}

  /** While a task is blocked: the cycle at which it may next have something to do. */
  get idleUntil(): number | undefined {
    const { runtime, machine } = this.basic;
    return runtime.wait && Math.min(runtime.wait.until, machine.keyboard.nextChangeAt);
  }

  /** Runs until the clock reaches its horizon, or there is another reason to stop. */
  run(executor: Executor): Stop {
    const { clock, runtime, machine } = this.basic;
    for (;;) {
      const { isInDirectMode, hasRequest } = runtime;
      if (hasRequest) this.replTask = undefined;
      const stop = runtime.obeyRequest();
      if (stop) {
        executor.noteStop?.(stop, isInDirectMode);
        return stop;
      }
      if (clock.cycles >= clock.horizon) return { kind: 'outOfTime' };
      try {
        this.proceed(executor);
        // Ctrl+C may have come while a statement was getting ready to sleep.
        if (runtime.wait?.forKey === false && machine.keyboard.takeBreak()) throw new Break();
      } catch (problem) {
        runtime.caught = problem;
      }
      if (runtime.caught !== undefined) this.recover(runtime.caught);
      if (!this.idle()) return { kind: 'waiting' };
    }
  }

  private proceed(executor: Executor): void {
    const { clock, runtime, machine } = this.basic;
    const readsKeys = runtime.isAtPrompt || runtime.wait?.forKey;
    runtime.wait = undefined;
    clock.due = Math.min(clock.horizon, machine.keyboard.nextChangeAt);
    if (!readsKeys && machine.keyboard.takeBreak()) throw new Break();
    if (runtime.isAtPrompt) return this.runRepl();
    for (const part of runtime.serviced) part.service?.();
    if (runtime.hasRequest) return;
    for (const { dueAt } of runtime.serviced) if (dueAt !== undefined) clock.wakeAt(dueAt);
    executor.run();
  }

  private runRepl(): void {
    const { runtime, program, places, repl } = this.basic;
    program.beginEditing();
    this.replTask ??= repl.readCommand();
    const progress = this.replTask.next();
    if (!progress.done) return runtime.block(progress.value, true);
    runtime.invalidateCode();
    runtime.goTo(places.setDirectLine(progress.value));
  }

  /** Lets time pass until the blocked task may have something to do. False if it never will. */
  private idle(): boolean {
    const { clock } = this.basic;
    const { idleUntil: wakeAt = 0 } = this;
    if (wakeAt === Infinity) return false;
    clock.cycles = Math.max(clock.cycles, Math.min(wakeAt, clock.horizon));
    return true;
  }

  private recover(problem: unknown): void {
    const { runtime, places, reporter } = this.basic;
    runtime.caught = undefined;
    runtime.dropRequest();
    if (problem instanceof Break) {
      reporter.printBreak('Ctrl+C');
      return runtime.pause(places.startOfStatement(runtime.place));
    }
    if (!(problem instanceof BasicError)) throw problem;
    const handler = reporter.trap?.(problem);
    if (handler) return runtime.goTo(handler);
    const [line, statement] = [runtime.lineNumber, this.statementText()];
    const { file } = places.lineOf(runtime.place) ?? {};
    const message = reporter.printError(problem);
    runtime.continuation = undefined;
    runtime.halt({ kind: 'failed', failure: { file, line, statement, message } });
  }

  private statementText(): string | undefined {
    const { runtime, places, toUnicode } = this.basic;
    const { isAtPrompt, place } = runtime;
    return isAtPrompt || !places.lineOf(place) ? undefined : toUnicode(places.textAt(place)).trim();
  }
}
