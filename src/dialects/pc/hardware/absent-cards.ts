/** The cards that programs reach by their ports, and that this PC lacks. Their ports read as 255, as empty ones did. */
import type { Bus } from './bus.ts';

const SOUND_CARD = 'a sound card';
const SERIAL_PORT = 'a serial port';

/** A Sound Blaster, a MIDI interface, an AdLib, COM2 and COM1. */
const CARDS = [
  { first: 0x220, count: 16, name: SOUND_CARD },
  { first: 0x330, count: 2, name: SOUND_CARD },
  { first: 0x388, count: 2, name: SOUND_CARD },
  { first: 0x2f8, count: 8, name: SERIAL_PORT },
  { first: 0x3f8, count: 8, name: SERIAL_PORT },
];

/** The program goes on, since most only look for the card. */
export function mapAbsentCards(bus: Bus, notice: (message: string) => void): void {
  for (const { first, count, name } of CARDS) {
    const message = `this program writes to ${name}, which typein does not have`;
    bus.mapPorts(first, count, { write: () => notice(message) });
  }
}
