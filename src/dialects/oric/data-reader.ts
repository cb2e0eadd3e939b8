import { fail } from '../../core/errors.ts';
import { STRING, type ValueType } from '../../core/values.ts';
import { bytesToString, stringToBytes } from '../../machines/charset.ts';
import { PROGRAM_START } from '../../machines/oric/addresses.ts';
import { DataReader, type Item } from '../common/data-reader.ts';
import type { OricBasic } from './basic.ts';
import { COSTS } from './costs.ts';
import { scanItem } from './items.ts';
import { DATA_LINE, DATA_POINTER } from './pointers.ts';
import { HEADER_BYTES } from './program.ts';

const [SPACE, QUOTE, COLON, APOSTROPHE] = stringToBytes(` ":'`);
const STATEMENT_ENDS = [0, COLON, APOSTROPHE];

/** READ works from a pointer into RAM. Programs poke it, because RESTORE takes no line. */
export class OricDataReader extends DataReader {
  /** Where the text of the last item lies. */
  address = 0;

  constructor(private readonly basic: OricBasic) {
    super(basic.places);
  }

  override restore(): void {
    this.basic.machine.setWord(DATA_POINTER, PROGRAM_START - 1);
  }

  override next(type: ValueType = STRING): Item {
    const { machine, version } = this.basic;
    const { memory } = machine;
    const pointer = machine.wordAt(DATA_POINTER);
    const separator = this.skipSpaces(pointer);
    const first = 1 + (STATEMENT_ENDS.includes(memory[separator]) ? this.findStatement(separator) : separator);
    const item = scanItem(bytesToString(memory.subarray(first, memory.indexOf(0, first))), type, version);
    machine.setWord(DATA_POINTER, first + item.end);
    this.address = first + item.start;
    this.basic.spend(COSTS.skipByte * (first + item.end - pointer));
    return item;
  }

  /** The address of the next DATA token, from the end of a statement. */
  private findStatement(from: number): number {
    const { machine, version } = this.basic;
    const { memory } = machine;
    const token = version.tokens.tokenOf('DATA').charCodeAt(0);
    for (let at = from; ;) {
      if (!memory[at]) {
        if (!memory[at + 2]) fail('outOfData');
        machine.setWord(DATA_LINE, machine.wordAt(at + 3));
        at += HEADER_BYTES;
      }
      at = this.skipSpaces(at + 1);
      if (memory[at] === token) return at;
      for (let isQuoted = false; memory[at] && (isQuoted || memory[at] !== COLON); at++) {
        if (memory[at] === QUOTE) isQuoted = !isQuoted;
      }
    }
  }

  private skipSpaces(from: number): number {
    let at = from;
    while (this.basic.machine.memory[at] === SPACE) at++;
    return at;
  }
}
