import { fail } from '../../core/errors.ts';
import { bytesToString } from '../../machines/charset.ts';
import { PROGRAM_START } from '../../machines/oric/addresses.ts';
import { DataReader, splitItems, type Item } from '../common/data-reader.ts';
import type { OricBasic } from './basic.ts';
import { COSTS } from './costs.ts';
import { DATA_LINE, DATA_POINTER } from './pointers.ts';
import { HEADER_BYTES } from './program.ts';

const [SPACE, QUOTE, COMMA, COLON, APOSTROPHE] = [...` ",:'`].map((mark) => mark.charCodeAt(0));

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

  override next(): Item {
    const { machine } = this.basic;
    const { memory } = machine;
    const pointer = machine.wordAt(DATA_POINTER);
    const start = this.skipSpaces(pointer);
    const first = this.skipSpaces(1 + (memory[start] && memory[start] !== COLON ? start : this.findStatement(start)));
    const isQuoted = memory[first] === QUOTE;
    let end = isQuoted ? this.find(first + 1, QUOTE) : first;
    end = this.find(end, COMMA, COLON);
    // 1.0 takes an item that starts with ' for a remark.
    const isRemark = this.basic.version.hidesRemarks && memory[first] === APOSTROPHE;
    machine.setWord(DATA_POINTER, isRemark ? this.find(end, 0) : end);
    this.address = isQuoted ? first + 1 : first;
    this.basic.spend(COSTS.skipByte * (end - pointer));
    return splitItems(bytesToString(memory.subarray(first, isRemark ? first : end)))[0];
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
      while (memory[at] && memory[at] !== COLON) {
        if (memory[at] === QUOTE) at = this.find(at + 1, QUOTE);
        if (memory[at]) at++;
      }
    }
  }

  private skipSpaces(from: number): number {
    let at = from;
    while (this.basic.machine.memory[at] === SPACE) at++;
    return at;
  }

  /** Stops at the end of the line too. */
  private find(from: number, mark: number, otherMark: number = mark): number {
    const { memory } = this.basic.machine;
    let at = from;
    while (memory[at] && memory[at] !== mark && memory[at] !== otherMark) at++;
    return at;
  }
}
