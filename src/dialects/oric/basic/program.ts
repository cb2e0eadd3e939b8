import { bytesToString, stringToBytes } from '#base/charset.ts';
import { fail } from '#base/errors.ts';
import { splitNumber, type NumberedLine } from '#engine/listing/listing.ts';
import { LineStore, type Bytes, type Line, type Mark } from '#engine/program/line-store.ts';
import type { Oric } from '../firmware/oric.ts';
import type { TokenTable } from '../formats/tokens.ts';
import { HIMEM_POINTER, PROGRAM_POINTER, PROGRAM_START, VARIABLES_POINTER } from '../hardware/addresses.ts';

export const HIGHEST_LINE = 63999;
/** Before each line's tokens: the address of the next line, and this one's number. */
export const HEADER_BYTES = 4;
const INPUT_BUFFER = 0x35;
const INPUT_BUFFER_BYTES = 79;

/** Spaces count for nothing in a line's number either: `1 0 END` is line 10. */
export function splitLine(line: Bytes): NumberedLine | undefined {
  return splitNumber(line.replace(/^[ \d]*\d/, (digits) => digits.replaceAll(' ', '')));
}

/** The program in RAM from #501. */
export class OricProgram extends LineStore {
  /** Where each line's tokens start. */
  private starts: number[] = [];
  /** The bytes that the lines were last taken from. */
  private image: Uint8Array = new Uint8Array(0);

  constructor(
    private readonly oric: Oric,
    private readonly table: TokenTable,
  ) {
    super();
    oric.setWord(PROGRAM_POINTER, PROGRAM_START);
    oric.bus.write(PROGRAM_START - 1, 0);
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
    const end = lines.reduce((address, line) => address + sizeOf(line), PROGRAM_START) + 2;
    if (end > oric.wordAt(HIMEM_POINTER)) fail('outOfMemory');
    let address = PROGRAM_START;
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
    return address >= PROGRAM_START && address < this.end;
  }

  /** The address of a byte of a line. A direct command lies in the input buffer. */
  addressOf(line: number, offset: number): number {
    return (line < 0 ? INPUT_BUFFER : (this.starts.at(line) ?? this.end)) + offset;
  }

  /** Puts a direct command where the original had it, for machine code to read. */
  bufferCommand(tokens: Bytes): void {
    this.oric.memory.set(stringToBytes(`${tokens.slice(0, INPUT_BUFFER_BYTES)}\0`), INPUT_BUFFER);
  }

  /**
   * Takes the lines from RAM again, and says whether they had changed. Like a running program, it
   * goes by the zeros.
   */
  reread(): boolean {
    const { memory } = this.oric;
    const isIntact = this.image.every((byte, index) => byte === memory[PROGRAM_START + index]);
    if (isIntact && this.image.length === this.end - PROGRAM_START) return false;
    const lines: Line[] = [];
    for (let address = PROGRAM_START; address < this.end && memory[address + 1] !== 0;) {
      const start = address + HEADER_BYTES;
      const end = memory.indexOf(0, start);
      if (end < 0) break;
      lines.push({ number: this.oric.wordAt(address + 2), tokens: bytesToString(memory.subarray(start, end)) });
      address = end + 1;
    }
    const isChanged = JSON.stringify(lines) !== JSON.stringify(this.lines);
    this.remember(lines);
    return isChanged;
  }

  private remember(lines: readonly Line[]): void {
    let next = PROGRAM_START;
    this.starts = lines.map(({ tokens }) => {
      const start = next + HEADER_BYTES;
      next = start + tokens.length + 1;
      return start;
    });
    this.image = this.oric.memory.slice(PROGRAM_START, this.end);
    super.replace(lines);
  }
}
