import type { Clock } from '#base/clock.ts';
import { fail } from '#base/errors.ts';
import type { Stop } from '../computer.ts';
import type { ProgramChange } from '../environment.ts';
import type { LineStore } from '../program/line-store.ts';
import { Place, type Places } from '../program/places.ts';
import type { Part } from './part.ts';
import type { PlainTask, Task, Wait } from './task.ts';

/**
 * Where a program is, and where it goes next. Compiled code, keywords and parts all steer through it, and the
 * `Scheduler` acts on what they ask for. It is final: a dialect adds parts to it, and nothing extends it.
 */
export class Runtime {
  /** The id of the place that is running, or is next to run. Compiled code keeps it. */
  at: number;
  /** The temporaries and tasks of a statement that can block. A call from inside one must save them. */
  readonly held: unknown[] = [];
  /** Where CONT goes. */
  continuation: Place | undefined = undefined;
  isAtPrompt = true;
  /** What the task that has blocked is waiting for. */
  wait: Wait | undefined = undefined;
  /** Whether that task is a generator, whose state no snapshot can reach. */
  waitsInGenerator = false;
  /**
   * What optimised code has just caught, for the scheduler to deal with. To throw it again would be slow, and V8 never
   * optimises a function that is only ever left by a throw.
   */
  caught: unknown = undefined;
  /** The newest first, so that a part is cleared before those that it is built on. */
  readonly parts: Part[] = [];
  /** Those that have a `service`. They are visited after every trapped error, so the rest are left out. */
  readonly serviced: Part[] = [];

  /** What a keyword asked for. They take effect when its statement is over. */
  private pendingJump: Place | undefined = undefined;
  private pendingStop: Stop | undefined = undefined;

  constructor(
    private readonly clock: Clock,
    private readonly program: LineStore,
    private readonly places: Places,
    private readonly onProgramChange?: (change: ProgramChange) => void,
  ) {
    this.at = places.start.id;
  }

  get place(): Place {
    return this.places.all[this.at];
  }

  get isInDirectMode(): boolean {
    return this.isAtPrompt || this.place.isDirect;
  }

  /** Undefined in a direct command. */
  get lineNumber(): number | undefined {
    return this.isInDirectMode ? undefined : this.program.numberAt(this.place.line);
  }

  get hasRequest(): boolean {
    return this.pendingJump !== undefined || this.pendingStop !== undefined;
  }

  add<Added extends Part>(part: Added): Added {
    this.parts.unshift(part);
    if (part.service) this.serviced.unshift(part);
    return part;
  }

  /** What RUN does. */
  start(): void {
    const entry = this.parts.map((part) => part.start?.()).find(Boolean);
    this.clear();
    this.goTo(entry || this.places.start);
  }

  /** What CLEAR does. */
  clear(): void {
    this.continuation = undefined;
    for (const part of this.parts) part.clear?.();
  }

  /** Throws compiled code away. It is safe at any time: running code leaves before its next statement. */
  invalidateCode(): void {
    for (const part of this.parts) part.invalidateCode?.();
  }

  /** `Semantics.pace` has changed. Running code leaves before its next statement. */
  paceChanged(): void {
    for (const part of this.parts) part.paceChanged?.();
  }

  /** A POKE has changed the program's bytes. It goes on from the same place. */
  programPoked(): void {
    this.places.forgetStatements();
    this.invalidateCode();
  }

  /** The lines have new numbers. The variables stay. */
  programRenumbered(): void {
    this.onProgramChange?.({ isReplaced: false, isByHand: this.isInDirectMode });
    this.programPoked();
  }

  /** Lines were typed, merged or deleted. */
  programEdited(): void {
    this.startAfresh(false);
  }

  /** NEW or a load has put another program in the place of the last. */
  programReplaced(): void {
    this.startAfresh(true);
  }

  /** Jumps when this statement is over. A keyword that writes its own code uses the compiler's faster `jump`. */
  goTo(place: Place): void {
    this.pendingJump = place;
    this.clock.interrupt();
  }

  /** Goes back to the prompt when this statement is over. */
  halt(stop: Stop = { kind: 'ended' }): void {
    this.pendingStop = stop;
    this.clock.interrupt();
  }

  /** Halts so that CONT goes on from a place: by default, from the next statement. */
  pause(continuation: Place = this.places.after(this.place)): void {
    if (!continuation.isDirect) this.continuation = continuation;
    this.halt();
  }

  /** What END does. */
  end(): void {
    for (const part of this.parts) part.end?.();
    this.pause();
  }

  /** What CONT does. */
  resume(): void {
    this.goTo(this.continuation ?? fail('cannotContinue'));
  }

  /** Compiled code calls this when it runs out of lines. */
  reachEnd(): void {
    for (const part of this.parts) part.reachEnd?.();
    this.pause(this.place);
  }

  /** Runs a held task until it blocks, and gives whether it is done. Its result then takes its place. */
  advance(slot: number): boolean {
    const task = this.held[slot] as Task<unknown> | PlainTask<unknown>;
    const progress = task.next();
    if (progress.done) this.held[slot] = progress.value;
    else this.block(progress.value, !('isPlainData' in task && task.isPlainData));
    return progress.done === true;
  }

  block(wait: Wait, isInGenerator: boolean): void {
    this.wait = wait;
    this.waitsInGenerator = isInGenerator;
  }

  /** An error has cut the statement short, so what it asked for will not happen. */
  dropRequest(): void {
    this.pendingJump = this.pendingStop = undefined;
  }

  /** Carries out `goTo` or `halt`, and gives the reason for a halt. */
  obeyRequest(): Stop | undefined {
    const { pendingJump, pendingStop } = this;
    if (!this.hasRequest) return undefined;
    this.dropRequest();
    this.wait = undefined;
    const next = pendingStop
      ? (this.parts.find((part) => 'divert' in part)?.divert?.(pendingStop) ?? pendingStop)
      : pendingJump;
    this.isAtPrompt = !(next instanceof Place);
    if (!(next instanceof Place)) return next;
    this.at = next.id;
    next.heat++;
    return undefined;
  }

  private startAfresh(isReplaced: boolean): void {
    this.onProgramChange?.({ isReplaced, isByHand: this.isInDirectMode });
    this.programPoked();
    this.clear();
    for (const part of this.parts) part.programEdited?.();
  }
}
