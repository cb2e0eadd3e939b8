/** Sedoric's error trapping, and the small commands that have nothing to do with the disk. */
import { fail } from '#base/errors.ts';
import { define, type OricBasic } from '#dialects/oric/basic/basic.ts';
import { DATA_POINTER } from '#dialects/oric/basic/pointers.ts';
import { HEADER_BYTES } from '#dialects/oric/basic/program.ts';
import { address, byte, number, word } from '#dialects/oric/basic/types.ts';
import { glyphAddress, HIRES_FONT, PROGRAM_START, RANDOM_SEED, TEXT_FONT } from '#dialects/oric/hardware/addresses.ts';
import { FIRST_GLYPH, STANDARD_GLYPHS } from '#dialects/oric/hardware/font.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { optional, text } from '#engine/compile/parameters.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { nothing, targets } from '#grammar/common.ts';
import { optionalNext, setOrOff } from '#grammar/oric-disk.ts';
import { round, toBytes } from '#numbers/oric-real.ts';
import { ERRORS } from '../errors.ts';

const FIRST_USER_ERROR = 50;
const EXPONENT_OF_HALF = 128;

/** à, ç, é, ù, è and ê, drawn to match our letters. */
const ACCENTED: Readonly<Record<string, readonly number[]>> = {
  '@': [0x08, 0x04, 0x0f, 0x11, 0x11, 0x13, 0x0d, 0x00],
  '\\': [0x00, 0x00, 0x0f, 0x10, 0x10, 0x10, 0x0f, 0x04],
  '{': [0x02, 0x04, 0x0e, 0x11, 0x1f, 0x10, 0x0e, 0x00],
  '|': [0x08, 0x04, 0x11, 0x11, 0x11, 0x13, 0x0d, 0x00],
  '}': [0x08, 0x04, 0x0e, 0x11, 0x1f, 0x10, 0x0e, 0x00],
  '~': [0x04, 0x0a, 0x0e, 0x11, 0x1f, 0x10, 0x0e, 0x00],
};

function accent({ machine }: OricBasic, isOn: boolean): void {
  const font = machine.modes.isHires ? HIRES_FONT : TEXT_FONT;
  machine.memory.set(STANDARD_GLYPHS, glyphAddress(font, FIRST_GLYPH));
  if (!isOn) return;
  for (const [letter, glyph] of Object.entries(ACCENTED))
    machine.memory.set(glyph, glyphAddress(font, letter.charCodeAt(0)));
}

function resume({ sedoric: { failedAt }, runtime, places }: OricBasic, isNext: boolean): void {
  if (failedAt) runtime.goTo(isNext ? places.after(failedAt) : failedAt);
}

/** READ goes on from this line, or from the first after it. */
function restore({ program, machine }: OricBasic, line: number = 0): void {
  const index = program.lines.findIndex(({ number = 0 }) => number >= line);
  const start = index < 0 ? Math.max(PROGRAM_START, program.end - 2) : program.addressOf(index, -HEADER_BYTES);
  machine.setWord(DATA_POINTER, start - 1);
}

/** The seed takes a number's mantissa. With no number, the original took it from the timers. */
function random({ machine, clock }: OricBasic, seed: number = 1 + (clock.cycles & 0xffffff)): void {
  const [, ...mantissa] = toBytes(round(seed));
  machine.memory.set([seed === 0 ? 0 : EXPONENT_OF_HALF, ...mantissa], RANDOM_SEED);
}

function instr({ sedoric }: OricBasic, whole: Bytes, part: Bytes, from: number): void {
  if (from < 1 || from > whole.length) fail(ERRORS.illegalQuantity);
  sedoric.setVariable('IN', part === '' ? 0 : whole.indexOf(part, from - 1) + 1);
}

function move({ ram, machineCode }: OricBasic, first: number, end: number, to: number): void {
  if (end < first) fail(ERRORS.illegalQuantity);
  ram
    .image()
    .slice(first, end)
    .forEach((value, offset) => machineCode.write((to + offset) & 0xffff, value));
  machineCode.leave();
}

const TRAPPED = '10 ERR SET:ERRGOTO 100:LOAD "NOTHING":PRINT "ON WE GO":END\n100 PRINT "ERROR";EN;"IN";EL:RESUME NEXT';

export const controlKeywords: Keyword<OricBasic>[] = [
  define.statementWithRule({
    name: 'ERR',
    syntax: 'ERR SET | OFF',
    help: "Turns the trapping of the disk's errors on or off, and forgets ERRGOTO's line. BASIC's own are never trapped.",
    example: TRAPPED,
    rule: setOrOff,
    takes: (isOn) => [isOn],
    run({ sedoric }, isOn) {
      sedoric.isTrapping = isOn;
      sedoric.handlerLine = undefined;
    },
  }),
  define.statement({
    name: 'ERRGOTO',
    syntax: 'ERRGOTO line',
    help: "Says where to go on a disk's error, after ERR SET. EN is then its number, and EL its line.",
    example: TRAPPED,
    takes: [word],
    run: ({ sedoric }, line) => void (sedoric.handlerLine = line),
  }),
  define.statement({
    name: 'ERROR',
    syntax: 'ERROR number',
    help: "Raises an error of the program's own, from 50 to 255, which ERRGOTO can trap.",
    example: '10 ERR SET:ERRGOTO 20:ERROR 60\n20 PRINT EN',
    takes: [byte],
    run: (_, code) => fail(code < FIRST_USER_ERROR ? ERRORS.illegalQuantity : { code, message: `USER ${code}` }),
  }),
  define.statementWithRule({
    name: 'RESUME',
    syntax: 'RESUME [NEXT]',
    help: 'Goes back to the statement whose error was trapped, or on to the next.',
    example: TRAPPED,
    rule: optionalNext,
    takes: (isNext) => [isNext],
    run: resume,
  }),
  define.statementWithRule({
    name: 'ACCENT',
    syntax: 'ACCENT SET | OFF',
    help: 'Shows @, \\, {, |, } and ~ as the French à, ç, é, ù, è and ê, or as themselves again.',
    example: '10 ACCENT SET:PRINT "d{j@ vu"',
    rule: setOrOff,
    takes: (isOn) => [isOn],
    run: accent,
  }),
  define.statementWithRule({
    name: 'KEY',
    syntax: 'KEY SET | OFF',
    help: 'Starts or stops the reading of the keyboard, and the timers with it. A program runs faster without them.',
    example: '10 KEY OFF:FOR I=1 TO 500:NEXT:KEY SET',
    rule: setOrOff,
    takes: (isOn) => [isOn],
    run: ({ sedoric }, isOn) => sedoric.switchKeys(isOn),
  }),
  define.statementWithRule({
    name: 'QUIT',
    help: 'Puts the disk system aside, as some games need. From then on, each of its commands needs a `!` before it.',
    example: '10 QUIT:!DIR',
    rule: nothing,
    run: ({ sedoric }) => sedoric.quit(),
  }),
  define.statement({
    name: '!RESTORE',
    syntax: '!RESTORE [line]',
    help: 'Makes READ go on from a line. The `!` tells it from the RESTORE of the ROM.',
    example: '10 !RESTORE 30:READ A:PRINT A\n20 DATA 1\n30 DATA 2',
    takes: [optional(word)],
    run: restore,
  }),
  define.statement({
    name: 'RANDOM',
    syntax: 'RANDOM [seed]',
    help: 'Starts a new sequence for RND. With no seed, it depends on the time.',
    example: '10 RANDOM 5:PRINT RND(1)',
    takes: [optional(number)],
    run: random,
  }),
  define.statement({
    name: 'INSTR',
    syntax: 'INSTR text$, part$, start',
    help: 'Sets IN to where the part is first found in the text, or to 0.',
    example: '10 INSTR "HELLO","L",1:PRINT IN',
    takes: [text, text, byte],
    run: instr,
  }),
  define.irregularStatement({
    name: 'SWAP',
    syntax: 'SWAP variable, variable',
    help: 'Exchanges the values of two variables of one type.',
    example: '10 A=1:B=2:SWAP A,B:PRINT A;B',
    rule: targets,
    compile(compiler, variables) {
      if (variables.length !== 2) return compiler.emitError('syntax');
      const [first, second] = variables.map((variable) => compiler.target(variable));
      if (first.type !== second.type) return compiler.emitError('typeMismatch');
      const [one, other] = [first, second].map(({ read, type }) => ({ js: compiler.keep(read), type }));
      compiler.assign(first, other);
      compiler.assign(second, one);
    },
  }),
  define.statement({
    name: 'MOVE',
    syntax: 'MOVE first, end, destination',
    help: 'Copies memory from the first address up to the end, which is left out.',
    example: '10 PRINT "TWICE":MOVE #BBA8,#BBCF,#BC20',
    takes: [address, address, address],
    run: move,
  }),
];
