/** The 64 KB of memory that DEF SEG has chosen. */
import { bytesOfWord } from '#base/words.ts';
import { addressOf, type Bus } from '../hardware/bus.ts';

/** Where BASIC keeps its program and variables. On a real PC this depended on what DOS had loaded. */
export const DATA_SEGMENT = 0x13ad;
export const SEGMENT_BYTES = 0x10000;
/** Where BASIC left the number of its segment, for machine code to find. */
const SEGMENT_NOTE = 0x510;

export class Segment {
  number = DATA_SEGMENT;

  constructor(private readonly bus: Bus) {
    bus.mapMemory(SEGMENT_NOTE, 2, { read: (index) => bytesOfWord(DATA_SEGMENT)[index] });
  }

  peek(offset: number): number {
    return this.bus.peek(addressOf(this.number, offset));
  }

  poke(offset: number, byte: number): void {
    this.bus.poke(addressOf(this.number, offset), byte);
  }
}
