/** A PC's speaker, and a Tandy's sound chip beside it. */
import type { Clock } from '#base/clock.ts';
import { SoundTrack } from '#base/sound.ts';
import { Counter8253 } from '#chips/8253.ts';
import { FULL_VOLUME, Sn76496, type Change } from '#chips/sn76496.ts';
import type { Bus } from '../bus.ts';
import { SPEAKER_CHANNEL } from './synthesiser.ts';

const PORTS = { speakerCount: 0x42, timerControl: 0x43, speakerGate: 0x61, chip: 0xc0 };
const TIMER_HERTZ = 1_193_182;
const SPEAKER_COUNTER = 2;
/** The speaker sounds the counter's square wave while both low bits of port &H61 are set. */
const GATE_OPEN = 0b11;
/** What the BIOS's own beep leaves in the counter. */
const FIRST_COUNT = 0x533;

export class Sound {
  private readonly counter = new Counter8253(FIRST_COUNT);
  private readonly chip = new Sn76496();
  private gate = 0;
  readonly track = new SoundTrack<Change>();

  constructor(
    private readonly clock: Clock,
    bus: Bus,
    readonly hasChip: boolean,
  ) {
    const { counter, chip } = this;
    const change = (change: Change): void => this.changeAt(clock.cycles, change);
    const pitch = (): Change => ({ channel: SPEAKER_CHANNEL, hertz: TIMER_HERTZ / counter.count });
    bus.mapPorts(PORTS.timerControl, 1, { write: (_, word) => word >> 6 === SPEAKER_COUNTER && counter.control(word) });
    bus.mapPorts(PORTS.speakerCount, 1, { write: (_, byte) => counter.load(byte) && change(pitch()) });
    bus.mapPorts(PORTS.speakerGate, 1, {
      read: () => this.gate,
      write: (_, byte) => {
        this.gate = byte;
        change({ ...pitch(), volume: (byte & GATE_OPEN) === GATE_OPEN ? FULL_VOLUME : 0 });
      },
    });
    if (hasChip) bus.mapPorts(PORTS.chip, 1, { write: (_, byte) => change(chip.write(byte)) });
  }

  changeAt(cycles: number, change: Change): void {
    this.track.record(cycles / this.clock.hertz, change);
  }

  /** Stops all that is sounding, and all that was to come. */
  silence(): void {
    this.track.cancelAfter(this.clock.seconds);
    for (let channel = 0; channel <= SPEAKER_CHANNEL; channel++)
      this.changeAt(this.clock.cycles, { channel, volume: 0 });
  }
}
