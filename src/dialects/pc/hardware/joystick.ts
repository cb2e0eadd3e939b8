/**
 * The game port, with one joystick in it. The cursor keys and Space work it too, for a person who has no other.
 * It leans all the way or not at all.
 */
import type { Clock } from '#base/clock.ts';
import { STICK_KEYS, type StickSwitch } from '#base/controls.ts';
import type { Keyboard } from '#base/keyboard.ts';
import type { Bus } from './bus.ts';

const GAME_PORT = 0x201;
/** What STICK gives: QBasic's help says 1 to 200. */
const [LOWEST, CENTRE, HIGHEST] = [1, 100, 200];
/** A write starts a timer for each axis, which runs for longer the further the stick leans right or down. */
const SHORTEST_PULSE_SECONDS = 24e-6;
const PULSE_SECONDS_IN_UNIT = 5.5e-6;
const SECOND_STICK_BITS = 0b1100_1100;

const AXES: readonly (readonly [less: StickSwitch, more: StickSwitch])[] = [
  ['StickLeft', 'StickRight'],
  ['StickUp', 'StickDown'],
];
const TRIGGERS: readonly StickSwitch[] = ['StickFire', 'StickFire2'];

export class Joystick {
  private firedAt = -Infinity;
  private spacePresses = 0;
  private wasSpaceDown = false;

  constructor(
    private readonly keyboard: Keyboard,
    private readonly clock: Clock,
    bus: Bus,
  ) {
    bus.mapPorts(GAME_PORT, 1, { read: () => this.port, write: () => (this.firedAt = clock.cycles) });
  }

  /** Across is 0 and down is 1. The axes of the second stick, which is not there, give 0. */
  axis(number: number): number {
    if (number >= AXES.length) return 0;
    const less = this.isClosed(AXES[number][0]);
    const more = this.isClosed(AXES[number][1]);
    return less === more ? CENTRE : less ? LOWEST : HIGHEST;
  }

  /** The first button is 0, and the second 1. */
  isDown(trigger: number): boolean {
    return this.isClosed(TRIGGERS[trigger]);
  }

  /** How often a button has been pressed. Space counts only if it was down at some time when this was asked. */
  pressesOf(trigger: number): number {
    const isSpaceDown = this.keyboard.isDown(' ');
    if (isSpaceDown && !this.wasSpaceDown) this.spacePresses++;
    this.wasSpaceDown = isSpaceDown;
    return this.keyboard.controls.usageOf(TRIGGERS[trigger]).presses + (trigger === 0 ? this.spacePresses : 0);
  }

  /** The low bits are the timers that are still running, and the high bits the buttons that are up. */
  get port(): number {
    const seconds = (this.clock.cycles - this.firedAt) / this.clock.hertz - SHORTEST_PULSE_SECONDS;
    const bitsOf = (number: number): number =>
      (+(seconds < this.axis(number) * PULSE_SECONDS_IN_UNIT) | (+!this.isDown(number) << 4)) << number;
    return SECOND_STICK_BITS | bitsOf(0) | bitsOf(1);
  }

  /** A program that keeps finding a switch open is waiting for input. */
  private isClosed(name: StickSwitch): boolean {
    const { keyboard } = this;
    const isClosed = keyboard.controls.isDown(name) || keyboard.isDown(STICK_KEYS.get(name) ?? name);
    if (!isClosed) keyboard.noteMiss();
    return isClosed;
  }
}
