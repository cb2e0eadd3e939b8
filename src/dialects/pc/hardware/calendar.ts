/** The time of day, which the BIOS counted in ticks of its timer, and DOS's date. */
import type { Clock } from '#base/clock.ts';
import type { Bus } from './bus.ts';

export const SECONDS_IN_DAY = 86400;
/** About 18.2. */
const TICKS_IN_SECOND = 0x1800b0 / SECONDS_IN_DAY;

const TICK_COUNT_ADDRESS = 0x46c;
const TICK_COUNT_BYTES = 4;

export interface CalendarDate {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

export const twoDigits = (value: number): string => `${value}`.padStart(2, '0');

/** DOS's calendar runs from 1980 to 2099. */
export const isDosYear = (year: number): boolean => year >= 1980 && year <= 2099;

function dateAt(milliseconds: number): CalendarDate {
  const date = new Date(milliseconds);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

/** The cycle of the timer's latest tick at or before a cycle, or of one so many ticks later. */
export function tickAt({ hertz }: Clock, cycles: number, later: number = 0): number {
  const tickCycles = hertz / TICKS_IN_SECOND;
  return Math.ceil((Math.floor(cycles / tickCycles) + later) * tickCycles);
}

export class Calendar {
  private firstDate: CalendarDate;
  /** The seconds from the start of `firstDate` to machine time 0. */
  private origin: number;

  /** @param isTicking Whether the time moves in the timer's steps of 55 ms. */
  constructor(
    private readonly clock: Clock,
    bus: Bus,
    startTime: number,
    private readonly isTicking: boolean,
  ) {
    this.firstDate = dateAt(startTime);
    this.origin = (startTime / 1000) % SECONDS_IN_DAY;
    bus.mapMemory(TICK_COUNT_ADDRESS, TICK_COUNT_BYTES, {
      read: (offset) => (this.ticks >>> (8 * offset)) & 0xff,
      write: (offset, byte) => {
        const ticks = (this.ticks & ~(0xff << (8 * offset))) | (byte << (8 * offset));
        this.seconds = ((ticks >>> 0) / TICKS_IN_SECOND) % SECONDS_IN_DAY;
      },
    });
  }

  /** Since midnight. DOS told them to a hundredth. */
  get seconds(): number {
    const seconds = this.sinceMidnight;
    return this.isTicking ? Math.floor(seconds * 100 + 1e-6) / 100 : seconds;
  }

  set seconds(seconds: number) {
    this.firstDate = this.date;
    this.origin = seconds - this.elapsed;
  }

  get time(): [hours: number, minutes: number, seconds: number] {
    const seconds = Math.floor(this.seconds);
    return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  }

  /** A day that the month lacks, such as 30 February, stands until midnight. */
  get date(): CalendarDate {
    const { year, month, day } = this.firstDate;
    return this.days === 0 ? this.firstDate : dateAt(Date.UTC(year, month - 1, day + this.days));
  }

  set date(date: CalendarDate) {
    this.origin -= this.days * SECONDS_IN_DAY;
    this.firstDate = date;
  }

  private get ticks(): number {
    return Math.floor(this.sinceMidnight * TICKS_IN_SECOND + 1e-3);
  }

  /** The remainder of a fraction is slow to find, and TIMER is read in tight loops. */
  private get sinceMidnight(): number {
    const seconds = this.origin + this.elapsed;
    return seconds < SECONDS_IN_DAY ? seconds : seconds % SECONDS_IN_DAY;
  }

  private get days(): number {
    return Math.floor((this.origin + this.elapsed) / SECONDS_IN_DAY);
  }

  private get elapsed(): number {
    const { seconds } = this.clock;
    return this.isTicking ? Math.floor(seconds * TICKS_IN_SECOND) / TICKS_IN_SECOND : seconds;
  }
}
