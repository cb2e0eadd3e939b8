/** The sixteen-key pad. It has no buffer: a program sees only the keys that are down when it looks. */
import { STICK_KEYS } from '#base/controls.ts';
import { BREAK_KEY, type Key, type Keyboard, type KeyEvent } from '#base/keyboard.ts';
import { KEY_MOVES, NO_STEERING } from './steering.ts';

const TAP_SECONDS = 0.1;
/** Long enough for a program that looks only every third frame to see the key go up. */
const GAP_SECONDS = 0.05;

const ANY_KEYS: readonly Key[] = [' ', 'Enter'];
/** F, which is not a number and is far from the keys that games steer with. */
const ANY_KEY_DIGIT = 0xf;

export const PAD = '123C456D789EA0BF';
export const PLACES = '1234QWERASDFZXCV';
/** Stands for a press that means nothing, since the pad has no X. */
const DEAD_KEY: Key = 'X';

/** The pad's key in the same place as a key of the block from 1234 down to ZXCV. */
export function keyInPlaceOf(key: Key): Key {
  const place = key.length === 1 ? PLACES.indexOf(key.toUpperCase()) : -1;
  return PAD[place] ?? (digitOf(key) === undefined ? key : DEAD_KEY);
}

function digitOf(key: Key): number | undefined {
  return /^[\da-f]$/i.test(key) ? parseInt(key, 16) : undefined;
}

/** The digit that FX0A gives for a key. Space and Enter answer a wait for any key. */
function answerOf(key: Key): number | undefined {
  return ANY_KEYS.includes(key) ? ANY_KEY_DIGIT : digitOf(key);
}

/** Whether `key` needs a gap after it, because the next is the same key of the pad or is not yet known. */
function runsInto(key: Key, next: KeyEvent | undefined): boolean {
  return next === undefined || ('key' in next && answerOf(next.key) === answerOf(key));
}

/** A script's plain keys wait in a buffer until they are read. The pad has none, so each becomes a short press. */
export function asTaps(events: readonly KeyEvent[]): KeyEvent[] {
  return events.flatMap((event, index): KeyEvent[] => {
    if (event.kind !== 'key') return [event];
    const tap: KeyEvent = { kind: 'hold', key: event.key, seconds: TAP_SECONDS };
    return runsInto(event.key, events.at(index + 1)) ? [tap, { kind: 'wait', seconds: GAP_SECONDS }] : [tap];
  });
}

export class Keypad {
  steering = NO_STEERING;
  private down: Key[] = [];
  /** What the keys that are down stand for, to a program that polls. */
  private digits: number[] = [];
  /** The digit that FX0A has seen go down. */
  private answer: number | undefined;
  /** How often each of the stick's switches had been pressed at the last scan. */
  private readonly stickPresses = new Map<Key, number>();

  constructor(private readonly keyboard: Keyboard) {}

  get isBreakDown(): boolean {
    return this.down.includes(BREAK_KEY);
  }

  /** Whether no key is down, and none is on its way. */
  get isDeserted(): boolean {
    return this.down.length === 0 && this.keyboard.isEmpty;
  }

  /** Called once a frame. However short a press is, it lasts until the next scan. */
  scan(): void {
    const { keyboard } = this;
    const down = (this.down = keyboard.down);
    for (let key = keyboard.peek(); key !== undefined; key = keyboard.peek()) {
      down.push(key);
      keyboard.take();
    }
    this.scanStick();
    this.digits = down.flatMap((key) => this.steeredBy(key) ?? digitOf(key) ?? []);
  }

  isDown(digit: number): boolean {
    this.look();
    return this.digits.includes(digit);
  }

  /** The digit that finishes the FX0A at an address, once there is one. */
  takeAnswer(address: number, waitsForRelease: boolean): number | undefined {
    this.look();
    let { answer } = this;
    let isHeld = false;
    for (const key of this.down) {
      const digit = this.answerTo(key, address);
      answer ??= digit;
      isHeld ||= digit !== undefined && digit === answer;
    }
    this.answer = waitsForRelease && isHeld ? answer : undefined;
    return this.answer === undefined ? answer : undefined;
  }

  private scanStick(): void {
    const { controls } = this.keyboard;
    for (const [name, key] of STICK_KEYS) {
      const { presses } = controls.usageOf(name);
      if (controls.isDown(name) || presses > (this.stickPresses.get(name) ?? 0)) this.down.push(key);
      this.stickPresses.set(name, presses);
    }
  }

  private steeredBy(key: Key): number | undefined {
    const move = KEY_MOVES.get(key);
    return move && this.steering.digits[move];
  }

  private answerTo(key: Key, address: number): number | undefined {
    const move = KEY_MOVES.get(key);
    const isAnswer = move && this.steering.answers.get(address)?.includes(move);
    return (isAnswer ? this.steeredBy(key) : undefined) ?? answerOf(key);
  }

  private look(): void {
    if (this.down.length === 0) this.keyboard.noteMiss();
  }
}
