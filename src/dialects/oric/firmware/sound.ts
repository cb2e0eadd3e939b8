/** The firmware's sound commands and effects, as writes to the AY-3-8912. */
import { ENVELOPE_LEVEL, REGISTERS, type Ay38912 } from '#chips/ay-3-8912.ts';
import type { Ticks } from './ticks.ts';

/** Registers 0 to 13 for each effect. */
const EFFECTS = {
  ping: [24, 0, 0, 0, 0, 0, 0, 126, 16, 0, 0, 0, 15, 0],
  shoot: [0, 0, 0, 0, 0, 0, 15, 71, 16, 16, 16, 0, 8, 0],
  explode: [0, 0, 0, 0, 0, 0, 31, 71, 16, 16, 16, 0, 24, 0],
  zap: [0, 0, 0, 0, 0, 0, 0, 126, 15, 0, 0, 0, 0, 0],
  highClick: [31, 0, 0, 0, 0, 0, 0, 126, 16, 0, 0, 31, 0, 0],
  lowClick: [47, 0, 0, 0, 0, 0, 0, 126, 16, 0, 0, 31, 0, 0],
};

const ZAP_STEPS = 112;
/** From C to B, in octave 0. */
export const NOTE_PERIODS = [1911, 1803, 1702, 1607, 1516, 1431, 1351, 1275, 1203, 1136, 1072, 1012];
const ENVELOPE_SHAPES = [0, 0, 4, 8, 10, 11, 12, 13];
/** The mixer's bit that keeps the keyboard's port an output. */
export const PORT_OUTPUT = 64;
/** A key click leaves only tone 1 on. Every program started that way, since someone had just typed RUN. */
const MIXER_AFTER_CLICK = 126;

export type Effect = keyof typeof EFFECTS;

export const EFFECT_NAMES = Object.keys(EFFECTS) as Effect[];

/** A command gives false, and does nothing, if an argument is out of range. */
export class SoundCommands {
  constructor(
    private readonly ay: Ay38912,
    private readonly ticks: Ticks,
    private readonly zapStepCycles: number,
  ) {
    ay.registers[REGISTERS.mixer] = MIXER_AFTER_CLICK;
  }

  silence(): void {
    for (let channel = 0; channel < 3; channel++) this.ay.write(REGISTERS.level + channel, 0);
  }

  /** Only ZAP takes time, since the processor sweeps its pitch. The chip's envelope fades the other effects. */
  play(effect: Effect): void {
    EFFECTS[effect].forEach((value, register) => this.ay.write(register, value));
    if (effect !== 'zap') return;
    for (let period = 0; period < ZAP_STEPS; period++) {
      this.ay.write(REGISTERS.tone, period);
      this.ticks.spend(this.zapStepCycles);
    }
    this.ay.write(REGISTERS.level, 0);
  }

  /** Channels 4 to 6 are the noise, at the volume of channels 1 to 3. */
  sound(channel: number, period: number, volume: number): boolean {
    if (channel < 1 || channel > 6) return false;
    if (channel > 3) this.ay.write(REGISTERS.noise, period & 255);
    else this.writeWord(REGISTERS.tone + 2 * (channel - 1), period);
    this.ay.write(REGISTERS.level + ((channel - 1) % 3), volume & 15 || ENVELOPE_LEVEL);
    return true;
  }

  music(channel: number, octave: number, note: number, volume: number): boolean {
    if (channel > 3 || octave > 7 || note < 1 || note > NOTE_PERIODS.length) return false;
    return this.sound(channel, NOTE_PERIODS[note - 1] >> octave, volume);
  }

  mix(tones: number, noises: number, envelope: number, period: number): boolean {
    this.ay.write(REGISTERS.mixer, (((tones | (noises << 3)) ^ 63) | PORT_OUTPUT) & 255);
    this.writeWord(REGISTERS.envelope, 2 * period);
    this.ay.write(REGISTERS.shape, ENVELOPE_SHAPES[envelope & 7]);
    return true;
  }

  private writeWord(register: number, word: number): void {
    this.ay.write(register, word & 255);
    this.ay.write(register + 1, (word >> 8) & 255);
  }
}
