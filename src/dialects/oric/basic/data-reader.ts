import { stringToBytes } from '#base/charset.ts';
import { fail } from '#base/errors.ts';
import type { Item } from '#dialects/microsoft/basic.ts';
import type { ValueType } from '#engine/compile/values.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Part } from '#engine/runtime/part.ts';
import type { Oric } from '../firmware/oric.ts';
import { PROGRAM_POINTER } from '../hardware/addresses.ts';
import type { OricBasic } from './basic.ts';
import { COSTS } from './costs.ts';
import { scanItem } from './items.ts';
import { DATA_LINE, DATA_POINTER } from './pointers.ts';
import { HEADER_BYTES } from './program.ts';

const [SPACE, QUOTE, COLON, APOSTROPHE, COMMA] = stringToBytes(` ":',`);
const STATEMENT_ENDS = [0, COLON, APOSTROPHE];

/** READ works from a pointer into RAM. Programs poke it, because RESTORE takes no line. */
export class OricDataReader implements Part {
  /** Where the text of the last item lies. */
  address = 0;

  constructor(private readonly parts: CoreParts<Oric> & Pick<OricBasic, 'version' | 'timing' | 'items'>) {}

  clear(): void {
    this.parts.machine.setWord(DATA_POINTER, this.parts.machine.wordAt(PROGRAM_POINTER) - 1);
  }

  /** A value that will not do is reported at its DATA statement. */
  read(type: ValueType): number | Bytes {
    const { machine, version, timing, items, runtime, places } = this.parts;
    const item = this.next(type);
    timing.spend(COSTS.readData);
    const value = items.parse(item, type);
    if (value !== undefined) return value;
    runtime.at = places.findLine(machine.wordAt(DATA_LINE))?.id ?? runtime.at;
    return fail(version.badDataError);
  }

  private next(type: ValueType): Item {
    const { machine, version } = this.parts;
    const { memory } = machine;
    const pointer = machine.wordAt(DATA_POINTER);
    const separator = this.skipSpaces(pointer);
    const first = 1 + (STATEMENT_ENDS.includes(memory[separator]) ? this.findStatement(separator) : separator);
    const item = scanItem(this.textFrom(first), type, version);
    machine.setWord(DATA_POINTER, first + item.end);
    this.address = first + item.start;
    this.parts.timing.spend(COSTS.skipByte * (first + item.end - pointer));
    return item;
  }

  /** The rest of the line, or only as far as a comma that is sure to end the item. */
  private textFrom(first: number): Bytes {
    const { memory } = this.parts.machine;
    let text = '';
    let isQuoted = false;
    let mayHaveRemark = false;
    for (let at = first; memory[at]; at++) {
      text += String.fromCharCode(memory[at]);
      if (memory[at] === QUOTE) isQuoted = !isQuoted;
      if (memory[at] === APOSTROPHE) mayHaveRemark = true;
      if (memory[at] === COMMA && !isQuoted && !mayHaveRemark) break;
    }
    return text;
  }

  /** The address of the next DATA token, from the end of a statement. */
  private findStatement(from: number): number {
    const { machine, version } = this.parts;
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
    while (this.parts.machine.memory[at] === SPACE) at++;
    return at;
  }
}
