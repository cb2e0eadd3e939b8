/** The AY-3-8912's registers, and the firmware's ways of setting them. */
import { SoundTrack, type Listener } from '#base/sound.ts';
import { ChipSynthesiser, ENVELOPE_LEVEL, REGISTERS, type RegisterWrite } from '../hardware/synthesiser.ts';
import type { Oric } from './oric.ts';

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
const NOTE_PERIODS = [1911, 1803, 1702, 1607, 1516, 1431, 1351, 1275, 1203, 1136, 1072, 1012];
const ENVELOPE_SHAPES = [0, 0, 4, 8, 10, 11, 12, 13];
/** The mixer's bit that keeps the keyboard's port an output. */
const PORT_OUTPUT = 64;
/** Only tone 1 is on. Every program started so, since someone had just typed RUN. */
const MIXER_AFTER_CLICK = 126;

export type Effect = keyof typeof EFFECTS;

/** A command gives false, and does nothing, if an argument is out of range. */
export class SoundCommands {
  readonly registers = new Uint8Array(16);
  private readonly track = new SoundTrack<RegisterWrite>();

  constructor(private readonly oric: Oric) {
    this.registers[REGISTERS.mixer] = MIXER_AFTER_CLICK;
  }

  listen(sampleRate: number): Listener {
    return this.track.listen(new ChipSynthesiser(this.registers, sampleRate), sampleRate);
  }

  write(register: number, value: number): void {
    if (register >= this.registers.length) return;
    this.registers[register] = value;
    if (register < REGISTERS.port) this.track.record(this.oric.clock.seconds, { register, value });
  }

  silence(): void {
    for (let channel = 0; channel < 3; channel++) this.write(REGISTERS.level + channel, 0);
  }

  /** The envelope plays the other effects out. ZAP's pitch is swept by the processor, so it blocks. */
  play(effect: Effect): void {
    EFFECTS[effect].forEach((value, register) => this.write(register, value));
    if (effect !== 'zap') return;
    for (let period = 0; period < ZAP_STEPS; period++) {
      this.write(REGISTERS.tone, period);
      this.oric.spend(this.oric.model.cycles.zapStep);
    }
    this.write(REGISTERS.level, 0);
  }

  /** Channels 4 to 6 are the noise, at the volume of channels 1 to 3. */
  sound(channel: number, period: number, volume: number): boolean {
    if (channel < 1 || channel > 6) return false;
    if (channel > 3) this.write(REGISTERS.noise, period & 255);
    else this.writeWord(REGISTERS.tone + 2 * (channel - 1), period);
    this.write(REGISTERS.level + ((channel - 1) % 3), volume & 15 || ENVELOPE_LEVEL);
    return true;
  }

  music(channel: number, octave: number, note: number, volume: number): boolean {
    if (channel > 3 || octave > 7 || note < 1 || note > NOTE_PERIODS.length) return false;
    return this.sound(channel, NOTE_PERIODS[note - 1] >> octave, volume);
  }

  mix(tones: number, noises: number, envelope: number, period: number): boolean {
    this.write(REGISTERS.mixer, (((tones | (noises << 3)) ^ 63) | PORT_OUTPUT) & 255);
    this.writeWord(REGISTERS.envelope, 2 * period);
    this.write(REGISTERS.shape, ENVELOPE_SHAPES[envelope & 7]);
    return true;
  }

  private writeWord(register: number, word: number): void {
    this.write(register, word & 255);
    this.write(register + 1, (word >> 8) & 255);
  }
}
