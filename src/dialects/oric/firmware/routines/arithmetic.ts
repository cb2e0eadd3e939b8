/** The ROM's floating-point routines. In each operation the accumulator is on the right, and takes the result. */
import { stringToBytes } from '#base/charset.ts';
import { signed } from '#base/words.ts';
import type { Mos6502 } from '#chips/6502/cpu.ts';
import type { OricBasic } from '#dialects/oric/basic/basic.ts';
import { COSTS, OPERATOR_COSTS } from '#dialects/oric/basic/costs.ts';
import { toInteger, wholeBetween } from '#dialects/oric/basic/types.ts';
import { RANDOM_SEED } from '#dialects/oric/hardware/addresses.ts';
import * as functions from '#numbers/oric-functions.ts';
import { random } from '#numbers/oric-random.ts';
import { add, comparable, divide, floor, fromBytes, multiply, round, subtract, toBytes } from '#numbers/oric-real.ts';
import * as reals from './accumulator.ts';
import { addressInAY, WHOLE_NUMBER, type Routine, type Routines } from './routine.ts';

const STORED_BYTES = 5;
/** The address of the variable that is being assigned to. */
const TARGET_POINTER = 0xb8;
/** Where a number's text is built, at the bottom of the stack's page. */
const NUMBER_TEXT = 0x100;
/** What an operation on the accumulator alone costs, and one that BASIC's price for the whole operator does not cover. */
const SIMPLE_COST = 100;
const OPERATOR_OVERHEAD = 550;

type Operator = '+' | '-' | '*' | '/' | '^';

const accumulatorOf = ({ machine }: OricBasic): number => reals.readAccumulator(machine.memory);

const addressOf = (basic: OricBasic): number => wholeBetween(0, 65535, accumulatorOf(basic));

/** A and its flags are left as the exponent, which the operations on the operand expect. */
function give(basic: OricBasic, cpu: Mos6502, value: number, cost: number = SIMPLE_COST): void {
  const { memory } = basic.machine;
  reals.setAccumulator(memory, value);
  cpu.a = cpu.setNZ(memory[reals.ACCUMULATOR]);
  basic.timing.spend(cost);
}

function storedAtAY(cpu: Mos6502): number {
  return fromBytes(Array.from({ length: STORED_BYTES }, (_, index) => cpu.read((addressInAY(cpu) + index) & 0xffff)));
}

function store({ machine }: OricBasic, cpu: Mos6502, address: number): void {
  toBytes(reals.roundAccumulator(machine.memory)).forEach((byte, index) => cpu.write((address + index) & 0xffff, byte));
  [cpu.a, cpu.y] = [cpu.setNZ(machine.memory[reals.ACCUMULATOR]), 0];
}

function setOperand({ machine: { memory } }: OricBasic, cpu: Mos6502, value: number): void {
  reals.setUnpacked(memory, reals.OPERAND, value);
  cpu.a = cpu.setNZ(memory[reals.ACCUMULATOR]);
}

function operate(basic: OricBasic, cpu: Mos6502, operator: Operator, left: number, right: number): void {
  const { ownCosts, multiplyCosts, losesNudge } = basic.version;
  const operation = { '+': add, '-': subtract, '*': multiply, '/': divide, '^': functions.power }[operator];
  const cost = ownCosts[operator] ?? OPERATOR_COSTS[operator] ?? multiplyCosts.fraction;
  give(basic, cpu, operation(left, right, losesNudge), cost - OPERATOR_OVERHEAD);
}

const operandOf = ({ machine }: OricBasic): number => reals.readUnpacked(machine.memory, reals.OPERAND);

function withOperand(operator: Operator): Routine {
  return (basic, cpu) => operate(basic, cpu, operator, operandOf(basic), accumulatorOf(basic));
}

function withMemory(operator: Operator): Routine {
  return (basic, cpu) => operate(basic, cpu, operator, storedAtAY(cpu), accumulatorOf(basic));
}

/** @param keyword One that costs what this does. */
function applying(compute: (x: number, losesNudge: boolean) => number, keyword: string = ''): Routine {
  return (basic, cpu) => {
    const cost = basic.language.functions.get(keyword)?.cost;
    give(basic, cpu, compute(accumulatorOf(basic), basic.version.losesNudge), cost);
  };
}

function giveRandom(basic: OricBasic, cpu: Mos6502, x: number): void {
  give(basic, cpu, random(basic.machine.memory, RANDOM_SEED, x), basic.language.functions.get('RND')?.cost);
}

function giveWhole({ machine, timing }: OricBasic, whole: number): void {
  reals.setMantissa(machine.memory, whole);
  timing.spend(COSTS.toWhole);
}

/** The word is left at #33, and with its high byte in A and its low byte in Y. */
function giveWord(basic: OricBasic, cpu: Mos6502, whole: number): void {
  giveWhole(basic, whole);
  basic.machine.setWord(WHOLE_NUMBER, whole & 0xffff);
  [cpu.a, cpu.y] = [(whole >> 8) & 255, whole & 255];
}

export function realToWord(basic: OricBasic, cpu: Mos6502): void {
  giveWord(basic, cpu, addressOf(basic));
}

const signedByte = (byte: number): number => (byte << 24) >> 24;

export const ARITHMETIC_ROUTINES = {
  loadReal: (basic, cpu) => give(basic, cpu, storedAtAY(cpu)),
  loadOperand: (basic, cpu) => setOperand(basic, cpu, storedAtAY(cpu)),
  storeReal: (basic, cpu) => store(basic, cpu, cpu.x | (cpu.y << 8)),
  storeAtCB: (basic, cpu) => store(basic, cpu, 0xcb),
  storeAtC6: (basic, cpu) => store(basic, cpu, 0xc6),
  storeInVariable: (basic, cpu) => store(basic, cpu, basic.machine.wordAt(TARGET_POINTER)),
  fromOperand: (basic, cpu) => give(basic, cpu, operandOf(basic)),
  toOperand: (basic, cpu) => setOperand(basic, cpu, reals.roundAccumulator(basic.machine.memory)),

  addMemory: withMemory('+'),
  addOperand: withOperand('+'),
  subtractFromMemory: withMemory('-'),
  subtractFromOperand: withOperand('-'),
  multiplyMemory: withMemory('*'),
  multiplyOperand: withOperand('*'),
  divideMemory: withMemory('/'),
  divideOperand: withOperand('/'),
  raiseOperand: withOperand('^'),
  raiseToMemory: (basic, cpu) => operate(basic, cpu, '^', operandOf(basic), storedAtAY(cpu)),
  addHalf: (basic, cpu) => operate(basic, cpu, '+', 0.5, accumulatorOf(basic)),
  addByte: (basic, cpu) => operate(basic, cpu, '+', round(accumulatorOf(basic)), signedByte(cpu.a)),
  timesTen: applying((x) => add(round(x), 4 * round(x)) * 2),
  tenth: (basic, cpu) => operate(basic, cpu, '/', Math.abs(round(accumulatorOf(basic))), 10),
  normalise: (basic, cpu) => give(basic, cpu, reals.readUnnormalised(basic.machine.memory)),
  negate: applying((x) => 0 - x),
  roundReal: applying(round),
  signToA: (basic, cpu) => void (cpu.a = cpu.setNZ(Math.sign(accumulatorOf(basic)))),
  compareMemory: (basic, cpu) =>
    void (cpu.a = cpu.setNZ(Math.sign(comparable(accumulatorOf(basic)) - storedAtAY(cpu)))),

  signedByteToReal: (basic, cpu) => give(basic, cpu, signedByte(cpu.a)),
  byteToReal: (basic, cpu) => give(basic, cpu, cpu.y),
  integerToReal: (basic, cpu) => give(basic, cpu, signed((cpu.a << 8) | cpu.y)),
  wordToReal: (basic, cpu) => give(basic, cpu, (cpu.a << 8) | cpu.y),
  realToLong: (basic) => giveWhole(basic, Math.floor(accumulatorOf(basic))),
  realToInteger: (basic) => giveWhole(basic, toInteger(accumulatorOf(basic))),
  realToWord,
  realToAnyWord: (basic, cpu) => giveWord(basic, cpu, Math.floor(accumulatorOf(basic))),
  realToText(basic, cpu) {
    basic.machine.memory.set(stringToBytes(`${basic.console.format(accumulatorOf(basic))}\0`), NUMBER_TEXT);
    [cpu.a, cpu.y] = [NUMBER_TEXT & 255, cpu.setNZ(NUMBER_TEXT >> 8)];
  },

  nextRandom: (basic, cpu) => giveRandom(basic, cpu, 1),
  RND: (basic, cpu) => giveRandom(basic, cpu, accumulatorOf(basic)),
  SGN: applying(Math.sign),
  ABS: applying(Math.abs),
  INT: applying(floor, 'SGN'),
  SQR: applying(functions.squareRoot, 'SQR'),
  LN: applying(functions.naturalLog, 'LN'),
  LOG: applying(functions.commonLog, 'LOG'),
  EXP: applying(functions.exponential, 'EXP'),
  COS: applying(functions.cosine, 'COS'),
  SIN: applying(functions.sine, 'SIN'),
  TAN: applying(functions.tangent, 'TAN'),
  ATN: applying(functions.arctangent, 'ATN'),
  PEEK: (basic, cpu) => give(basic, cpu, cpu.read(addressOf(basic))),
  DEEK: (basic, cpu) => give(basic, cpu, cpu.read(addressOf(basic)) + 256 * cpu.read((addressOf(basic) + 1) & 0xffff)),
  PI: (basic, cpu) => give(basic, cpu, functions.PI),
  TRUE: (basic, cpu) => give(basic, cpu, -1),
  FALSE: (basic, cpu) => give(basic, cpu, 0),
} satisfies Routines;
