/** A WAV file of one channel, in two parts, so that its samples can be written as they are made. */
import { stringToBytes } from './charset.ts';
import { bytesOfWord } from './words.ts';

export const WAV_HEADER_BYTES = 44;
const FORMAT_BYTES = 16;
const SAMPLE_BYTES = 2;
const PCM = 1;
const LOUDEST = 0x7fff;
/** The header counts bytes in 32 bits. */
export const MOST_WAV_SAMPLES = Math.floor((2 ** 32 - WAV_HEADER_BYTES) / SAMPLE_BYTES);

export const wavBytes = (sampleCount: number): number => WAV_HEADER_BYTES + sampleCount * SAMPLE_BYTES;

export function wavHeader(sampleRate: number, sampleCount: number, sampleBytes: number = SAMPLE_BYTES): Uint8Array {
  const name = (text: string): number[] => [...stringToBytes(text)];
  const long = (value: number): number[] => [...bytesOfWord(value), ...bytesOfWord(value >>> 16)];
  const dataBytes = sampleCount * sampleBytes;
  const chunks = [
    [name('RIFF'), long(WAV_HEADER_BYTES - 8 + dataBytes), name('WAVE')],
    [name('fmt '), long(FORMAT_BYTES), bytesOfWord(PCM), bytesOfWord(1), long(sampleRate)],
    [long(sampleRate * sampleBytes), bytesOfWord(sampleBytes), bytesOfWord(sampleBytes * 8)],
    [name('data'), long(dataBytes)],
  ];
  return Uint8Array.from(chunks.flat(2));
}

/** Sixteen bits to a sample, the low byte first. */
export function wavSamples(samples: Float32Array): Uint8Array {
  const view = new DataView(new ArrayBuffer(samples.length * SAMPLE_BYTES));
  samples.forEach((sample, index) => {
    view.setInt16(index * SAMPLE_BYTES, Math.round(Math.max(-1, Math.min(sample, 1)) * LOUDEST), true);
  });
  return new Uint8Array(view.buffer);
}
