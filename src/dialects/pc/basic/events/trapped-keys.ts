/** The numbers by which ON KEY knows the keys. */
import { fail } from '#base/errors.ts';
import type { Key } from '#base/keyboard.ts';
import { modifiersOf, scanCodeOf } from '#dialects/pc/hardware/key-codes.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Setting } from '#grammar/pc-events.ts';
import type { PcBasic } from '../basic.ts';

export interface KeyNumbers {
  /** From number 1. Those from 15 to `lastDefined` are the program's to define. */
  readonly fixed: readonly Key[];
  readonly lastDefined: number;
  /** Any that come later still. */
  readonly extra: Readonly<Partial<Record<number, Key>>>;
  /** Whether KEY(0) means them all. Otherwise it does nothing. */
  readonly zeroIsAll?: boolean;
}

const functionKeys = (count: number): Key[] => Array.from({ length: count }, (_, index) => `F${index + 1}`);
const FIRST_DEFINED = 15;
const EITHER_SHIFT = 0x03;
const CTRL_AND_ALT = 0x0c;
const ARROWS = ['Up', 'Left', 'Right', 'Down'];

export const GW_BASIC_KEYS: KeyNumbers = { fixed: [...functionKeys(10), ...ARROWS], lastDefined: 20, extra: {} };
export const TANDY_KEYS: KeyNumbers = { ...GW_BASIC_KEYS, fixed: [...functionKeys(12), ...ARROWS] };
export const QBASIC_KEYS: KeyNumbers = {
  ...GW_BASIC_KEYS,
  lastDefined: 25,
  extra: { 30: 'F11', 31: 'F12' },
  zeroIsAll: true,
};

function allNumbers({ lastDefined, extra }: KeyNumbers): number[] {
  return [...Array.from({ length: lastDefined }, (_, index) => index + 1), ...Object.keys(extra).map(Number)];
}

export function checkKeyNumber({ traits: { keyNumbers } }: PcBasic, number: number): number {
  return (number >= 1 && number <= keyNumbers.lastDefined) || number in keyNumbers.extra
    ? number
    : fail('illegalQuantity');
}

export function setKeyTrap(basic: PcBasic, number: number, setting: Setting): void {
  const { events } = basic;
  const { keyNumbers } = basic.traits;
  if (number !== 0) events.set('KEY', setting, checkKeyNumber(basic, number));
  else if (keyNumbers.zeroIsAll) for (const each of allNumbers(keyNumbers)) events.set('KEY', setting, each);
}

/** A definition is the BIOS's shift flags and a scan code. The flags of the lock keys are passed over. */
function fits(key: Key, definition: Bytes): boolean {
  const shifting = (flags: number): number => (flags & CTRL_AND_ALT) | (flags & EITHER_SHIFT ? EITHER_SHIFT : 0);
  const [flags, scanCode] = [definition.charCodeAt(0), definition.charCodeAt(1)];
  return scanCode !== 0 && scanCode === scanCodeOf(key) && shifting(flags) === shifting(modifiersOf(key));
}

/** Every number that a key answers to, in the order in which they are tried. */
export function keyNumbersOf(key: Key, keyNumbers: KeyNumbers, definedKeys: ReadonlyMap<number, Bytes>): number[] {
  const { fixed, extra, lastDefined } = keyNumbers;
  return allNumbers(keyNumbers).filter((number) => {
    const definition = number >= FIRST_DEFINED && number <= lastDefined ? definedKeys.get(number) : undefined;
    return definition ? fits(key, definition) : (fixed.at(number - 1) ?? extra[number]) === key;
  });
}
