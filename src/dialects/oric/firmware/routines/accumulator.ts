/**
 * The two reals that the ROM works on in page 0. Each is an exponent, four bytes of mantissa with their leading 1, and a
 * sign. The accumulator has a fifth byte of mantissa too, and USR and & find their argument and leave their result there.
 */
import { fromBytes, inRange, round, toBytes, twoTo } from '#numbers/oric-real.ts';

export const ACCUMULATOR = 0xd0;
export const OPERAND = 0xd8;
/** A whole number that was made from the accumulator ends here, and the address of a string's descriptor starts here. */
export const ACCUMULATOR_WORD = 0xd3;
/** 255 when the accumulator stands for a string, and 0 for a number. */
export const IS_STRING = 0x28;

const SIGN_OFFSET = 5;
const ROUNDING_BYTE = 0xdf;
/** From a stored exponent to the power of two that the rounding byte counts in. */
const ROUNDING_BIAS = 128 + 40;

export function readUnpacked(memory: Uint8Array, address: number): number {
  const [exponent, high, ...rest] = memory.subarray(address, address + SIGN_OFFSET);
  return fromBytes([exponent, (high & 0x7f) | (memory[address + SIGN_OFFSET] & 0x80), ...rest]);
}

/** Any bits past the 32nd are dropped. */
export function setUnpacked(memory: Uint8Array, address: number, value: number): void {
  memory.set(toBytes(0 - Math.abs(value)), address);
  memory[address + SIGN_OFFSET] = value < 0 ? 255 : 0;
}

export function readAccumulator(memory: Uint8Array): number {
  const stored = readUnpacked(memory, ACCUMULATOR);
  return stored + Math.sign(stored) * memory[ROUNDING_BYTE] * twoTo(memory[ACCUMULATOR] - ROUNDING_BIAS);
}

export function setAccumulator(memory: Uint8Array, value: number): void {
  setUnpacked(memory, ACCUMULATOR, value);
  memory[ROUNDING_BYTE] = (Math.abs(value) * twoTo(ROUNDING_BIAS - memory[ACCUMULATOR])) % 256;
  memory[IS_STRING] = 0;
}

/** The accumulator's value when its mantissa need not start with a 1. */
export function readUnnormalised(memory: Uint8Array): number {
  const bytes = [...memory.subarray(ACCUMULATOR + 1, ACCUMULATOR + SIGN_OFFSET), memory[ROUNDING_BYTE]];
  const size = bytes.reduce((mantissa, byte) => mantissa * 256 + byte) * twoTo(memory[ACCUMULATOR] - ROUNDING_BIAS);
  return inRange(memory[ACCUMULATOR + SIGN_OFFSET] & 0x80 ? -size : size);
}

/** Rounds the accumulator to the bits that can be stored, and gives it. */
export function roundAccumulator(memory: Uint8Array): number {
  const rounded = round(readAccumulator(memory));
  setAccumulator(memory, rounded);
  return rounded;
}

/** Puts a whole number in place of the mantissa, high byte first. */
export function setMantissa(memory: Uint8Array, whole: number): void {
  memory.set([whole >> 24, whole >> 16, whole >> 8, whole], ACCUMULATOR + 1);
}
