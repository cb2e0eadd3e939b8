/** Which of the pad's keys the cursor keys, Space and the joystick stand for. */
import type { Key } from '#base/keyboard.ts';

export type Move = 'up' | 'down' | 'left' | 'right' | 'fire';

export interface Steering {
  readonly digits: Readonly<Partial<Record<Move, number>>>;
  /** By an FX0A's address, the moves that it takes for their digits. Without `fire`, Space is only "any key" to it. */
  readonly answers: ReadonlyMap<number, readonly Move[]>;
}

export const NO_STEERING: Steering = { digits: {}, answers: new Map() };

export const KEY_MOVES: ReadonlyMap<Key, Move> = new Map([
  ['Up', 'up'],
  ['Down', 'down'],
  ['Left', 'left'],
  ['Right', 'right'],
  [' ', 'fire'],
]);
