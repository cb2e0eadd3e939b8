/** The ROM's routines that hand control back to BASIC, raise its errors, or carry out one of its statements. */
import { stringToBytes } from '#base/charset.ts';
import { fail, type CommonError, type ErrorText } from '#base/errors.ts';
import type { Mos6502 } from '#chips/6502/cpu.ts';
import type { OricBasic } from '#dialects/oric/basic/basic.ts';
import { BAD_UNTIL, DISP_TYPE_MISMATCH, FORMULA_TOO_COMPLEX } from '#dialects/oric/basic/errors.ts';
import { TEXT_POINTER } from '#dialects/oric/basic/pointers.ts';
import { HEADER_BYTES, INPUT_BUFFER, splitLine } from '#dialects/oric/basic/program.ts';
import { tokenised } from '#dialects/oric/basic/repl.ts';
import { relink } from '#dialects/oric/basic/tape/parts.ts';
import { placeAtTextPointer } from '#dialects/oric/basic/text-pointer.ts';
import { routinesFor, textAt, WHOLE_NUMBER, type Outcome, type Routine, type Routines } from './routine.ts';
import { restOfLine, wordFormula } from './text.ts';

/** Where the line search leaves the address of what it found. */
const FOUND_LINE = 0xce;
/** The statements that neither jump nor wait, so that machine code can call them and go on. */
const PLAIN_STATEMENTS = [
  ...['RESTORE', 'LET', 'PRINT', 'READ', 'DIM', 'POKE', 'DOKE'],
  ...['PLOT', 'LORES', 'HIMEM', 'GRAB', 'RELEASE', 'TRON', 'TROFF'],
] as const;

/** By the number in X, which is the same in both ROMs. */
const ERRORS: Readonly<Partial<Record<number, CommonError | ErrorText>>> = {
  0: 'nextWithoutFor',
  16: 'syntax',
  22: 'returnWithoutGosub',
  42: 'outOfData',
  53: 'illegalQuantity',
  69: 'overflow',
  77: 'outOfMemory',
  90: 'undefinedLine',
  107: 'badSubscript',
  120: 'redimensioned',
  133: 'divisionByZero',
  149: 'illegalDirect',
  163: DISP_TYPE_MISMATCH,
  168: 'typeMismatch',
  181: 'stringTooLong',
  196: FORMULA_TOO_COMPLEX,
  215: 'cannotContinue',
  229: 'undefinedFunction',
  245: BAD_UNTIL,
};

export function ready(basic: OricBasic): Outcome {
  basic.stack.cutAt(0);
  basic.runtime.halt();
  return 'abandons';
}

/** BASIC takes in what the code has changed before the routine acts, and is watched afresh afterwards. */
function inBasic(act: (basic: OricBasic, cpu: Mos6502) => void): Routine {
  return (basic, cpu) => {
    basic.machineCode.settle();
    act(basic, cpu);
    basic.machineCode.settle();
  };
}

function rewind({ machine, machineCode, program }: OricBasic): void {
  if (program.followPointer()) machineCode.hasNewLines = true;
  machine.setWord(TEXT_POINTER, program.start - 1);
}

function rewindAndClear(basic: OricBasic): void {
  rewind(basic);
  basic.runtime.clear();
}

/** The text pointer is left on the zero before the line. */
function goTo(basic: OricBasic, cpu: Mos6502): void {
  const { machine, places, program } = basic;
  wordFormula(basic, cpu);
  const { line } = places.ofLine(machine.wordAt(WHOLE_NUMBER));
  machine.setWord(TEXT_POINTER, program.addressOf(line, -HEADER_BYTES - 1));
}

/** C is set if the line is there. If not, the address is that of the next line. */
function findLine({ machine, program }: OricBasic, cpu: Mos6502): void {
  const wanted = machine.wordAt(WHOLE_NUMBER);
  const index = program.lines.findIndex(({ number = 0 }) => number >= wanted);
  machine.setWord(FOUND_LINE, index < 0 ? program.end - 2 : program.addressOf(index, -HEADER_BYTES));
  cpu.c = index >= 0 && program.lines[index].number === wanted;
}

/** X and Y point to the byte before a line that is to be taken as if it had been typed. */
function obeyBuffer(basic: OricBasic, { x, y }: Mos6502): Outcome {
  const { machine, places, program, runtime } = basic;
  const typed = textAt(machine, (x | (y << 8)) + 1);
  const line = splitLine(typed);
  basic.machineCode.settle();
  if (line) {
    program.enter([tokenised(basic, line)]);
    runtime.programEdited();
    return ready(basic);
  }
  runtime.invalidateCode();
  runtime.goTo(places.setDirectLine(program.tokenise(typed)));
  return 'abandons';
}

export const INTERPRETER_ROUTINES = {
  ...routinesFor(PLAIN_STATEMENTS, ({ formulas }, keyword) => formulas.obey(keyword)),
  ready,
  errorX: (_, { x }) => fail(ERRORS[x] ?? 'syntax'),
  outOfMemory: () => fail('outOfMemory'),
  syntaxError: () => fail('syntax'),
  illegalQuantity: () => fail('illegalQuantity'),
  interpret(basic) {
    basic.machineCode.settle();
    basic.runtime.goTo(placeAtTextPointer(basic) ?? fail('syntax'));
    return 'abandons';
  },
  obeyBuffer,
  *readLine({ console, program }, cpu) {
    program.bufferCommand(yield* console.readLine());
    [cpu.x, cpu.y] = [INPUT_BUFFER - 1, 0];
  },
  tokenise({ machine, program }, cpu) {
    const tokens = program.tokenise(restOfLine(machine));
    machine.memory.set(stringToBytes(`${tokens}\0\0\0`), INPUT_BUFFER);
    machine.setWord(TEXT_POINTER, INPUT_BUFFER - 1);
    cpu.y = (HEADER_BYTES + tokens.length + 1) & 255;
  },

  findLine: inBasic(findLine),
  relink: inBasic((basic) => {
    relink(basic);
    if (basic.program.reread()) basic.machineCode.hasNewLines = true;
  }),
  rewind: inBasic(rewind),
  rewindAndClear: inBasic(rewindAndClear),
  clearAndStop(basic) {
    basic.machineCode.settle();
    rewindAndClear(basic);
    return ready(basic);
  },
  emptyStack: ({ stack }) => stack.cutAt(0),
  collectGarbage: inBasic(({ storage }) => storage.heap.collectGarbage()),
  CLEAR: inBasic(({ runtime }) => runtime.clear()),
  NEW: inBasic((basic) => {
    rewind(basic);
    basic.program.replace([]);
    basic.machineCode.hasNewLines = true;
    basic.runtime.clear();
  }),
  GOTO: inBasic(goTo),
  RUN: inBasic((basic, cpu) => {
    if (cpu.z) return rewindAndClear(basic);
    basic.runtime.clear();
    goTo(basic, cpu);
  }),
  END({ runtime }) {
    runtime.end();
    return 'abandons';
  },
} satisfies Routines;
