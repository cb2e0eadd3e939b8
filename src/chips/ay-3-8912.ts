/**
 * The General Instrument AY-3-8912 at 1 MHz: three square waves, a noise source and an envelope, mixed to one channel.
 * Left out: input on its I/O port, and the masking of unused bits when a register is read back.
 */
import type { Clock } from '#base/clock.ts';
import { SoundTrack, type Listener, type Synthesiser } from '#base/sound.ts';
import { wordIn } from '#base/words.ts';

type RegisterWrite = readonly [register: number, value: number];

export const REGISTERS = { tone: 0, noise: 6, mixer: 7, level: 8, envelope: 11, shape: 13, port: 14 };
/** A level with this bit follows the envelope. */
export const ENVELOPE_LEVEL = 16;

const CHANNELS = 3;
/** The clock divided by 8. A tone flips once a period of these steps, and noise and the envelope move every two. */
const STEPS_PER_SECOND = 125_000;
const SHAPE = { hold: 1, alternate: 2, attack: 4, continue: 8 };
/** The levels are 3 dB apart. */
const AMPLITUDES = Array.from({ length: 16 }, (_, level) =>
  level === 0 ? 0 : Math.sqrt(1 / (1 << (15 - level))) / CHANNELS,
);
/** A high-pass filter stands for the amplifier, which lets no direct current through. */
const LOWEST_HERTZ = 10;

function envelopeLevel(shape: number, position: number): number {
  const ramp = Math.floor(position / 16);
  const rises = (shape & SHAPE.attack) !== 0;
  const alternates = (shape & SHAPE.alternate) !== 0;
  if (ramp > 0 && !(shape & SHAPE.continue)) return 0;
  if (ramp > 0 && shape & SHAPE.hold) return rises === alternates ? 0 : 15;
  return rises === (alternates && ramp % 2 === 1) ? 15 - (position % 16) : position % 16;
}

/** The chip as a processor sees it. Its sound is worked out later, from a record of the writes. */
export class Ay38912 {
  readonly registers = new Uint8Array(16);
  private address = REGISTERS.port;
  private readonly track = new SoundTrack<RegisterWrite>();

  constructor(private readonly clock: Pick<Clock, 'seconds'>) {}

  /** With BDIR high the chip takes a byte from its data bus: a register's address if BC1 is high, or else a value. */
  input(byte: number, bc1: boolean, bdir: boolean): void {
    if (bdir && bc1) this.address = byte;
    else if (bdir) this.write(this.address, byte);
  }

  /** With only BC1 high the chip puts a register on its data bus, which otherwise floats high. */
  output(bc1: boolean, bdir: boolean): number {
    return bc1 && !bdir ? this.registers[this.address & 15] : 255;
  }

  write(register: number, value: number): void {
    this.registers[register] = value;
    if (register < REGISTERS.port) this.track.record(this.clock.seconds, [register, value]);
  }

  listen(sampleRate: number): Listener {
    return this.track.listen(new AySynthesiser(this.registers.slice(), sampleRate), sampleRate);
  }
}

class AySynthesiser implements Synthesiser<RegisterWrite> {
  private readonly toneSteps = new Uint16Array(CHANNELS);
  /** One bit a channel, as in the mixer register. */
  private tones = 0;
  private noiseSteps = 0;
  private noise = 1;
  private envelopeSteps = 0;
  private envelopePosition = 0;
  private stepsOwed = 0;
  private mean = 0;
  private dcOffset = 0;

  constructor(
    private readonly registers: Uint8Array,
    private readonly sampleRate: number,
  ) {}

  apply([register, value]: RegisterWrite): void {
    this.registers[register] = value;
    if (register === REGISTERS.shape) this.envelopeSteps = this.envelopePosition = 0;
  }

  /** The mean of the chip's steps since the last sample, so that a tone too high to hear is not heard. */
  nextSample(): number {
    let sum = 0;
    let steps = 0;
    for (this.stepsOwed += STEPS_PER_SECOND / this.sampleRate; this.stepsOwed >= 1; this.stepsOwed--, steps++) {
      sum += this.step();
    }
    if (steps > 0) this.mean = sum / steps;
    this.dcOffset += ((this.mean - this.dcOffset) * 2 * Math.PI * LOWEST_HERTZ) / this.sampleRate;
    return this.mean - this.dcOffset;
  }

  private period(register: number, mask: number): number {
    return wordIn(this.registers, register) & mask || 1;
  }

  private step(): number {
    const { registers, toneSteps } = this;
    if (++this.noiseSteps >= 2 * this.period(REGISTERS.noise, 31)) {
      this.noiseSteps = 0;
      this.noise = (this.noise >> 1) | (((this.noise ^ (this.noise >> 3)) & 1) << 16);
    }
    if (++this.envelopeSteps >= 2 * this.period(REGISTERS.envelope, 0xffff)) {
      this.envelopeSteps = 0;
      this.envelopePosition++;
    }
    // The mixer's bits turn sources off, and a source that is off counts as high.
    const mixer = registers[REGISTERS.mixer];
    const high = (this.tones | mixer) & (this.noise & 1 ? 7 : mixer >> CHANNELS);
    let output = 0;
    for (let channel = 0; channel < CHANNELS; channel++) {
      if (++toneSteps[channel] >= this.period(REGISTERS.tone + 2 * channel, 0xfff)) {
        toneSteps[channel] = 0;
        this.tones ^= 1 << channel;
      }
      if (high & (1 << channel)) output += AMPLITUDES[this.levelOf(channel)];
    }
    return output;
  }

  private levelOf(channel: number): number {
    const level = this.registers[REGISTERS.level + channel];
    return level & ENVELOPE_LEVEL ? envelopeLevel(this.registers[REGISTERS.shape], this.envelopePosition) : level & 15;
  }
}
