/** What QBasic added for files: finding one's way about them, and numbers as the bytes of a record. */
import { EOF } from '#dialects/pc/basic/keywords/files.ts';
import { packingPair, type Packing } from '#dialects/pc/basic/keywords/packing.ts';
import { SINGLE } from '#dialects/pc/basic/types.ts';
import { fromBytes, toBytes } from '#numbers/mbf-bytes.ts';
import { widen, type Numeric } from '#numbers/mbf-double.ts';
import { LIMIT, SMALLEST } from '#numbers/mbf-single.ts';
import { DOUBLE } from '../types.ts';
import { fail } from '#base/errors.ts';
import type { Mode } from '#dialects/pc/basic/files/channel.ts';
import { fileNumber, filePosition, openFile } from '#dialects/pc/basic/files/parameters.ts';
import { integer, INTEGER } from '#dialects/pc/basic/types.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { define, type QBasic } from '../basic.ts';
import { LONG } from '../types.ts';
import { sharedFunction } from './shared.ts';

const MODE_CODES: Readonly<Record<Mode, number>> = { INPUT: 1, OUTPUT: 2, RANDOM: 4, APPEND: 8, BINARY: 32 };
/** DOS kept handles 0 to 4 for its devices. */
const LAST_STANDARD_HANDLE = 4;

type TypedArrayClass = typeof Int16Array | typeof Int32Array | typeof Float32Array | typeof Float64Array;

function native(title: string, Elements: TypedArrayClass): Packing<number> {
  // Making a buffer takes most of a microsecond, so one serves every call.
  const element = new Elements(1);
  const itsBytes = new Uint8Array(element.buffer);
  return {
    title,
    pack(value) {
      element[0] = value;
      return itsBytes;
    },
    unpack(bytes) {
      itsBytes.set(bytes);
      return element[0];
    },
  };
}

/** The MBF forms are for files that GW-BASIC wrote. */
function microsoft(title: string, convert: (value: number) => Numeric): Packing<number> {
  return {
    title: `${title} in Microsoft Binary Format`,
    pack(value) {
      if (Math.abs(value) >= LIMIT) fail('overflow');
      return Uint8Array.from(toBytes(convert(Math.abs(value) < SMALLEST ? 0 : value)));
    },
    unpack: (bytes) => widen(fromBytes(bytes)).head,
  };
}

export const fileKeywords: Keyword<QBasic>[] = [
  define.statement({
    name: 'SEEK',
    syntax: 'SEEK #file, position',
    help: 'Sets the next byte to be read or written, or in a RANDOM file the next record. The first is 1.',
    example: 'OPEN "NOTES" FOR BINARY AS #1: SEEK #1, 10: PRINT SEEK(1)',
    cost: 600,
    takes: [openFile, filePosition],
    run: (_, file, position) => file.seek(position),
  }),
  define.function({
    name: 'SEEK',
    syntax: 'SEEK(file)',
    help: 'The next byte to be read or written, or in a RANDOM file the next record.',
    example: 'OPEN "NOTES" FOR OUTPUT AS #1: PRINT #1, "ABC": PRINT SEEK(1)',
    cost: 600,
    takes: [openFile],
    gives: LONG,
    run: (_, file) => file.position,
  }),
  define.function({
    name: 'FREEFILE',
    help: 'The lowest file number that is not in use.',
    example: 'f = FREEFILE: OPEN "NOTES" FOR OUTPUT AS #f: PRINT f; FREEFILE',
    cost: 600,
    gives: INTEGER,
    run: ({ files }) => files.freeNumber,
  }),
  define.function({
    name: 'FILEATTR',
    syntax: 'FILEATTR(file, 1 | 2)',
    help: 'With 1, the mode: 1 INPUT, 2 OUTPUT, 4 RANDOM, 8 APPEND or 32 BINARY. With 2, a DOS handle.',
    example: 'OPEN "NOTES" FOR APPEND AS #1: PRINT FILEATTR(1, 1)',
    cost: 600,
    takes: [fileNumber, integer],
    gives: LONG,
    run({ files }, number, attribute) {
      const { mode } = files.get(number);
      if (attribute === 1) return MODE_CODES[mode];
      return attribute === 2 ? LAST_STANDARD_HANDLE + number : fail('illegalQuantity');
    },
  }),
  define.function({ ...EOF, takes: [openFile], gives: INTEGER, run: (_, file) => (file.isAtEnd ? -1 : 0) }),
  define.function({ ...sharedFunction('LOC'), takes: [openFile], gives: LONG, run: (_, file) => file.location }),
  define.function({ ...sharedFunction('LOF'), takes: [openFile], gives: LONG, run: (_, file) => file.length }),
  ...packingPair('I', INTEGER, native('an INTEGER', Int16Array)),
  ...packingPair('L', LONG, native('a LONG', Int32Array)),
  ...packingPair('S', SINGLE, native('a SINGLE', Float32Array)),
  ...packingPair('D', DOUBLE, native('a DOUBLE', Float64Array)),
  ...packingPair('SMBF', SINGLE, microsoft('a SINGLE', Number)),
  ...packingPair('DMBF', DOUBLE, microsoft('a DOUBLE', widen)),
];
