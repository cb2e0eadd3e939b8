import type { Setting } from '../../../../grammar/pc-events.ts';
import type { Place } from '../../../core/places.ts';

/** One event that a program can trap, with the three flags that GW-BASIC kept for each. */
export class Trap {
  handler: Place | undefined = undefined;
  isOn = false;
  /** By STOP, or while its handler runs. An event is remembered until it is over. */
  isStopped = false;
  isRequested = false;

  /** Whether its handler is to run before the next statement. */
  get isReady(): boolean {
    return this.isRequested && !this.isStopped && this.handler !== undefined;
  }

  set(setting: Setting): void {
    this.isStopped = setting === 'STOP';
    if (setting !== 'STOP') this.isOn = setting === 'ON';
    if (setting === 'OFF') this.isRequested = false;
  }

  request(): void {
    this.isRequested ||= this.isOn;
  }
}
