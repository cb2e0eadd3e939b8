/**
 * The registers of the Texas Instruments SN76496 at 3.58 MHz: three tones and a noise, each with an attenuator.
 * A write is decoded into a change of sound, which the machine mixes with its other sources. READY is left out.
 */

/** Channels 0 to 2 are the chip's tones. */
export const NOISE_CHANNEL = 3;
export const FULL_VOLUME = 15;
export const CHIP_HERTZ = 3_579_545;

/** What a channel is to sound. What is absent stays as it was. */
export interface Tone {
  readonly hertz?: number;
  /** 0 is silence, and each step below 15 is 2 dB quieter. */
  readonly volume?: number;
  /** For the noise: 0 to 3 buzz and 4 to 7 hiss, each from high to low and then at tone 2's pitch. */
  readonly source?: number;
}

export interface Change extends Tone {
  readonly channel: number;
}

export class Sn76496 {
  private readonly dividers = [0, 0, 0];
  private register = 0;

  /** A byte with bit 7 set chooses a register and gives its low four bits. Any other gives a tone's high six. */
  write(byte: number): Change {
    const isLatch = byte >= 0x80;
    if (isLatch) this.register = (byte >> 4) & 7;
    const channel = this.register >> 1;
    if (this.register & 1) return { channel, volume: FULL_VOLUME - (byte & 0xf) };
    if (channel === NOISE_CHANNEL) return { channel, source: byte & 7 };
    const old = this.dividers[channel];
    this.dividers[channel] = isLatch ? (old & ~0xf) | (byte & 0xf) : (old & 0xf) | ((byte & 0x3f) << 4);
    return { channel, hertz: CHIP_HERTZ / 32 / (this.dividers[channel] || 0x400) };
  }
}
