/** The parts of the ROM that typein can answer for. The rest reads as 0, and the user is told so. */
import { stringToBytes } from '#base/charset.ts';
import { hex } from '#base/words.ts';
import type { Environment } from '#engine/environment.ts';
import { ROM_START } from '../hardware/addresses.ts';
import { STANDARD_GLYPHS } from '../hardware/font.ts';
import { keyTable } from '../hardware/key-matrix.ts';
import type { RomMap } from './rom-map.ts';
import { NOTE_PERIODS } from './sound.ts';

export function knownBytesOf(rom: RomMap): [address: number, bytes: ArrayLike<number>][] {
  return [
    [rom.font, STANDARD_GLYPHS],
    [rom.keyTable, keyTable()],
    [rom.notes[0], NOTE_PERIODS.map((period) => period >> 8)],
    [rom.notes[1], NOTE_PERIODS.map((period) => period & 255)],
    [rom.readyText, stringToBytes('\r\nReady \r\n\0')],
    ...Object.entries(rom.bytes).map(([address, bytes]): [number, readonly number[]] => [Number(address), bytes]),
  ];
}

export class RomReads {
  private isTold = false;
  private readonly isKnown = new Uint8Array(0x10000 - ROM_START);

  constructor(
    rom: RomMap,
    private readonly environment: Pick<Environment, 'notice'>,
  ) {
    for (const [address, { length }] of knownBytesOf(rom)) {
      this.isKnown.fill(1, address - ROM_START, address - ROM_START + length);
    }
  }

  /** Hears that a program reads an address in the ROM. Once in a run is enough to tell of it. */
  note(address: number): void {
    if (this.isTold || this.isKnown[address - ROM_START]) return;
    this.isTold = true;
    this.environment.notice(`this program reads the ROM at #${hex(address, 4)}, and gets 0: typein has no ROM`);
  }
}
