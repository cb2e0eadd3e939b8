import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, typein, TYPEIN } from '../support/command.ts';
import { pitchOf, SAMPLE_RATE } from '../support/hearing.ts';
import { imageOfPng, isEnlargementOf, readGif, readWav } from '../support/recordings.ts';
import { inTerminal } from '../support/terminal.ts';

const CONCERT_A = { 'A.BAS': '10 MUSIC 1,3,10,15:PLAY 1,0,0,0:WAIT 100:PLAY 0,0,0,0' };

describe('--gif', () => {
  test("keeps the machine's time, and ends with its last picture", () => {
    const cwd = folderWith();
    typein(['bomber', '--keys', '3{Enter}', '--seconds', '12', '--gif', 'a.gif', '--screenshot', 'a.png'], { cwd });
    const { seconds, last } = readGif(join(cwd, 'a.gif'));
    expect(last).toMatchObject({ width: 480, height: 448 });
    expect(isEnlargementOf(last, imageOfPng(readFileSync(join(cwd, 'a.png'))))).toBe(true);
    expect(seconds.slice(0, -1).reduce((sum, each) => sum + each)).toBeCloseTo(12, 0);
  });

  test('merges unchanged frames, and keeps its size when the mode changes', () => {
    const cwd = folderWith({ 'A.BAS': 'PRINT "A": SLEEP 2\nSCREEN 13: LINE (0, 0)-(319, 199), 4, BF: SLEEP 3' });
    typein(['A.BAS', '--gif', 'a.gif'], { cwd });
    const { seconds, last } = readGif(join(cwd, 'a.gif'));
    expect(seconds.map(Math.round).filter(Boolean)).toEqual([2, 3]);
    expect(seconds.length).toBeLessThan(5);
    expect([last.width, last.height, new Set(last.colours)]).toEqual([640, 480, new Set([0xaa0000])]);
  });

  test('a long one shows progress, and is whole after Ctrl+C', async () => {
    const cwd = folderWith({ 'A.BAS': '10 WAIT 100:GOTO 10' });
    const child = spawn(process.execPath, [TYPEIN, 'A.BAS', '--dialect', 'oric1', '--keys', '', '--gif', 'a.gif'], {
      cwd,
    });
    expect(String(await once(child.stderr, 'data'))).toMatch(/^typein: recorded up to second \d+/);
    child.kill('SIGINT');
    await once(child, 'exit');
    expect(readFileSync(join(cwd, 'a.gif')).toString('latin1')).toMatch(/^GIF89a[^]*;$/);
  });

  test('a file that cannot be written is refused before the run', () => {
    expect(typein(['bomber', '--gif', 'nowhere/a.gif'])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('cannot write nowhere/a.gif: no such file or directory'),
    });
  });
});

describe('--wav', () => {
  test('MUSIC 1,3,10,15 is concert A', () => {
    const cwd = folderWith(CONCERT_A);
    expect(typein(['A.BAS', '--wav', 'a.wav'], { cwd }).status).toBe(0);
    const { samples, ...header } = readWav(join(cwd, 'a.wav'));
    expect(header).toEqual({ kind: 'RIFFWAVEfmt ', hasRightSizes: true, sampleRate: SAMPLE_RATE });
    // The speaker takes a moment to come to rest.
    expect(samples.length / SAMPLE_RATE).toBeCloseTo(1.15, 1);
    expect(pitchOf(samples, 0.2, 0.9)).toBe(440);
  });

  test.each([
    ['atmos', '10 EXPLODE', 0.5, 1.6],
    ['gwbasic', '10 PLAY "MB T120 L1 AA"', 3.5, 4.1],
    ['gwbasic', '10 END', 0, 0.1],
  ])('holds the closing sound: %s %s', (dialect, program, shortest, longest) => {
    const cwd = folderWith({ 'A.BAS': program });
    typein(['A.BAS', '--dialect', dialect, '--wav', 'a.wav'], { cwd });
    const seconds = readWav(join(cwd, 'a.wav')).samples.length / SAMPLE_RATE;
    expect(seconds).toBeGreaterThanOrEqual(shortest);
    expect(seconds).toBeLessThan(longest);
  });

  test('is the same in a terminal, muted or not', async () => {
    const cwd = folderWith(CONCERT_A);
    typein(['A.BAS', '--wav', 'a.wav'], { cwd });
    expect(await inTerminal(['A.BAS', '--wav', 'b.wav', '--mute'], { cwd }).ends()).toBe(0);
    expect(readFileSync(join(cwd, 'b.wav')).equals(readFileSync(join(cwd, 'a.wav')))).toBe(true);
  });
});
