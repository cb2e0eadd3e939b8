/** The ROM's routines that read the program's text, with which a `!`, `&` or CALL gets its arguments. */
import { bytesToString, stringToBytes } from '#base/charset.ts';
import { fail } from '#base/errors.ts';
import type { Mos6502 } from '#chips/6502/cpu.ts';
import type { OricBasic } from '#dialects/oric/basic/basic.ts';
import { STRINGS_POINTER, TEXT_POINTER } from '#dialects/oric/basic/pointers.ts';
import { HIGHEST_LINE } from '#dialects/oric/basic/program.ts';
import { INTEGER, wholeBetween } from '#dialects/oric/basic/types.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Oric } from '../oric.ts';
import {
  ACCUMULATOR,
  ACCUMULATOR_WORD,
  IS_STRING,
  readAccumulator,
  setAccumulator,
  setMantissa,
} from './accumulator.ts';
import { realToWord } from './arithmetic.ts';
import { addressInAY, readCharacter, textAt, WHOLE_NUMBER, type Routines } from './routine.ts';

const IS_INTEGER = 0x29;
/** The first of the descriptors for strings that are being worked on. */
const TEMPORARY_STRING = 0x88;
/** Where a string's text is, once it has been taken. */
const STRING_TEXT = 0x91;
const VARIABLE_POINTER = 0xb6;
/** #CC and #CD are the tokens for + and -. */
const NUMERAL = /^[-+]?[ \d]*(?:\.[ \d]*)?(?:E *[-+\xcc\xcd]?[ \d]*)?/;

export const restOfLine = (oric: Oric): Bytes => textAt(oric, oric.wordAt(TEXT_POINTER));

const lengthOfStatement = (oric: Oric): number => /^(?:"[^"]*"?|[^:"])*/.exec(restOfLine(oric))?.[0].length ?? 0;

function expect({ machine }: OricBasic, cpu: Mos6502, character: string): void {
  if (!restOfLine(machine).startsWith(character)) fail('syntax');
  readCharacter(machine, cpu, 1);
  cpu.y = 0;
}

function expectType({ machine }: OricBasic, isString: boolean): void {
  if (machine.memory[IS_STRING] >= 0x80 !== isString) fail('typeMismatch');
}

/** The accumulator gets the string's length and address, and then the address of a copy of those. */
function giveString(oric: Oric, length: number, address: number): void {
  for (const descriptor of [ACCUMULATOR, TEMPORARY_STRING])
    oric.memory.set([length, address, address >> 8], descriptor);
  oric.setWord(ACCUMULATOR_WORD, TEMPORARY_STRING);
  oric.memory[IS_STRING] = 255;
}

function formula(basic: OricBasic): void {
  const { machine, machineCode, storage } = basic;
  const value = basic.formulas.evaluate();
  if (typeof value === 'number') return setAccumulator(machine.memory, value);
  const address = storage.heap.allocate(value);
  machine.memory.set(stringToBytes(value), address);
  machineCode.settle();
  giveString(machine, value.length, address);
}

function numericFormula(basic: OricBasic): void {
  formula(basic);
  expectType(basic, false);
}

function realToByte({ machine }: OricBasic, cpu: Mos6502): void {
  cpu.x = wholeBetween(0, 255, readAccumulator(machine.memory));
  setMantissa(machine.memory, cpu.x);
  readCharacter(machine, cpu, 0);
}

function byteFormula(basic: OricBasic, cpu: Mos6502): void {
  numericFormula(basic);
  realToByte(basic, cpu);
}

function commaAndByte(basic: OricBasic, cpu: Mos6502): void {
  expect(basic, cpu, ',');
  byteFormula(basic, cpu);
}

export function wordFormula(basic: OricBasic, cpu: Mos6502): void {
  numericFormula(basic);
  realToWord(basic, cpu);
}

/** A gets the length, and X and Y the address. The room of a string that a formula made is given back. */
function takeString({ machine, storage }: OricBasic, cpu: Mos6502): Bytes {
  const descriptor = machine.wordAt(ACCUMULATOR_WORD);
  [cpu.a, cpu.x, cpu.y] = [0, 1, 2].map((offset) => cpu.read((descriptor + offset) & 0xffff));
  const address = cpu.x | (cpu.y << 8);
  machine.setWord(STRING_TEXT, address);
  if (descriptor === TEMPORARY_STRING && address === storage.heap.bottom)
    machine.setWord(STRINGS_POINTER, address + cpu.a);
  return bytesToString(machine.memory.subarray(address, address + cpu.a));
}

export const TEXT_ROUTINES = {
  expectA: (basic, cpu) => expect(basic, cpu, String.fromCharCode(cpu.a)),
  expectComma: (basic, cpu) => expect(basic, cpu, ','),
  expectOpening: (basic, cpu) => expect(basic, cpu, '('),
  expectClosing: (basic, cpu) => expect(basic, cpu, ')'),
  isLetter: (_, cpu) => void (cpu.c = /[A-Z]/.test(String.fromCharCode(cpu.a))),

  formula,
  numericFormula,
  bracketedFormula(basic, cpu) {
    expect(basic, cpu, '(');
    formula(basic);
    expect(basic, cpu, ')');
  },
  expectNumber: (basic) => expectType(basic, false),
  expectString: (basic) => expectType(basic, true),
  realToByte,
  byteFormula,
  nextByteFormula(basic, cpu) {
    readCharacter(basic.machine, cpu, 1);
    byteFormula(basic, cpu);
  },
  commaAndByte,
  wordFormula,
  wordAndByte(basic, cpu) {
    wordFormula(basic, cpu);
    commaAndByte(basic, cpu);
  },
  lineNumber({ machine }, cpu) {
    const digits = /^[ \d]*/.exec(restOfLine(machine))?.[0] ?? '';
    const number = Number(digits.replaceAll(' ', ''));
    machine.setWord(WHOLE_NUMBER, number > HIGHEST_LINE ? fail('syntax') : number);
    readCharacter(machine, cpu, digits.length);
  },
  numeral({ machine, items, program }, cpu) {
    const numeral = NUMERAL.exec(restOfLine(machine))?.[0] ?? '';
    setAccumulator(machine.memory, items.readNumber(program.detokenise(numeral)).value);
    readCharacter(machine, cpu, numeral.length);
  },
  findVariable({ machine, formulas }, cpu) {
    const { address, type } = formulas.locate();
    machine.memory[IS_STRING] = type === STRING ? 255 : 0;
    machine.memory[IS_INTEGER] = type === INTEGER ? 128 : 0;
    machine.setWord(VARIABLE_POINTER, address);
    [cpu.a, cpu.y] = [address & 255, address >> 8];
  },

  takeString(basic, cpu) {
    expectType(basic, true);
    takeString(basic, cpu);
  },
  takeAnyString: (basic, cpu) => void takeString(basic, cpu),
  printString: (basic, cpu) => basic.console.print(takeString(basic, cpu)),
  textToString({ machine }, cpu) {
    giveString(machine, textAt(machine, addressInAY(cpu)).split('"')[0].length, addressInAY(cpu));
  },
  allocateString({ machine, machineCode, storage }, cpu) {
    machineCode.settle();
    const address = storage.heap.allocate(' '.repeat(cpu.a));
    [cpu.x, cpu.y] = [address & 255, address >> 8];
    machine.memory.set([cpu.a, cpu.x, cpu.y], ACCUMULATOR);
  },

  measureStatement: ({ machine }, cpu) => void (cpu.y = lengthOfStatement(machine)),
  measureLine: ({ machine }, cpu) => void (cpu.y = restOfLine(machine).length),
  DATA: ({ machine }, cpu) => readCharacter(machine, cpu, lengthOfStatement(machine)),
  REM: ({ machine }, cpu) => readCharacter(machine, cpu, restOfLine(machine).length),
} satisfies Routines;
