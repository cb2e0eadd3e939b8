/** The memory map of a 48K Oric, and the system variables that programs know. */

export const HIRES_BYTE = 0x10;
export const CURSOR_ROW_ADDRESS = 0x12;
/** The jump that prints Ready. */
export const READY_JUMP = 0x1a;
export const USR_JUMP = 0x21;
export const PROGRAM_POINTER = 0x9a;
export const VARIABLES_POINTER = 0x9c;
export const HIMEM_POINTER = 0xa6;
export const RANDOM_SEED = 0xfa;

export const KEY_DOWN = 0x208;
export const MODIFIER_DOWN = 0x209;
/** A 0 for the column of the key that was last down. */
export const COLUMN_DOWN = 0x20a;
export const CAPITALS = 0x20c;
export const PATTERN = 0x213;
export const HIRES_BIT = 0x215;
export const HIRES_X = 0x219;
export const HIRES_Y = 0x21a;
export const HIRES_FLAG = 0x21f;
/** On the Atmos: the scans before a held key first repeats, and then between repeats. */
export const KEY_REPEAT = 0x24e;
export const USUAL_REPEAT = [32, 4];
export const CURSOR_ROW = 0x268;
export const CURSOR_COLUMN = 0x269;
export const SCREEN_FLAGS = 0x26a;
export const FLAGS = { cursor: 1, output: 2, printer: 4, quiet: 8, escape: 16, allColumns: 32, doubleLine: 64 };
export const PAPER_ATTRIBUTE = 0x26b;
export const INK_ATTRIBUTE = 0x26c;
export const SCAN_COUNTER = 0x272;
export const BLINK_COUNTER = 0x274;
export const FREE_COUNTER = 0x276;
export const DISPLAY_FLAGS = 0x2c0;
export const DRAWING_IS_ALLOWED = 1;
export const BITMAP_IS_FREE = 2;
export const PENDING_KEY = 0x2df;
export const COMMAND_FAILED = 0x2e0;
export const COMMAND_ARGUMENTS = 0x2e1;
export const BANG_VECTOR = 0x2f5;
export const AMPERSAND_JUMP = 0x2fb;

export const VIA_START = 0x300;
export const PROGRAM_START = 0x501;
export const HIRES_FONT = 0x9800;
export const BITMAP = 0xa000;
export const TEXT_FONT = 0xb400;
/** From a standard font to its alternate one. */
export const ALTERNATE_FONT_OFFSET = 0x400;
export const TEXT_SCREEN = 0xbb80;
export const ROM_START = 0xc000;

export const COLUMNS = 40;
/** Row 0 is the status line. */
export const ROWS = 28;
export const CELL_WIDTH = 6;
export const CELL_HEIGHT = 8;
export const WIDTH = COLUMNS * CELL_WIDTH;
export const BITMAP_LINES = 200;
export const FIRST_ROW_BELOW_BITMAP = BITMAP_LINES / CELL_HEIGHT;

/** A font has a byte for each line of each code's cell. */
export const glyphAddress = (font: number, code: number): number => font + code * CELL_HEIGHT;

export const cellAddress = (column: number, row: number): number => TEXT_SCREEN + row * COLUMNS + column;
