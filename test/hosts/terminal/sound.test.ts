import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { SampleQueue } from '#hosts/terminal/sound/sample-queue.ts';
import { folderWith } from '../../support/command.ts';
import { pitchOf, SAMPLE_RATE } from '../../support/hearing.ts';
import { inTerminal } from '../../support/terminal.ts';

const PROGRAM = '10 MUSIC 1,3,10,15:PLAY 1,0,0,0:WAIT 10:PRINT "PLAYING":GET K$';

/** Takes the place of the sound library: a device that writes what it is given in a file. */
const DEVICE = `
  import { appendFileSync } from 'node:fs';
  export async function createAudioOutput({ sampleRate }, fill) {
    appendFileSync('heard', '');
    const buffer = new Int16Array(sampleRate / 20);
    setInterval(() => (fill(buffer), buffer.at(-1) !== 0 && appendFileSync('heard', buffer)), 50);
  }`;

const NO_DEVICE = `
  import { writeFileSync } from 'node:fs';
  export async function createAudioOutput() {
    console.log('ALSA lib'), console.error('ALSA lib'), writeFileSync('heard', '');
    throw new Error('ALSA has no card');
  }`;

function playWith(library: string, args: string[] = [], program = PROGRAM) {
  const cwd = folderWith({
    'A.BAS': program,
    'library.mjs': library,
    'hooks.mjs': `export const resolve = (name, context, next) =>
      next(name === '@echogarden/audio-io' ? new URL('library.mjs', import.meta.url).href : name, context);`,
    'register.mjs': `(await import('node:module')).register('./hooks.mjs', import.meta.url);`,
  });
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(join(cwd, 'register.mjs'))}` };
  return { user: inTerminal(['A.BAS', ...args], { cwd, env, isLoud: true }), heard: join(cwd, 'heard') };
}

describe('live sound', () => {
  test("reaches the device at the machine's pitch", async () => {
    const { user, heard } = playWith(DEVICE);
    await user.until(() => existsSync(heard) && readFileSync(heard).length > SAMPLE_RATE);
    const samples = Float32Array.from(new Int16Array(Uint8Array.from(readFileSync(heard)).buffer));
    // Sound that is late is dropped, so the middle one of several short measurements is taken.
    const pitches = Array.from({ length: 9 }, (_, part) => pitchOf(samples, part / 20, (part + 1) / 20));
    expect(Math.abs(pitches.sort((a, b) => a - b)[4] - 440)).toBeLessThan(2);
  });

  test('with no device the game goes on, and nothing is printed', async () => {
    const { user, heard } = playWith(NO_DEVICE);
    await user.until(() => existsSync(heard));
    await user.shows('PLAYING');
    user.press(' ');
    expect(await user.ends()).toBe(0);
    expect(user.output()).not.toMatch(/ALSA|typein:/);
  });

  test('--mute does not open the device', async () => {
    const { user, heard } = playWith(DEVICE, ['--mute']);
    await user.shows(/PLAYING[^]*muted/);
    user.press(' ');
    await user.ends();
    expect(existsSync(heard)).toBe(false);
  });

  test('sound that falls behind the picture is dropped', () => {
    const queue = new SampleQueue(1000);
    queue.fill(new Int16Array(50));
    for (let frame = 0; frame < 100; frame++) queue.add(new Float32Array(40).fill(1));
    expect(queue.seconds).toBeLessThan(0.3);
  });

  test('what is played while the device opens is all heard, and a rest makes up the time', () => {
    const queue = new SampleQueue(1000);
    const output = new Int16Array(40);
    let heard = 0;
    for (let frame = 0; frame < 100; frame++) {
      queue.add(new Float32Array(40).fill(frame < 50 ? 1 : 0));
      if (frame >= 25) queue.fill(output);
      heard += output.filter((sample) => sample > 0).length;
    }
    expect(heard).toBe(50 * 40);
    expect(queue.seconds).toBeLessThan(0.3);
  });

  test('a closing sound outlives typein, even on a device that is slow to open', async () => {
    const slow = DEVICE.replace("appendFileSync('heard', '');", 'await new Promise((go) => setTimeout(go, 1000));');
    const { user, heard } = playWith(slow, [], '10 MUSIC 1,3,10,15:PLAY 1,0,0,0');
    expect(await user.ends()).toBe(0);
    await user.until(() => existsSync(heard) && readFileSync(heard).length > 2 * SAMPLE_RATE);
  });
});
