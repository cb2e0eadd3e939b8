/** A PC's speaker, and a Tandy's sound chip beside it. */
import type { Clock } from '#base/clock.ts';
import { SoundTrack, SquareWave, type Synthesiser } from '#base/sound.ts';
import { Counter8253 } from '#chips/8253.ts';
import { CHIP_HERTZ, FULL_VOLUME, NOISE_CHANNEL, Sn76496, type Change } from '#chips/sn76496.ts';
import { exp } from '#numbers/elementary.ts';
import type { Bus } from './bus.ts';
import { TIMER_HERTZ } from './timer.ts';

const PORTS = { speakerCount: 0x42, speakerGate: 0x61, chip: 0xc0 };
/** The speaker sounds the counter's square wave while both low bits of port &H61 are set. */
const GATE_OPEN = 0b11;
/** With only the second set, its cone is pushed out. Machine code played clicks and speech by switching that. */
const SPEAKER_BIT = 0b10;
/** The pitch of a cone that is held still. */
const HELD = -1;
/** This bit of the same port turns over whenever memory is refreshed, and programs count that to wait. */
const [REFRESH_BIT, REFRESH_HERTZ] = [0x10, 66_288];
/** What the BIOS's own beep leaves in the counter. */
const FIRST_COUNT = 0x533;

/** It follows the four channels of the chip. */
export const SPEAKER_CHANNEL = 4;
/** All five channels together just reach full scale. */
const CHANNEL_LEVEL = 0.2;
const HIGHEST_NOISE_HERTZ = CHIP_HERTZ / 512;
const HISS = 4;
const FOLLOWS_TONE = 3;
const NOISE_TOP_BIT = 14;

const levelOf = (volume: number): number =>
  volume === 0 ? 0 : CHANNEL_LEVEL * exp((Math.LN10 * (volume - FULL_VOLUME)) / 10);

export class Sound {
  readonly counter = new Counter8253(FIRST_COUNT);
  private readonly chip = new Sn76496();
  private gate = 0;
  readonly track = new SoundTrack<Change>();

  constructor(
    private readonly clock: Clock,
    bus: Bus,
    readonly hasChip: boolean = false,
  ) {
    const { counter, chip } = this;
    const change = (change: Change): void => this.changeAt(clock.cycles, change);
    const pitch = (): Change => ({
      channel: SPEAKER_CHANNEL,
      hertz: (this.gate & GATE_OPEN) === SPEAKER_BIT ? HELD : TIMER_HERTZ / counter.count,
    });
    bus.mapPorts(PORTS.speakerCount, 1, { write: (_, byte) => counter.load(byte) && change(pitch()) });
    bus.mapPorts(PORTS.speakerGate, 1, {
      read: () => this.gate | (Math.floor(clock.seconds * REFRESH_HERTZ) % 2 ? REFRESH_BIT : 0),
      write: (_, byte) => {
        this.gate = byte & ~REFRESH_BIT;
        change({ ...pitch(), volume: byte & SPEAKER_BIT ? FULL_VOLUME : 0 });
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

/** The waves of the speaker, and of the three tones and the noise of the chip. */
export class PcSynthesiser implements Synthesiser<Change> {
  private readonly waves: SquareWave[];
  private readonly levels = new Float64Array(SPEAKER_CHANNEL + 1);
  private noiseSource = 0;
  private noiseBits = 1 << NOISE_TOP_BIT;
  private noisePhase = 0;

  constructor(private readonly sampleRate: number) {
    this.waves = Array.from(this.levels, () => new SquareWave(sampleRate));
  }

  apply({ channel, hertz, volume, source }: Change): void {
    if (hertz !== undefined) this.waves[channel].hertz = hertz;
    if (volume !== undefined) this.levels[channel] = levelOf(volume);
    if (source === undefined) return;
    this.noiseSource = source;
    this.noiseBits = 1 << NOISE_TOP_BIT;
  }

  nextSample(): number {
    let sample = 0;
    for (let channel = 0; channel < this.levels.length; channel++) {
      const level = this.levels[channel];
      if (level > 0) sample += level * (channel === NOISE_CHANNEL ? this.nextNoise() : this.nextOfWave(channel));
    }
    return sample;
  }

  private nextOfWave(channel: number): number {
    const wave = this.waves[channel];
    return wave.hertz === HELD ? 1 : wave.next();
  }

  /** One bit going round a shift register is a buzz; feeding a second bit back makes it hiss. */
  private nextNoise(): number {
    const rate = this.noiseSource & FOLLOWS_TONE;
    this.noisePhase +=
      (rate === FOLLOWS_TONE ? this.waves[2].hertz : HIGHEST_NOISE_HERTZ / (1 << rate)) / this.sampleRate;
    for (; this.noisePhase >= 1; this.noisePhase--) {
      const bits = this.noiseBits;
      const feedback = (this.noiseSource & HISS ? bits ^ (bits >> 1) : bits) & 1;
      this.noiseBits = (bits >> 1) | (feedback << NOISE_TOP_BIT);
    }
    return this.noiseBits & 1 ? 1 : -1;
  }
}
