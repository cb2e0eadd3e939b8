import { SquareWave, type Synthesiser } from '#base/sound.ts';

/** The VIP's one tone, which its parts set to about this. */
const HERTZ = 1400;
const LEVEL = 0.2;

/** A change says whether it is on. */
export class Buzzer implements Synthesiser<boolean> {
  private readonly wave: SquareWave;
  private isOn = false;

  constructor(sampleRate: number) {
    this.wave = new SquareWave(sampleRate);
    this.wave.hertz = HERTZ;
  }

  apply(isOn: boolean): void {
    this.isOn = isOn;
  }

  nextSample(): number {
    return this.isOn ? LEVEL * this.wave.next() : 0;
  }
}
