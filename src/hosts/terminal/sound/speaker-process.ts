/** Plays the samples that its parent sends. With no library or no device it fails, and nobody hears of that. */
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { LONGEST_OPENING_SECONDS, SampleQueue } from './sample-queue.ts';

const DEVICE_BUFFER_MILLISECONDS = 50;

interface AudioLibrary {
  createAudioOutput(
    settings: { sampleRate: number; channelCount: number; bufferDuration: number },
    fill: (output: Int16Array) => void,
  ): Promise<unknown>;
}

const sampleRate = Number(process.argv[2]);
const queue = new SampleQueue(sampleRate);

process.on('message', (samples: Float32Array) => queue.add(samples));
// The parent may have gone already, which is no fault.
process.send?.('listening', () => undefined);
// A signal ends it even if the device's own thread is stuck.
const endIn = (seconds: number): unknown =>
  setTimeout(() => process.kill(process.pid), seconds * 1000 + 2 * DEVICE_BUFFER_MILLISECONDS);
const parentGone = process.connected ? once(process, 'disconnect') : Promise.resolve();
void parentGone.then(() => endIn(LONGEST_OPENING_SECONDS + queue.seconds));

// It is optional, so its name is kept from the bundler and the type checker.
const LIBRARY: string = '@echogarden/audio-io';
const library = (await import(LIBRARY)) as AudioLibrary;
await library.createAudioOutput({ sampleRate, channelCount: 1, bufferDuration: DEVICE_BUFFER_MILLISECONDS }, (output) =>
  queue.fill(output),
);
// A short program may be over before the device has opened.
await parentGone;
while (queue.seconds > 0) await delay(DEVICE_BUFFER_MILLISECONDS);
endIn(0);
