import { bytesToString, stringToBytes } from '#base/charset.ts';
import { fail } from '#base/errors.ts';
import { splitNumber, type NumberedLine } from '#engine/listing/listing.ts';
import { LineStore, type Bytes, type Line, type Mark } from '#engine/program/line-store.ts';
import type { Oric } from '../firmware/oric.ts';
import type { TokenTable } from '../formats/tokens.ts';
import { HIMEM_POINTER, PROGRAM_POINTER, PROGRAM_START, ROM_START, VARIABLES_POINTER } from '../hardware/addresses.ts';

export const HIGHEST_LINE = 63999;
/** Before each line's tokens: the address of the next line, and this one's number. */
export const HEADER_BYTES = 4;
export const INPUT_BUFFER = 0x35;
const INPUT_BUFFER_BYTES = 79;

/** Spaces count for nothing in a line's number either: `1 0 END` is line 10. */
export function splitLine(line: Bytes): NumberedLine | undefined {
  return splitNumber(line.replace(/^[ \d]*\d/, (digits) => digits.replaceAll(' ', '')));
}

/** The program in RAM: from #501, unless it has moved itself. */
export class OricProgram extends LineStore {
  /** Where the lines were taken from. The pointer at #9A counts only when the ROM would have looked at it. */
  start = PROGRAM_START;
  /** Where each line's tokens start. */
  private starts: number[] = [];
  private linesEnd = PROGRAM_START;
  /** The bytes that the lines were last taken from. */
  private image: Uint8Array = new Uint8Array(0);

  constructor(
    private readonly oric: Oric,
    private readonly table: TokenTable,
  ) {
    super();
    this.resetStart();
  }

  resetStart(): void {
    this.start = PROGRAM_START;
    this.oric.setWord(PROGRAM_POINTER, PROGRAM_START);
    this.oric.bus.write(PROGRAM_START - 1, 0);
  }

  /** Whether #9A leads to other lines than these. Programs also point it at a later line, to shorten the search. */
  get hasMoved(): boolean {
    const pointer = this.oric.wordAt(PROGRAM_POINTER);
    return pointer !== this.start && !this.starts.includes(pointer + HEADER_BYTES);
  }

  /** Takes the lines from where #9A points, and says whether that is a new place. */
  followPointer(): boolean {
    const pointer = this.oric.wordAt(PROGRAM_POINTER);
    if (pointer === this.start || pointer === 0 || pointer >= ROM_START) return false;
    this.start = pointer;
    this.image = new Uint8Array(0);
    this.reread();
    return true;
  }

  /** Where the program's bytes end. One that has moved itself, or was loaded by machine code, may go on past `end`. */
  get limit(): number {
    return Math.max(this.end, this.linesEnd);
  }

  /** The first address after the program's two closing zeros. */
  get end(): number {
    return this.oric.wordAt(VARIABLES_POINTER);
  }

  tokenise(text: Bytes, mark?: Mark): Bytes {
    return this.table.tokenise(text, mark);
  }

  detokenise(tokens: Bytes, mark?: Mark): Bytes {
    return this.table.detokenise(tokens, mark);
  }

  /** LIST took an attribute in a string or in DATA for a keyword. #9D is REM, and #91 is DATA. */
  override sourceOf({ number, tokens }: Line): Bytes {
    const text = tokens.replace(/\x9d.*|\x91((?:"[^"]*"?|[^:"])*)|"[^"]*"?|[\x80-\xff]/gs, (piece, items?: Bytes) => {
      if (items !== undefined) return `DATA${items}`;
      return piece.startsWith('"') ? piece : this.detokenise(piece);
    });
    return `${number} ${text}`;
  }

  override replace(lines: readonly Line[]): void {
    const { oric } = this;
    const sizeOf = (line: Line): number => HEADER_BYTES + line.tokens.length + 1;
    const end = lines.reduce((address, line) => address + sizeOf(line), this.start) + 2;
    if (end > oric.wordAt(HIMEM_POINTER)) fail('outOfMemory');
    let address = this.start;
    for (const line of lines) {
      oric.setWord(address, address + sizeOf(line));
      oric.setWord(address + 2, line.number ?? 0);
      oric.memory.set(stringToBytes(`${line.tokens}\0`), address + HEADER_BYTES);
      address += sizeOf(line);
    }
    oric.setWord(address, 0);
    oric.setWord(VARIABLES_POINTER, end);
    this.remember(lines);
  }

  holds(address: number): boolean {
    return address >= this.start && address < this.limit;
  }

  /** The index of the line whose tokens or closing zero are at an address. */
  lineAt(address: number): number | undefined {
    const index = this.starts.findLastIndex((start) => start <= address);
    return index < 0 ? undefined : index;
  }

  /** The address of a byte of a line. A direct command lies in the input buffer. */
  addressOf(line: number, offset: number): number {
    return (line < 0 ? INPUT_BUFFER : (this.starts.at(line) ?? this.end)) + offset;
  }

  /** Puts a direct command, from an offset on, where the original had it, for machine code to read. */
  bufferCommand(tokens: Bytes, from: number = 0): void {
    if (from > INPUT_BUFFER_BYTES) return;
    this.oric.memory.set(stringToBytes(`${tokens.slice(from, INPUT_BUFFER_BYTES)}\0`), INPUT_BUFFER + from);
  }

  /**
   * Takes the lines from RAM again, and says whether they had changed. Like a running program, it
   * goes by the zeros.
   */
  reread(): boolean {
    const { memory } = this.oric;
    if (this.isIntact) return false;
    const lines: Line[] = [];
    for (let address = this.start; address < ROM_START && memory[address + 1] !== 0;) {
      const start = address + HEADER_BYTES;
      const end = memory.indexOf(0, start);
      // Past the variables' start, only a right link shows that a line is one.
      const isStray = address >= this.end && this.end > this.start && this.oric.wordAt(address) !== end + 1;
      if (end < 0 || isStray) break;
      lines.push({ number: this.oric.wordAt(address + 2), tokens: bytesToString(memory.subarray(start, end)) });
      address = end + 1;
    }
    const differs = ({ number, tokens }: Line, index: number): boolean =>
      number !== lines[index].number || tokens !== lines[index].tokens;
    const isChanged = lines.length !== this.lines.length || this.lines.some(differs);
    this.remember(lines);
    return isChanged;
  }

  private get isIntact(): boolean {
    const { image, start } = this;
    const { memory } = this.oric;
    let same = 0;
    while (same < image.length && image[same] === memory[start + same]) same++;
    return same > 0 && same === image.length && same === this.limit - start;
  }

  private remember(lines: readonly Line[]): void {
    let next = this.start;
    this.starts = lines.map(({ tokens }) => {
      const start = next + HEADER_BYTES;
      next = start + tokens.length + 1;
      return start;
    });
    this.linesEnd = next + 2;
    this.image = this.oric.memory.slice(this.start, this.limit);
    super.replace(lines);
  }
}
