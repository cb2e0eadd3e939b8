/** The ROM's routines for text, graphics, the printer and sound. */
import { fail } from '#base/errors.ts';
import type { Mos6502 } from '#chips/6502/cpu.ts';
import { REGISTERS } from '#chips/ay-3-8912.ts';
import type { OricBasic } from '#dialects/oric/basic/basic.ts';
import { DISP_TYPE_MISMATCH } from '#dialects/oric/basic/errors.ts';
import { PLOT_ROW_ADDRESS } from '#dialects/oric/basic/pointers.ts';
import * as at from '#dialects/oric/hardware/addresses.ts';
import { CODES } from '../codes.ts';
import { COMMAND_NAMES, obey } from '../commands.ts';
import { EFFECT_NAMES } from '../sound.ts';
import { addressInAY, routinesFor, textAt, type Routines } from './routine.ts';

const GLYPH_POINTER = 0x0c;
/** The mode of the last drawing command, in the top two bits. */
const DRAWING_MODE = 0x212;
/** What X holds for each copy of the fonts: from the ROM, down for HIRES, and back up for TEXT. */
const FONT_COPIES = { standard: 5, down: 11, up: 17 };

export function enterHires({ machine }: OricBasic): void {
  if (machine.modes.isGrabbed) fail(DISP_TYPE_MISMATCH);
  machine.modes.hires();
}

/** The flags that follow are those of A, so that a loop can stop at a zero. */
function printA({ console }: OricBasic, cpu: Mos6502): void {
  console.print(String.fromCharCode(cpu.setNZ(cpu.a)));
}

function writeSoundRegister({ machine, clock }: OricBasic, register: number, value: number): void {
  machine.writeSoundRegister(register, value);
  clock.cycles += machine.model.cycles.soundRegister;
}

/** These set the mode, but not the flag that lets BASIC draw. */
function keepingDisplayFlags({ machine }: OricBasic, change: () => void): void {
  const flags = machine.memory[at.DISPLAY_FLAGS];
  change();
  machine.memory[at.DISPLAY_FLAGS] = flags;
}

function copyFonts({ machine: { modes } }: OricBasic, { x }: Mos6502): void {
  if (x === FONT_COPIES.standard) modes.restoreStandardFont();
  else if (x === FONT_COPIES.down) modes.copyFonts(at.TEXT_FONT, at.HIRES_FONT);
  else if (x === FONT_COPIES.up) modes.copyFonts(at.HIRES_FONT, at.TEXT_FONT);
}

export const OUTPUT_ROUTINES = {
  ...routinesFor(COMMAND_NAMES, ({ machine }, name) => obey(machine, name)),
  ...routinesFor(EFFECT_NAMES, ({ machine }, name) => machine.sound.play(name)),
  writeSoundRegister: (basic, { a, x }) => writeSoundRegister(basic, a, x),
  soundFromTable(basic, cpu) {
    for (let register = 0; register < REGISTERS.port; register++) {
      writeSoundRegister(basic, register, cpu.read(((cpu.x | (cpu.y << 8)) + register) & 0xffff));
    }
    cpu.y = REGISTERS.port;
  },

  CLS: ({ machine }) => machine.screen.clear(),
  TEXT: ({ machine }) => machine.modes.text(),
  HIRES: enterHires,
  hiresMode: (basic) => keepingDisplayFlags(basic, () => basic.machine.modes.hires()),
  textMode: (basic) => keepingDisplayFlags(basic, () => basic.machine.modes.leaveHires()),
  textScreen: (basic) => keepingDisplayFlags(basic, () => basic.machine.modes.showText()),
  lores0: ({ machine }) => machine.modes.lores(0),
  lores1: ({ machine }) => machine.modes.lores(1),
  fonts: ({ machine }) => machine.modes.restoreFonts(),
  mosaicFont: ({ machine }) => machine.modes.restoreMosaicFont(),
  copyFonts,
  defaultColours: ({ machine }) => machine.screen.resetColours(),
  showCapitals: ({ machine }) => machine.screen.showCapitals(),
  clearRow: ({ machine }) => machine.screen.put(CODES.clearRow),
  // Here the video chip draws the cursor, and memory never holds it.
  drawCursor() {},
  rowAddress({ machine }, cpu) {
    machine.setWord(PLOT_ROW_ADDRESS, at.cellAddress(0, cpu.a));
    cpu.a = machine.memory[PLOT_ROW_ADDRESS];
  },
  timesForty(_, cpu) {
    const product = cpu.a * at.COLUMNS;
    [cpu.a, cpu.y] = [product & 255, product >> 8];
  },
  glyphAddress({ machine }) {
    const [code, font] = [0, 2].map((offset) => machine.memory[at.COMMAND_ARGUMENTS + offset]);
    machine.setWord(GLYPH_POINTER, at.glyphAddress(at.HIRES_FONT + font * at.ALTERNATE_FONT_OFFSET, code));
  },
  drawGlyph: ({ machine }) => machine.hires.glyph(machine.wordAt(GLYPH_POINTER), machine.memory[DRAWING_MODE] >> 6),
  dotAddress({ machine }, { x, y }) {
    machine.setWord(at.HIRES_BYTE, at.BITMAP + y * at.COLUMNS + Math.floor(x / at.CELL_WIDTH));
    machine.memory[at.HIRES_BIT] = 1 << (at.CELL_WIDTH - 1 - (x % at.CELL_WIDTH));
  },

  showX: ({ console }, { x }) => console.show(x),
  showA: ({ console }, { a }) => console.show(a),
  printA,
  printSpace: ({ console }) => console.print(' '),
  printQuestionMark: ({ console }) => console.print('?'),
  printText({ console, machine, romReads }, cpu) {
    if (addressInAY(cpu) >= at.ROM_START) romReads.note(addressInAY(cpu));
    console.print(textAt(machine, addressInAY(cpu)));
  },
  printWord: ({ console }, { a, x }) => console.print(console.format((a << 8) | x)),
  newLine: ({ console }) => console.newLine(),
  sendToPrinter: ({ environment }, { a }) => environment.printer(String.fromCharCode(a)),
  usePrinter: ({ console }) => console.usePrinter(true),
  useScreen: ({ console }) => console.usePrinter(false),
  showStatus({ machine }, cpu) {
    const text = textAt(machine, addressInAY(cpu));
    if (machine.screen.showStatus(cpu.x, text)) cpu.x = (cpu.x + text.length) & 255;
  },
} satisfies Routines;
