import { toListing } from '#base/charset.ts';
import type { Machine } from '#base/machine.ts';
import { OPAQUE } from '#base/snapshot.ts';
import type { Computer, ProgramFile, SourceFault, Stop } from './computer.ts';
import type { Inspector, Supervisor } from './inspector.ts';
import type { Interpreter } from './interpreter.ts';
import { Scheduler } from './runtime/scheduler.ts';
import { Stepper } from './runtime/stepper.ts';
import { CodeCache } from './tiers/cache.ts';

/** What only its dialect can do with an interpreter. */
export interface Services<Basic extends Interpreter> {
  load(basic: Basic, file: ProgramFile): void;
  inspect(computer: BasicComputer<Basic>): Inspector;
  faults?: (basic: Basic) => readonly SourceFault[];
  memory?: (basic: Basic) => Uint8Array;
}

/** A BASIC as a session sees it: an interpreter's parts, with a scheduler and a code cache to run them. */
export class BasicComputer<Basic extends Interpreter = Interpreter> implements Computer {
  readonly machine: Machine;
  readonly code: CodeCache;
  readonly memory: (() => Uint8Array) | undefined;
  private readonly scheduler: Scheduler;
  /** A debugger stays open when the computer goes back in time. */
  private readonly debugging: { [OPAQUE]: true; stepper?: Stepper } = { [OPAQUE]: true };

  constructor(
    readonly basic: Basic,
    private readonly services: Services<Basic>,
  ) {
    const { memory } = services;
    this.machine = basic.machine;
    this.code = basic.runtime.add(new CodeCache(basic));
    this.memory = memory && (() => memory(basic));
    this.scheduler = new Scheduler(basic);
  }

  get isAtPrompt(): boolean {
    return this.basic.runtime.isAtPrompt;
  }

  get isInDirectMode(): boolean {
    return this.basic.runtime.isInDirectMode;
  }

  get hasUnsavedProgram(): boolean {
    return this.basic.program.isUnsaved;
  }

  get idleUntil(): number | undefined {
    return this.scheduler.idleUntil;
  }

  get isPlainData(): boolean {
    const { wait, waitsInGenerator } = this.basic.runtime;
    return !wait || !waitsInGenerator;
  }

  load(file: ProgramFile): void {
    this.services.load(this.basic, file);
  }

  listing(): string[] {
    const { program, machine } = this.basic;
    return program.ownLines.map((line) => toListing(program.sourceOf(line), machine.charset));
  }

  faults(): readonly SourceFault[] {
    return this.services.faults?.(this.basic) ?? [];
  }

  start(): void {
    this.basic.runtime.start();
  }

  run(): Stop {
    return this.scheduler.run(this.debugging.stepper ?? this.code);
  }

  restored(): void {
    this.basic.runtime.invalidateCode();
  }

  close(): void {
    for (const part of this.basic.runtime.parts) part.close?.();
  }

  inspect(): Inspector {
    return this.services.inspect(this);
  }

  /** @param idOfLine Names a line for a breakpoint, given its index. */
  supervise(supervisor: Supervisor | undefined, idOfLine: (index: number) => number): void {
    this.debugging.stepper = supervisor && new Stepper(this.basic, this.code, supervisor, idOfLine);
  }
}

/** Undefined for a machine that has no BASIC. */
export const interpreterOf = (computer: Computer): Interpreter | undefined =>
  computer instanceof BasicComputer ? (computer as BasicComputer).basic : undefined;
