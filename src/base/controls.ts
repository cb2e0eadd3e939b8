/**
 * What a person holds or points with, and which types nothing: Shift, Ctrl and Alt by themselves, a joystick, and a
 * mouse. Each switch has a key's name and is pressed as a key is, so scripts, cues and rewind treat both alike.
 * The stick is digital, and there is only one.
 */
import type { Clock } from './clock.ts';

export const MODIFIERS = ['Shift', 'Ctrl', 'Alt'] as const;
const STICK = ['StickUp', 'StickDown', 'StickLeft', 'StickRight', 'StickFire', 'StickFire2'] as const;
const MOUSE_BUTTONS = ['MouseLeft', 'MouseRight', 'MouseMiddle'] as const;

export type StickSwitch = (typeof STICK)[number];
export type MouseButton = (typeof MOUSE_BUTTONS)[number];
export type Switch = (typeof MODIFIERS)[number] | StickSwitch | MouseButton;

export const SWITCHES: readonly Switch[] = [...MODIFIERS, ...STICK, ...MOUSE_BUTTONS];

export const isSwitch = (key: string): key is Switch => SWITCHES.includes(key as Switch);

/** Where a machine lets keys and the stick stand for each other, the key of each switch. */
export const STICK_KEYS: ReadonlyMap<StickSwitch, string> = new Map([
  ['StickUp', 'Up'],
  ['StickDown', 'Down'],
  ['StickLeft', 'Left'],
  ['StickRight', 'Right'],
  ['StickFire', ' '],
]);

/** A dot of the machine's picture, counted from 0 at the top left. */
export interface Dot {
  readonly x: number;
  readonly y: number;
}

/** What has been done to a switch since the start. A machine compares the counts, so that it misses no short press. */
export interface Usage {
  readonly presses: number;
  readonly releases: number;
  /** Where the pointer was at the last press, and at the last release. */
  readonly pressDot: Dot | undefined;
  readonly releaseDot: Dot | undefined;
}

interface Press {
  readonly count: number;
  readonly dot: Dot | undefined;
  endsAt: number;
  /** It follows the pointer until the press ends. */
  endDot: Dot | undefined;
}

export class Controls {
  /** Undefined until the pointer first moves. Each move makes a new object. */
  pointer: Dot | undefined = undefined;
  /** Each switch's latest press. */
  private readonly presses = new Map<Switch, Press>();

  constructor(private readonly clock: Clock) {}

  /** The next cycle at which a switch comes up, or Infinity. */
  get nextReleaseAt(): number {
    let next = Infinity;
    for (const { endsAt } of this.presses.values()) if (endsAt > this.clock.cycles) next = Math.min(next, endsAt);
    return next;
  }

  isDown(name: Switch): boolean {
    return (this.presses.get(name)?.endsAt ?? 0) > this.clock.cycles;
  }

  usageOf(name: Switch): Usage {
    const { count = 0, dot, endDot } = this.presses.get(name) ?? {};
    return { presses: count, releases: count - Number(this.isDown(name)), pressDot: dot, releaseDot: endDot };
  }

  /** Holds a switch from one cycle until another. Pressing one that is already down only keeps it there. */
  press(name: Switch, at: number, endsAt: number): void {
    const last = this.presses.get(name);
    if (last && last.endsAt > at) last.endsAt = endsAt;
    else this.presses.set(name, { count: (last?.count ?? 0) + 1, dot: this.pointer, endsAt, endDot: this.pointer });
  }

  release(name: Switch): void {
    const press = this.presses.get(name);
    if (press) press.endsAt = Math.min(press.endsAt, this.clock.cycles);
  }

  point({ x, y }: Dot, at: number): void {
    this.pointer = { x, y };
    for (const press of this.presses.values()) if (press.endsAt > at) press.endDot = this.pointer;
  }
}
