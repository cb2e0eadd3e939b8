/**
 * BASIC's way into machine code, and machine code's way back in: the handlers that a program has hooked to the timer,
 * the keyboard or the mouse. A handler runs between two statements or two instructions, on a stack of its own.
 */
import type { Part } from '#engine/runtime/part.ts';
import type { PlainTask, Wait } from '#engine/runtime/task.ts';
import { DATA_SEGMENT } from '../basic/segment.ts';
import type { FarPointer } from '../hardware/vectors.ts';
import { Interrupts, KEYBOARD_INTERRUPT, TICK_INTERRUPT, TIMER_INTERRUPT } from './interrupts.ts';
import { Processor } from './processor.ts';
import { give, type Named, type Parts } from './service.ts';

/** The 1,632 bytes of BASIC's segment that are the stack of machine code. Both BASICs leave them free. */
export const STACK = { bottom: 0x700, top: 0xd60 };
const AT_CALL = { ds: DATA_SEGMENT, es: DATA_SEGMENT, ss: DATA_SEGMENT, sp: STACK.top };
/** A handler's stack is where DOS would be. */
const AT_INTERRUPT = { ...AT_CALL, ss: 0x100, sp: 0x1000 };
const HOOKS = [TIMER_INTERRUPT, TICK_INTERRUPT, KEYBOARD_INTERRUPT];
/** How often the keys and the mouse are looked at, for a handler. */
const POLL_SECONDS = 0.01;

/** A call of a routine, with words on the stack; or the number of an interrupt. */
export interface Entry {
  readonly target: FarPointer | number;
  readonly pushed?: readonly number[];
  readonly registers?: Partial<Named>;
}

/** One call from BASIC. The processor has all of its state, so a checkpoint can be taken at any time. */
export class Call<Result> implements PlainTask<Result> {
  readonly isPlainData = true;

  constructor(
    private readonly parts: Parts,
    private readonly processor: Processor,
    private readonly finish: (registers: Named) => Result,
  ) {}

  next(): IteratorResult<Wait, Result> {
    const wait = this.processor.run(this.parts.clock);
    return wait ? { done: false, value: wait } : { done: true, value: this.finish(this.processor.registers) };
  }

  /** For a caller that cannot wait. */
  runUnbroken(): Result {
    this.processor.runUnbroken();
    return this.finish(this.processor.registers);
  }
}

export class MachineCode implements Part {
  /** The offsets that DEF USR has given, by digit. */
  readonly userRoutines = new Map<number, number>();
  /** They are made when they are first needed. The second processor stands for the first while it is interrupted. */
  private made: { readonly interrupts: Interrupts; readonly main: Processor; readonly handling: Processor } | undefined;
  private tickAt = Infinity;
  private pollAt = Infinity;

  constructor(private readonly parts: Parts) {}

  get dueAt(): number {
    return Math.min(this.tickAt, this.pollAt);
  }

  /** Whether a call from BASIC is carrying out instructions at this very moment. */
  get isExecuting(): boolean {
    return this.made?.main.isExecuting ?? false;
  }

  /** @param finish Takes the results, once the code has come back. */
  call<Result>(entry: Entry, finish: (registers: Named) => Result): Call<Result> {
    const { main } = this.processors;
    this.enter(main, AT_CALL, entry);
    return new Call(this.parts, main, finish);
  }

  service(): void {
    const { clock, runtime, machine } = this.parts;
    const { vectors, timer } = machine;
    const isTickDue = clock.cycles >= this.tickAt;
    const isPollDue = clock.cycles >= this.pollAt;
    const tick = [TIMER_INTERRUPT, TICK_INTERRUPT].find((type) => vectors.isHooked(type));
    const hasKeyHandler = vectors.isHooked(KEYBOARD_INTERRUPT);
    const isRunning = !runtime.isInDirectMode && vectors.isSettled;
    machine.keys.port.isDriven = hasKeyHandler && !runtime.isInDirectMode;

    if (isRunning && isTickDue && tick !== undefined) this.handle({ target: tick });
    if (isRunning && isPollDue) this.poll();
    // The next is counted from now, so that even a handler that is slower than its timer lets the program go on.
    const isPolled = hasKeyHandler || this.made?.interrupts.mouse.handler !== undefined;
    if (tick === undefined) this.tickAt = Infinity;
    else if (isTickDue || this.tickAt === Infinity) this.tickAt = timer.tickAfter(clock.cycles);
    if (!isPolled) this.pollAt = Infinity;
    else if (isPollDue || this.pollAt === Infinity) this.pollAt = clock.cycles + clock.cyclesIn(POLL_SECONDS);
  }

  /** The last program's handlers and handles went with its variables. */
  start(): void {
    this.unhook();
    this.close();
  }

  close(): void {
    this.made?.interrupts.files.closeAll();
  }

  private get processors(): NonNullable<MachineCode['made']> {
    if (this.made) return this.made;
    const interrupts = new Interrupts(this.parts);
    const [main, handling] = [new Processor(this.parts, interrupts), new Processor(this.parts, interrupts)];
    return (this.made = { interrupts, main, handling });
  }

  private enter(processor: Processor, usual: Partial<Named>, { target, pushed = [], registers }: Entry): void {
    processor.prepare(usual);
    if (registers) give(processor.registers, registers);
    for (const word of pushed) processor.cpu.push(word);
    if (typeof target === 'number') processor.cpu.interrupt(target);
    else processor.call(target);
  }

  private poll(): void {
    const { port } = this.parts.machine.keys;
    const { mouse } = this.processors.interrupts;
    if (port.isDriven && port.advance()) this.handle({ target: KEYBOARD_INTERRUPT });
    const registers = mouse.handler && mouse.takeEvents();
    if (mouse.handler && registers) this.handle({ target: mouse.handler, registers });
  }

  /** A handler that fails would fail again at once, so all are taken away. */
  private handle(entry: Entry): void {
    const { handling } = this.processors;
    this.enter(handling, AT_INTERRUPT, entry);
    try {
      handling.runUnbroken();
    } catch (problem) {
      this.unhook();
      throw problem;
    }
  }

  private unhook(): void {
    for (const type of HOOKS) this.parts.machine.vectors.restore(type);
    if (this.made) this.made.interrupts.mouse.handler = undefined;
  }
}
