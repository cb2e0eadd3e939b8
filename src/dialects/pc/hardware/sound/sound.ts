/** A PC's speaker, and a Tandy's sound chip beside it. */
import type { Clock } from '#base/clock.ts';
import { SoundTrack, type Listener } from '#base/sound.ts';
import type { Bus } from '../bus.ts';
import { connectChip, connectSpeaker } from './ports.ts';
import { PcSynthesiser, SPEAKER_CHANNEL, type Change } from './synthesiser.ts';

export class Sound {
  private readonly track = new SoundTrack<Change>();

  constructor(
    private readonly clock: Clock,
    bus: Bus,
    readonly hasChip: boolean,
  ) {
    const changeNow = (change: Change): void => this.changeAt(clock.cycles, change);
    connectSpeaker(bus, changeNow);
    if (hasChip) connectChip(bus, changeNow);
  }

  get lastChangeSeconds(): number {
    return this.track.lastChangeSeconds;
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

  listen(sampleRate: number): Listener {
    return this.track.listen(new PcSynthesiser(sampleRate), sampleRate);
  }
}
