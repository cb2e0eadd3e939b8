/** What is heard while the sound timer runs: the VIP's one tone, until an XO-CHIP program gives a pattern of its own. */
import { SquareWave, type Synthesiser } from '#base/sound.ts';
import { exp2 } from '#numbers/elementary.ts';

export const PATTERN_BYTES = 16;

/** The VIP's tone had about this pitch. */
const TONE_HERTZ = 1400;
const LEVEL = 0.2;
const PATTERN_BITS = PATTERN_BYTES * 8;
/** At the usual pitch a pattern plays at 4,000 bits a second, and 48 steps make an octave. */
const USUAL_PITCH = 64;
const USUAL_BITS_PER_SECOND = 4000;
const OCTAVE = 48;

export type BuzzerChange = { readonly isOn: boolean } | { readonly pitch: number } | { readonly pattern: Uint8Array };

export class Buzzer implements Synthesiser<BuzzerChange> {
  private readonly tone: SquareWave;
  private isOn = false;
  private pattern: Uint8Array | undefined;
  private bitsPerSecond = USUAL_BITS_PER_SECOND;
  /** In bits. It carries on from one pattern to the next, so that music does not click at each frame. */
  private position = 0;

  constructor(private readonly sampleRate: number) {
    this.tone = new SquareWave(sampleRate);
    this.tone.hertz = TONE_HERTZ;
  }

  apply(change: BuzzerChange): void {
    if ('isOn' in change) this.isOn = change.isOn;
    else if ('pattern' in change) this.pattern = change.pattern;
    else this.bitsPerSecond = USUAL_BITS_PER_SECOND * exp2((change.pitch - USUAL_PITCH) / OCTAVE);
  }

  nextSample(): number {
    const { pattern, position } = this;
    if (!this.isOn) return 0;
    if (!pattern) return LEVEL * this.tone.next();
    this.position = (position + this.bitsPerSecond / this.sampleRate) % PATTERN_BITS;
    return pattern[position >> 3] & (0x80 >> (position & 7)) ? LEVEL : -LEVEL;
  }
}
