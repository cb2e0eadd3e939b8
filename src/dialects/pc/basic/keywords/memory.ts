/** Memory and ports. */
import { stringToBytes } from '#base/charset.ts';
import { fail } from '#base/errors.ts';
import { bytesOfWord, wordIn } from '#base/words.ts';
import { addressOf } from '#dialects/pc/hardware/bus.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { operand, optional, text } from '#engine/compile/parameters.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { sleepUntil, type Task } from '#engine/runtime/task.ts';
import { segmentChoice } from '#grammar/pc-language.ts';
import { define, type PcBasic } from '../basic.ts';
import { BAD_FILE_MODE } from '../errors.ts';
import { DATA_SEGMENT } from '../segment.ts';
import { byte, INTEGER, option, unsigned } from '../types.ts';

/** How often WAIT looks at a port that cannot say when it will change. */
const POLL_SECONDS = 0.005;

function* waitForPort({ machine: { bus }, clock }: PcBasic, port: number, mask: number, inverted: number = 0): Task {
  while (((bus.input(port) ^ inverted) & mask) === 0) {
    yield* sleepUntil(clock, bus.inputChangesAt(port, mask) ?? clock.cycles + clock.cyclesIn(POLL_SECONDS));
  }
}

/** In an XT's microseconds, from a hard disk; an estimate. */
const BYTE_COST = 15;

/** BSAVE's files start with this mark, and then a segment, an offset and a length of two bytes each. */
const IMAGE_MARK = 0xfd;
const HEADER_BYTES = 7;

function saveMemory({ segment, files, traits, clock }: PcBasic, name: Bytes, offset: number, length: number): void {
  const header = [IMAGE_MARK, ...[segment.number, offset, length].flatMap(bytesOfWord)];
  const bytes = Array.from({ length }, (_, index) => segment.peek(offset + index));
  const ending = [...(traits.files.repeatsHeader ? header : []), ...stringToBytes(traits.files.endMark)];
  files.writeWhole(name, Uint8Array.from([...header, ...bytes, ...ending]));
  clock.cycles += length * BYTE_COST;
}

/** A file that was cut short gives the bytes that it has. */
function loadMemory({ segment, files, machine, clock }: PcBasic, name: Bytes, offset: number | undefined): void {
  const file = files.readWhole(name);
  if (file[0] !== IMAGE_MARK || file.length < HEADER_BYTES) fail(BAD_FILE_MODE);
  const [savedSegment, savedOffset, length] = [1, 3, 5].map((at) => wordIn(file, at));
  const first = offset === undefined ? addressOf(savedSegment, savedOffset) : addressOf(segment.number, offset);
  const bytes = file.subarray(HEADER_BYTES, HEADER_BYTES + length);
  bytes.forEach((value, index) => machine.bus.poke(addressOf(0, first + index), value));
  clock.cycles += bytes.length * BYTE_COST;
}

export const memoryKeywords: Keyword<PcBasic>[] = [
  define.statementWithRule({
    name: 'DEF SEG',
    syntax: 'DEF SEG [= segment]',
    help: "Chooses the 64 KB that PEEK, POKE, BLOAD and BSAVE reach. With no segment, that is BASIC's own data.",
    example: '10 DEF SEG=&HB800:POKE 0,65',
    rule: segmentChoice,
    takes: (number) => [operand(unsigned, number)],
    run: ({ segment }, number = DATA_SEGMENT) => void (segment.number = number),
  }),
  define.function({
    name: 'PEEK',
    syntax: 'PEEK(offset)',
    help: 'The byte at an offset in the segment that DEF SEG chose.',
    example: '10 DEF SEG=0:PRINT "SCREEN WIDTH";PEEK(&H44A)',
    takes: [unsigned],
    gives: INTEGER,
    run: ({ segment }, offset) => segment.peek(offset),
  }),
  define.statement({
    name: 'POKE',
    syntax: 'POKE offset, byte',
    help: 'Stores a byte at an offset in the segment that DEF SEG chose.',
    example: '10 DEF SEG=&HB800:POKE 0,1:POKE 1,14',
    takes: [unsigned, byte],
    run: ({ segment }, offset, value) => segment.poke(offset, value),
  }),
  define.statement({
    name: 'BSAVE',
    syntax: 'BSAVE "name", offset, length',
    help: 'Saves bytes of the segment that DEF SEG chose in a file. A name with no extension gets .BAS.',
    example: '10 PRINT "KEEP THIS":DEF SEG=&HB800:BSAVE "SCREEN.BIN",0,4000',
    cost: 50_000,
    takes: [text, unsigned, unsigned],
    checksEndFirst: true,
    run: saveMemory,
  }),
  define.statement({
    name: 'BLOAD',
    syntax: 'BLOAD "name" [, offset]',
    help: 'Puts what BSAVE saved back where it came from, or at an offset in the segment that DEF SEG chose.',
    example: '10 PRINT "TWICE":DEF SEG=&HB800:BSAVE "ROW.BIN",0,160:BLOAD "ROW.BIN",160',
    cost: 50_000,
    takes: [text, optional(unsigned)],
    checksEndFirst: true,
    lastComma: 'missingOperand',
    run: loadMemory,
  }),
  define.function({
    name: 'INP',
    syntax: 'INP(port)',
    help: 'Reads a byte from a port. One with nothing behind it gives 255.',
    example: '10 PRINT INP(&H3DA) AND 8',
    takes: [unsigned],
    gives: INTEGER,
    run: ({ machine }, port) => machine.bus.input(port),
  }),
  define.statement({
    name: 'OUT',
    syntax: 'OUT port, byte',
    help: 'Writes a byte to a port.',
    example: '10 SCREEN 1:OUT &H3D9,1',
    takes: [unsigned, byte],
    run: ({ machine }, port, value) => machine.bus.output(port, value),
  }),
  define.statement({
    name: 'WAIT',
    syntax: 'WAIT port, mask [, inverted]',
    help: "Waits until one of the mask's bits is set in a port, or clear if it is also among the inverted ones.",
    example: '10 WAIT &H3DA,8,8',
    cost: 500,
    takes: [unsigned, byte, option],
    lastComma: 'missingOperand',
    wait: waitForPort,
  }),
];
