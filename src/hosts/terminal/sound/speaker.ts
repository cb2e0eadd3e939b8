/** Live sound. A child process plays it, because the sound libraries print when they fail, and may crash. */
import { spawn, type ChildProcess } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { isSilence, SAMPLE_RATE, type Recorder } from '#hosts/feed.ts';
import { LONGEST_OPENING_SECONDS } from './sample-queue.ts';

/** The build puts it beside the command. */
const PROGRAM = fileURLToPath(new URL('./speaker-process.js', import.meta.url));
/** A longer silence is not sent, which lets the device catch up with the picture. */
const LONGEST_REST_SAMPLES = SAMPLE_RATE;
/** Enough for all that is played while the child starts. */
const MOST_UNSENT_SAMPLES = LONGEST_OPENING_SECONDS * SAMPLE_RATE;

export class Speaker implements Recorder {
  private child: ChildProcess | undefined;
  /** Samples that the child has yet to take. One that has stalled is sent no more. */
  private unsent = 0;
  private silentSamples = Infinity;
  private isListening = false;
  private hasSounded = false;

  constructor(private readonly isOn: () => boolean) {}

  add(samples: Float32Array): void {
    if (!this.isOn() || samples.length === 0) return;
    const child = (this.child ??= this.start());
    this.silentSamples = isSilence(samples) ? this.silentSamples + samples.length : 0;
    if (!child.connected || this.unsent > MOST_UNSENT_SAMPLES || this.silentSamples > LONGEST_REST_SAMPLES) return;
    this.hasSounded = true;
    this.unsent += samples.length;
    child.send(samples, () => (this.unsent -= samples.length));
  }

  /** The child plays what it has, and then ends. Node would drop its messages if it were let go before it listens. */
  finish(): void {
    const { child } = this;
    if (!child) return;
    const letGo = (): void => {
      if (child.connected) child.send(new Float32Array(0), () => child.connected && child.disconnect());
      child.unref();
      child.channel?.unref();
    };
    if (this.isListening || !this.hasSounded) return letGo();
    child.once('message', letGo);
    setTimeout(letGo, LONGEST_OPENING_SECONDS * 1000).unref();
  }

  private start(): ChildProcess {
    const child = spawn(process.execPath, [PROGRAM, String(SAMPLE_RATE)], {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
      // Windows would otherwise end it along with typein, in the middle of the last sound.
      detached: true,
      windowsHide: true,
    });
    child.once('message', () => (this.isListening = true));
    // Whatever goes wrong, the game goes on in silence.
    return child.on('error', () => undefined);
  }
}
