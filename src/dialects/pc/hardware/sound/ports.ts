/** The ports through which a program works the sound hardware itself. */
import type { Bus } from '../bus.ts';
import { CHIP_HERTZ, FULL_VOLUME, NOISE_CHANNEL, SPEAKER_CHANNEL, type Change } from './synthesiser.ts';

const PORTS = { speakerCount: 0x42, timerMode: 0x43, speakerGate: 0x61, chip: 0xc0 };
const TIMER_HERTZ = 1_193_182;
const SPEAKER_TIMER = 2;
const GATE_OPEN = 0b11;
/** Which bytes of a count the timer expects, as bits 4 and 5 of its mode give them. */
const LOW_BYTE = 1;
const HIGH_BYTE = 2;
const BOTH_BYTES = 3;
/** What the BIOS's own beep leaves in the timer. */
const FIRST_COUNT = 0x533;

/** The speaker sounds timer 2's square wave while both low bits of port &H61 are set. */
export function connectSpeaker(bus: Bus, change: (change: Change) => void): void {
  let count = FIRST_COUNT;
  let access = BOTH_BYTES;
  let low: number | undefined;
  let gate = 0;
  const pitch = (): Change => ({ channel: SPEAKER_CHANNEL, hertz: TIMER_HERTZ / (count || 0x10000) });

  bus.mapPorts(PORTS.timerMode, 1, {
    write(_, mode) {
      const wanted = (mode >> 4) & BOTH_BYTES;
      if (mode >> 6 !== SPEAKER_TIMER || wanted === 0) return;
      access = wanted;
      low = undefined;
    },
  });
  bus.mapPorts(PORTS.speakerCount, 1, {
    write(_, byte) {
      if (access === BOTH_BYTES && low === undefined) {
        low = byte;
        return;
      }
      count = access === LOW_BYTE ? byte : (byte << 8) | (access === HIGH_BYTE ? 0 : (low ?? 0));
      low = undefined;
      change(pitch());
    },
  });
  bus.mapPorts(PORTS.speakerGate, 1, {
    read: () => gate,
    write(_, byte) {
      gate = byte;
      change({ ...pitch(), volume: (byte & GATE_OPEN) === GATE_OPEN ? FULL_VOLUME : 0 });
    },
  });
}

/** A byte with bit 7 set chooses a register and gives its low four bits; any other gives a tone's high six. */
export function connectChip(bus: Bus, change: (change: Change) => void): void {
  const dividers = [0, 0, 0];
  let register = 0;

  bus.mapPorts(PORTS.chip, 1, {
    write(_, byte) {
      const chooses = byte >= 0x80;
      if (chooses) register = (byte >> 4) & 7;
      const channel = register >> 1;
      if (register & 1) return change({ channel, volume: FULL_VOLUME - (byte & 0xf) });
      if (channel === NOISE_CHANNEL) return change({ channel, source: byte & 7 });
      const old = dividers[channel];
      dividers[channel] = chooses ? (old & ~0xf) | (byte & 0xf) : (old & 0xf) | ((byte & 0x3f) << 4);
      change({ channel, hertz: CHIP_HERTZ / 32 / (dividers[channel] || 0x400) });
    },
  });
}
