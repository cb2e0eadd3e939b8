/** What BEEP, SOUND, NOISE and PLAY share: the voices, and whether the program waits for them. */
import { FULL_VOLUME, NOISE_CHANNEL, type Tone } from '#chips/sn76496.ts';
import { tickAt } from '#dialects/pc/hardware/calendar.ts';
import type { Pc } from '#dialects/pc/hardware/pc.ts';
import { SPEAKER_CHANNEL } from '#dialects/pc/hardware/sound.ts';
import type { Part } from '#engine/runtime/part.ts';
import { Voice, type QueueRules } from './voice.ts';

const BEEP: Tone = { hertz: 800, volume: FULL_VOLUME };
const BEEP_SECONDS = 0.25;
/** The chip's divider goes no further. */
const LOWEST_CHIP_HERTZ = 110;

/** What PLAY remembers for each voice, from one statement to the next. */
export class Style {
  octave = 4;
  /** 4 is a quarter note. */
  length = 4;
  /** Quarter notes in a minute. */
  tempo = 120;
  /** How much of a note's time it sounds for. */
  fill = 7 / 8;
  volume = FULL_VOLUME;
}

export class Music implements Part {
  /** One, or a Tandy's three. */
  readonly voices: readonly Voice[];
  readonly noise: Voice;
  styles: readonly Style[];
  isBackground = false;
  /** Tandy's SOUND ON, which NOISE and volumes need. */
  isChipOn: boolean;
  /** Tandy's BEEP ON. */
  isBeepOn = true;

  /** @param onNoteTaken Told how many notes a voice has left, as background music goes on. */
  constructor(
    private readonly pc: Pc,
    queue: QueueRules,
    onNoteTaken: (left: number) => void,
  ) {
    const { clock, sound } = pc;
    const report = (left: number): void => {
      if (this.isBackground) onNoteTaken(left);
    };
    const channels = sound.hasChip ? [0, 1, 2] : [SPEAKER_CHANNEL];
    this.voices = channels.map((channel) => new Voice(clock, sound, channel, queue, report));
    this.noise = new Voice(clock, sound, NOISE_CHANNEL, queue, () => {});
    this.styles = channels.map(() => new Style());
    this.isChipOn = sound.hasChip;
    // Printing stood still while CHR$(7) sounded.
    pc.text.onBell = () => (clock.cycles = this.beep());
  }

  /** When the last voice falls silent. */
  get endsAt(): number {
    return Math.max(...this.voices.map(({ endsAt }) => endsAt));
  }

  /** The nearest that this machine can sound. A pitch of 0 is a rest. */
  tone(hertz: number, volume: number): Tone {
    const { hasChip } = this.pc.sound;
    if (hertz === 0 || !(this.isChipOn || this.isBeepOn)) return { volume: 0 };
    return {
      hertz: hasChip ? Math.max(hertz, LOWEST_CHIP_HERTZ) : hertz,
      volume: this.isChipOn ? volume : FULL_VOLUME,
    };
  }

  /** Gives the cycle at which it will be over. */
  beep(): number {
    this.voices[0].add(this.isChipOn || this.isBeepOn ? BEEP : { volume: 0 }, BEEP_SECONDS);
    return this.voices[0].endsAt;
  }

  /** Tandy's voices start a tune together, and from silence at the timer's next tick. */
  gatherVoices(): void {
    const { clock, sound } = this.pc;
    if (!sound.hasChip) return;
    const { endsAt } = this;
    const startsAt = endsAt > clock.cycles ? endsAt : tickAt(clock, clock.cycles, 1);
    for (const voice of this.voices) voice.addGapUntil(startsAt);
  }

  stop(): void {
    for (const voice of [...this.voices, this.noise]) voice.empty();
    this.pc.sound.silence();
  }

  clear(): void {
    this.stop();
    this.styles = this.styles.map(() => new Style());
    this.isBackground = false;
  }
}
