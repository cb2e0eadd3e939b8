/** The waves of the PC's speaker, and of the three tones and the noise of Tandy's SN76496 chip. */
import { SquareWave, type Synthesiser } from '#base/sound.ts';
import { CHIP_HERTZ, FULL_VOLUME, NOISE_CHANNEL, type Change } from '#chips/sn76496.ts';

export const SPEAKER_CHANNEL = 4;

/** All five channels together just reach full scale. */
const CHANNEL_LEVEL = 0.2;
const HIGHEST_NOISE_HERTZ = CHIP_HERTZ / 512;
const HISS = 4;
const FOLLOWS_TONE = 3;
const NOISE_TOP_BIT = 14;

const levelOf = (volume: number): number => (volume === 0 ? 0 : CHANNEL_LEVEL * 10 ** ((volume - FULL_VOLUME) / 10));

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
      if (level > 0) sample += level * (channel === NOISE_CHANNEL ? this.nextNoise() : this.waves[channel].next());
    }
    return sample;
  }

  /** One bit going round a shift register is a buzz; feeding a second bit back makes it hiss. */
  private nextNoise(): number {
    const rate = this.noiseSource & FOLLOWS_TONE;
    this.noisePhase +=
      (rate === FOLLOWS_TONE ? this.waves[2].hertz : HIGHEST_NOISE_HERTZ / 2 ** rate) / this.sampleRate;
    for (; this.noisePhase >= 1; this.noisePhase--) {
      const bits = this.noiseBits;
      const feedback = (this.noiseSource & HISS ? bits ^ (bits >> 1) : bits) & 1;
      this.noiseBits = (bits >> 1) | (feedback << NOISE_TOP_BIT);
    }
    return this.noiseBits & 1 ? 1 : -1;
  }
}
