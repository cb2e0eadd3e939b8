/** What the firmware leaves in memory when the machine is switched on. */
import { JMP, RTI } from '#chips/6502/opcodes.ts';
import * as at from '../hardware/addresses.ts';
import type { OricBus } from '../hardware/bus.ts';
import { NO_KEY } from '../hardware/key-matrix.ts';
import type { OricModel } from './model.ts';
import { knownBytesOf } from './rom-bytes.ts';
import { addressOfEntry, type RomMap } from './rom-map.ts';

/** What the memory test leaves behind. */
const UNUSED_RAM = 0x55;
const FREE_PAGE = 0x400;
const BASIC_JUMPS: RomMap['jumps'] = {
  [at.READY_JUMP]: 'printText',
  [at.USR_JUMP]: 'illegalQuantity',
  [at.AMPERSAND_JUMP]: 'illegalQuantity',
};

function setJumps(bus: OricBus, rom: RomMap, jumps: RomMap['jumps']): void {
  for (const [address, entry] of Object.entries(jumps)) {
    bus.write(Number(address), JMP);
    bus.setWord(Number(address) + 1, addressOfEntry(rom, entry));
  }
}

export function resetSystemJumps(bus: OricBus, rom: RomMap): void {
  setJumps(bus, rom, rom.jumps);
  bus.write(rom.interruptExit, RTI);
}

export function resetBasicJumps(bus: OricBus, rom: RomMap): void {
  setJumps(bus, rom, BASIC_JUMPS);
  bus.setWord(at.BANG_VECTOR, addressOfEntry(rom, 'illegalQuantity'));
}

export function fillMemory(bus: OricBus, { rom, hasRepeatSettings }: OricModel): void {
  const { memory } = bus;
  memory.fill(UNUSED_RAM, FREE_PAGE, at.ROM_START);
  memory[at.KEY_DOWN] = memory[at.MODIFIER_DOWN] = NO_KEY;
  memory[at.DISPLAY_FLAGS] = at.BITMAP_IS_FREE;
  if (hasRepeatSettings) memory.set(at.USUAL_REPEAT, at.KEY_REPEAT);
  for (const [address, bytes] of knownBytesOf(rom)) memory.set(bytes, address);
  resetSystemJumps(bus, rom);
  resetBasicJumps(bus, rom);
}
