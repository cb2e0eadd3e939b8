/** What lives at each address of a 48K Oric, for an editor and for `typein help`. */
import { hex } from '#base/words.ts';
import type { Address } from '#engine/analysis/guide.ts';
import type { Dialect } from '#engine/dialect.ts';
import { entriesOf, ROM_1_0, ROM_1_1 } from '../../firmware/rom-map.ts';
import * as at from '../../hardware/addresses.ts';

type Variable = readonly [address: number, bytes: number, description: string];

const VIA = 0x300;
const ADDRESSES = 0x10000;
const SCREEN_END = at.cellAddress(0, at.ROWS);
const FONT_BYTES = at.ALTERNATE_FONT_OFFSET;

// prettier-ignore
const VARIABLES: readonly Variable[] = [
  [at.HIRES_BYTE, 2, "The address of the byte that has the HIRES cursor's dot."],
  [at.CURSOR_ROW_ADDRESS, 2, "The address of the text cursor's row. DOKE 18,48000 prints on the status line."],
  [at.READY_JUMP, 3, 'The jump that prints Ready. POKE 26,96 silences it.'],
  [at.USR_JUMP, 3, 'The jump that USR takes, as DEF USR set it.'],
  [0x30, 1, 'The column that PRINT has reached.'],
  [0x31, 1, 'The width of a line for PRINT.'],
  [0x35, 79, 'The buffer that holds a line as it is typed.'],
  [at.PROGRAM_POINTER, 2, 'The address at which the program starts.'],
  [at.VARIABLES_POINTER, 2, 'The address at which the variables start, just after the program.'],
  [0x9e, 2, 'The address at which the arrays start.'],
  [0xa0, 2, 'The address at which the arrays end.'],
  [0xa2, 2, 'The address of the lowest string. Strings grow down from HIMEM.'],
  [at.HIMEM_POINTER, 2, 'HIMEM: the top of the memory that BASIC may use.'],
  [0xa8, 2, 'The number of the line that is running.'],
  [0xe9, 2, 'The address that BASIC has reached in the text of the program.'],
  [at.RANDOM_SEED, 5, "RND's seed."],
  [at.KEY_DOWN, 1, 'The code of the key that is down now. It is 56 if none is.'],
  [at.MODIFIER_DOWN, 1, 'The code of the Shift, Ctrl or Funct key that is down now. It is 56 if none is.'],
  [at.CAPITALS, 1, 'The capitals lock: 255 is on, and 127 is off.'],
  [at.PATTERN, 1, 'The pattern that DRAW and CIRCLE use, as PATTERN set it.'],
  [at.HIRES_X, 1, "The HIRES cursor's x."],
  [at.HIRES_Y, 1, "The HIRES cursor's y."],
  [at.HIRES_FLAG, 1, 'It is 1 in HIRES, and 0 in TEXT.'],
  [at.KEY_REPEAT, 1, 'On the Atmos, the delay before a held key repeats, in scans of 30 ms. It starts as 32.'],
  [at.KEY_REPEAT + 1, 1, 'On the Atmos, the time between repeats of a held key, in scans of 30 ms. It starts as 4.'],
  [at.CURSOR_ROW, 1, "The text cursor's row."],
  [at.CURSOR_COLUMN, 1, "The text cursor's column."],
  [at.SCREEN_FLAGS, 1,
    'The flags of the screen and the keyboard. Add 1 to show the cursor, 2 for output to the screen, 8 ' +
    'for no key click and 32 to use all 40 columns. It starts as 3, and 10 gives no cursor and no click.'],
  [at.PAPER_ATTRIBUTE, 1, "The paper's colour, plus 16."],
  [at.INK_ATTRIBUTE, 1, "The ink's colour."],
  [0x26d, 2, 'On the Oric-1, the address of the row above the window that scrolls. It starts as 48000.'],
  [0x26f, 1, 'On the Oric-1, the number of rows in the window that scrolls. It starts as 27.'],
  [at.SCAN_COUNTER, 2, 'The hundredths of a second until the keyboard is next scanned.'],
  [at.BLINK_COUNTER, 2, 'The hundredths of a second until the cursor next blinks.'],
  [at.FREE_COUNTER, 2, 'A timer that counts down a hundred times a second. WAIT uses it, and leaves it at 0.'],
  [0x278, 2, 'On the Atmos, the address of the second row of the window that scrolls.'],
  [0x27a, 2, 'On the Atmos, the address of the first row of the window that scrolls.'],
  [0x27c, 2, 'On the Atmos, the number of bytes that a scroll moves. It starts as 1040.'],
  [0x27e, 1, 'On the Atmos, the number of rows in the window that scrolls. It starts as 27.'],
  [at.DISPLAY_FLAGS, 1, "Bit 0 allows the HIRES statements, and bit 1 says that GRAB has not taken the bitmap's memory."],
  [at.PENDING_KEY, 1, 'The code of the key that is waiting to be read, plus 128.'],
  [at.COMMAND_FAILED, 1, 'It is set when a graphics or sound routine refuses its arguments.'],
  [at.COMMAND_ARGUMENTS, 8, "The arguments of the ROM's graphics and sound routines, two bytes each."],
  [at.BANG_VECTOR, 2, 'The address of the machine code that ! runs.'],
  [at.AMPERSAND_JUMP, 3, 'The jump to the machine code that & runs.'],
  [VIA + 4, 2, "The VIA's timer 1, which counts down the microseconds to the next interrupt."],
  [VIA + 6, 2, "The microseconds between interrupts, which start as 10000. POKE 775,255 makes BASIC faster, and WAIT longer."],
  [VIA + 8, 2, "The VIA's timer 2, which is always counting down, and so serves for a random number."],
  [VIA + 14, 1, "The VIA's interrupt enable register. POKE 782,64 stops the keyboard, the cursor and WAIT, and 192 starts them."],
];

/** Each runs up to the next. */
const AREAS: readonly (readonly [start: number, description: string])[] = [
  [0, "Page zero, which has BASIC's own variables."],
  [0x100, "The 6502's stack."],
  [0x200, "The page that has the system's variables."],
  [VIA, 'The page for input and output. It starts with the 16 registers of the VIA.'],
  [0x400, 'A free page, which is the usual place for machine code. A disk system takes it.'],
  [at.PROGRAM_START - 1, "BASIC's memory: the program from #501, then its variables, and strings up to HIMEM."],
  [SCREEN_END, 'Spare memory after the screen.'],
  [at.ROM_START, 'The ROM.'],
];

function inFonts(offset: number): string {
  const font = offset < FONT_BYTES ? 'standard' : 'alternate';
  const [code, line] = [Math.floor((offset % FONT_BYTES) / at.CELL_HEIGHT), offset % at.CELL_HEIGHT];
  const shown = font === 'standard' && code > 32 && code < 95 ? ` (${String.fromCharCode(code)})` : '';
  return `line ${line} of the shape of character ${code}${shown} in the ${font} font`;
}

/** The memory that the video chip reads, which is different in the two modes. */
function inVideoMemory(address: number): string | undefined {
  const cellOf = (start: number): number[] => [
    Math.floor((address - start) / at.COLUMNS),
    (address - start) % at.COLUMNS,
  ];
  const [row, column] = cellOf(at.TEXT_SCREEN);
  const [y, byte] = cellOf(at.BITMAP);
  const cell = `column ${column} of ${row === 0 ? 'the status line' : `row ${row} of the screen, where the status line is row 0`}`;
  const dots = `dots ${byte * at.CELL_WIDTH} to ${(byte + 1) * at.CELL_WIDTH - 1} of line ${y}`;
  if (address < at.HIRES_FONT || address >= SCREEN_END) return undefined;
  if (address < at.BITMAP) return `In HIRES, ${inFonts(address - at.HIRES_FONT)}. In TEXT it is unused.`;
  if (address < at.TEXT_FONT) return `In HIRES, ${dots}. In TEXT it is unused, and GRAB gives it to BASIC.`;
  const inText = address < at.TEXT_SCREEN ? inFonts(address - at.TEXT_FONT) : cell;
  if (y < at.BITMAP_LINES) return `In TEXT, ${inText}. In HIRES, ${dots}.`;
  return `In ${row < at.FIRST_ROW_BELOW_BITMAP ? 'TEXT' : 'both modes'}, ${inText}.`;
}

function routineAt(address: number, dialect: Dialect): string | undefined {
  const [own, other] = dialect.name === 'atmos' ? [ROM_1_1, ROM_1_0] : [ROM_1_0, ROM_1_1];
  const rom = [own, other].find((each) => entriesOf(each).has(address) || address in each.jumps);
  if (!rom) return undefined;
  const entry: string = entriesOf(rom).get(address) ?? rom.jumps[address];
  const words = entry.replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`);
  const what = address < at.ROM_START ? "a jump to the ROM's routine" : "the ROM's routine";
  return `On the ${rom === ROM_1_1 ? 'Atmos' : 'Oric-1'}, ${what} "${words.replace(/(?<=[a-z])[A-Z\d]$/, ' $&')}".`;
}

function variableAt(address: number): string | undefined {
  const variable = VARIABLES.find(([start, bytes]) => address >= start && address < start + bytes);
  if (!variable) return undefined;
  const [start, bytes, description] = variable;
  return bytes === 1 ? description : `${description} It has the ${bytes} bytes from ${start}.`;
}

export function addressAt(written: string, dialect: Dialect): Address | undefined {
  const numeral = written.replaceAll(' ', '').replace(/^[#$]/, '0x');
  const address = Number(numeral);
  if (!/^(?:\d+|0x[\da-f]+)$/i.test(numeral) || address >= ADDRESSES) return undefined;
  const known = variableAt(address) ?? routineAt(address, dialect) ?? inVideoMemory(address);
  const description = known ?? AREAS.findLast(([start]) => start <= address)?.[1] ?? '';
  // A small number is nearly always a count or a coordinate.
  return { title: `${address}, #${hex(address)}`, description, isLandmark: known !== undefined && address >= 0x200 };
}
