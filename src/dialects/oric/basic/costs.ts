/**
 * What the parts of a statement cost in BASIC 1.1, in microseconds, timer interrupts included.
 * Each was measured on the ROM as the difference that it made to a loop of 200 rounds.
 */
import { digitAt } from '#numbers/oric-text.ts';
import type { Oric } from '../firmware/oric.ts';
import type { Version } from './version.ts';

export const COSTS = {
  statement: 260,
  line: 80,
  /** Each space or bracket that the ROM reads. */
  mark: 30,
  variable: 480,
  /** Each name that the search for a variable looks at. */
  passVariable: 41,
  /** Each byte that a false IF passes over. */
  skipByte: 20,
  /** Naming the counter in NEXT. */
  counter: 600,
  subscript: 2000,
  string: 400,
  toInteger: 420,
  fromInteger: 350,
  negate: 500,
  not: 1250,
  brackets: 450,
  /** Each byte of a string that is copied. */
  copyByte: 25,
  /** Each line number in an ON. */
  passEntry: 400,
  /** Turning an argument into a byte or an address. */
  toWhole: 450,
  findLine: 1000,
  /** Each line that the search passes, and what it adds if their numbers have the same high byte. */
  passLine: 80,
  passNearLine: 12,
  /** Each byte of a new array. */
  clearByte: 13,
  /** Each byte of the arrays, which move up to make room for a new variable. */
  moveByte: 19,
  readData: 1200,
  /** Each descriptor that the garbage collector looks at. */
  passString: 75,
};

export const OPERATOR_COSTS: Readonly<Partial<Record<string, number>>> = {
  '+': 800,
  '-': 850,
  '/': 3000,
  '^': 58_000,
  AND: 1700,
  OR: 1700,
};

export const COMPARISON_COST = 1150;

export const SHARED_KEYWORD_COSTS: Readonly<Record<string, number>> = {
  LET: 200,
  IF: 350,
  ON: 400,
  'DEF FN': 2000,
  FN: 1000,
  GOSUB: 300,
  RETURN: 150,
  LEN: 1150,
  ASC: 1050,
  CHR$: 1100,
  LEFT$: 1900,
  RIGHT$: 1900,
  MID$: 2400,
};

/** Reading and printing a number both move its point a place at a time. */
const TIMES_TEN = 500;
const TENTH = 3200;
/** Dividing is quicker when it comes out exactly, as for .5 and .25. */
const EXACT_TENTH = 2400;

const EXACT_FRACTIONS = ['5', '25', '75'];

function endOfDigits(text: string, start: number): number {
  let end = start;
  while (digitAt(text, end) >= 0) end++;
  return end;
}

/** The ROM read a number's digits anew each time, which is why listings keep 0 and 1 in variables. */
export function costOfLiteral(text: string): number {
  let start = 0;
  while (start < text.length && ' +-'.includes(text[start])) start++;
  if (text.startsWith('#', start)) return 300 + 200 * (/#\w*/.exec(text) as RegExpExecArray)[0].length;
  const point = endOfDigits(text, start);
  const end = text.startsWith('.', point) ? endOfDigits(text, point + 1) : point;
  let cost = 1100;
  for (let index = point > start ? start + 1 : start + 2; index < end; index++) {
    if (index !== point) cost += text[index] === '0' ? 1100 : 1400;
  }
  const power = end < text.length ? Number(/^E?([+-]?\d\d?)/.exec(text.slice(end))?.[1] ?? 0) : 0;
  const fraction = text.slice(point + 1, end);
  const places = power - fraction.length;
  if (places >= 0) return cost + TIMES_TEN * places;
  return cost - places * (EXACT_FRACTIONS.includes(fraction) ? EXACT_TENTH : TENTH);
}

/** Every real lies between the first and the last. */
const LARGEST_POWER = 39;
const POWERS_OF_TEN = Array.from({ length: 2 * LARGEST_POWER + 1 }, (_, index) => Number(`1e${index - LARGEST_POWER}`));

/** A number is first brought to nine whole digits, and a fraction starts by being multiplied by 1E9. */
export function costOfFormatting(value: number): number {
  if (value === 0) return 500;
  const digits = POWERS_OF_TEN.findIndex((power) => power > Math.abs(value)) - LARGEST_POWER;
  if (digits > 9) return 5600 + TENTH * (digits - 9);
  return digits > 0 ? 5600 + TIMES_TEN * (9 - digits) : 7200 - TIMES_TEN * digits;
}

/** Turns these costs into one machine's cycles. 1.0 is slower, and so is an Oric whose interrupts come faster. */
export class Timing {
  constructor(
    private readonly machine: Oric,
    private readonly version: Version,
  ) {}

  get pace(): number {
    return this.machine.ticks.pace;
  }

  priceOf(cost: number): number {
    return Math.round(cost * this.version.slowness * this.pace);
  }

  /** Adds a cost that is known only as the program runs. */
  spend(cost: number): void {
    this.machine.clock.cycles += this.priceOf(cost);
  }
}
