/** Where BASIC keeps its own state in RAM. Programs read and poke all of these. */

/** Where PLOT and SCRN keep the address of their row. */
export const PLOT_ROW_ADDRESS = 0x1f;
export const PRINT_COLUMN = 0x30;
export const PRINT_WIDTH = 0x31;
/** 1.0 only: from this column on, a comma starts a new line. */
export const LAST_COMMA_COLUMN = 0x32;
export const ARRAYS_POINTER = 0x9e;
export const ARRAYS_END_POINTER = 0xa0;
export const STRINGS_POINTER = 0xa2;
export const CURRENT_LINE = 0xa8;
/** What stands there for a command typed at the prompt. */
export const DIRECT_MODE = 0xffff;
export const DATA_LINE = 0xae;
export const DATA_POINTER = 0xb0;
export const TEXT_POINTER = 0xe9;

/** 1.1 only: an IF has run since the line began, so ELSE is allowed. */
export const IF_FLAG = 0x252;
/** 1.1 only: the printer has a width and a column of its own. */
export const PRINTER_WIDTH = 0x256;
export const SCREEN_WIDTH = 0x257;
export const PRINTER_COLUMN = 0x258;
export const HIMEM_AT_BOOT = 0x2c1;
/** While bit 7 is set, all text goes to the printer. */
export const PRINTER_FLAG = 0x2f1;
export const TRACE_FLAG = 0x2f4;
export const PLOT_COLUMN = 0x2f8;
