import type { Place } from '#engine/program/places.ts';
import type { Setting } from '#grammar/pc-events.ts';

/** One event that a program can trap, with the three flags that GW-BASIC kept for each. */
export class Trap {
  handler: Place | undefined = undefined;
  isOn = false;
  /** By STOP, or while its handler runs. An event is remembered until it is over. */
  isStopped = false;
  /** The cycle at which the interpreter noticed the event that is waiting. */
  noticedAt: number | undefined = undefined;
  private isRequested = false;

  /** Whether its handler is to run as soon as it may. */
  get isReady(): boolean {
    return this.isRequested && !this.isStopped && this.handler !== undefined;
  }

  set(setting: Setting): void {
    this.isStopped = setting === 'STOP';
    if (setting !== 'STOP') this.isOn = setting === 'ON';
    if (setting === 'OFF') this.forget();
  }

  request(): void {
    this.isRequested ||= this.isOn;
  }

  notice(cycles: number): void {
    if (this.isRequested) this.noticedAt ??= cycles;
  }

  forget(): void {
    this.isRequested = false;
    this.noticedAt = undefined;
  }
}
