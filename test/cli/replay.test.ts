import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeCue } from '#session/cues.ts';
import { folderWith, ROOT, typein } from '../support/command.ts';
import { computerOf, finish, open, started } from '../support/machine.ts';
import { inTerminal, KEYS } from '../support/terminal.ts';

/** Replays a.keys, and expects the report and the picture of the run that saved it. */
function expectReplay(cwd: string, args: string[]) {
  const results = ['--report', 'b.json', '--screenshot', 'b.png', '--save-keys', 'b.keys'];
  typein([...args, '--keys-file', 'a.keys', ...results], { cwd });
  for (const kind of ['json', 'png', 'keys'])
    expect(readFileSync(join(cwd, `b.${kind}`), 'latin1')).toBe(readFileSync(join(cwd, `a.${kind}`), 'latin1'));
}

const SAVING = ['--save-keys', 'a.keys', '--report', 'a.json', '--screenshot', 'a.png'];

describe('--save-keys writes a script that replays the run', () => {
  test('typing under CAPS, a paste, a break and a quit', async () => {
    const cwd = folderWith();
    const user = inTerminal(SAVING, { cwd });
    await user.shows('Ready');
    user.paste('10 PRINT "{100%} of it":N=N+1:WAIT 5:GOTO 10\n');
    user.press('run\r');
    await user.shows(/(of it[^]*){4}/);
    user.press(KEYS.break);
    await user.shows(/BREAK IN 10\s+Ready/);
    user.press('print n;"}";6*7\r');
    await user.shows(/\} ?42/);
    user.press(`${KEYS.menu}qy`);
    await user.ends();
    expectReplay(cwd, []);
  });

  test("the PC's clock and the numbers that it seeds, after a script", async () => {
    const cwd = folderWith({ 'A.BAS': '10 INPUT A$:WHILE INKEY$="":WEND:RANDOMIZE TIMER:PRINT A$,TIMER,RND,DATE$' });
    const user = inTerminal(['A.BAS', '--keys', 'Ada{Enter}', ...SAVING], { cwd });
    await user.shows('? Ada');
    user.press('x');
    await user.ends();
    expectReplay(cwd, ['A.BAS']);
  });

  test('a pipe, stopped by --seconds', () => {
    const cwd = folderWith();
    typein(['bomber', '--seconds', '9', ...SAVING], { cwd, input: '3\n' });
    expect(readFileSync(join(cwd, 'a.keys'), 'utf8')).toMatch(/^\{Seed \d+\}\{Paste 3%0A at [\d.]+\}\{Stop at 9\}\n$/);
    expectReplay(cwd, ['bomber']);
  });
});

const step = fc.record({
  seconds: fc.integer({ min: 0, max: 700 }).map((thousandths) => thousandths / 1000),
  act: fc.constantFrom('tap', 'tap', 'hold', 'release', 'paste', 'none'),
  key: fc.constantFrom('1', '3', '5', 'a', ' ', 'Enter', 'Enter', 'Left'),
});

test.each([
  ['oric1', 'BOMBER.BAS'],
  ['gwbasic', 'JUMP.BAS'],
  ['chip8', 'bowling.asm'],
  ['atmos', undefined],
  ['gwbasic', undefined],
])('any keys at any times replay exactly: %s %s', (dialect, name) => {
  const begin = (options: object) =>
    name ? started(dialect, readFileSync(join(ROOT, 'programs', name)), { name, ...options }) : open(dialect, options);
  const stateOf = (session: ReturnType<typeof open>) => [
    session.report(),
    computerOf(session).machine.clock.cycles,
    Buffer.from(session.memory() ?? session.picture().pixels).toString('latin1'),
  ];
  const replays = fc.property(fc.array(step, { minLength: 40, maxLength: 80 }), (steps) => {
    const live = begin({ isLive: true });
    let keys = '';
    live.onCue = (cue) => (keys += writeCue(cue, live.hertz));
    for (const { seconds, act, key } of steps) {
      for (const share of [0.1, 0.3, 0.6]) live.run(seconds * share);
      if (act === 'tap' || act === 'hold') live.press(key, act === 'hold' ? Infinity : undefined);
      if (act === 'release') live.release(key);
      if (act === 'paste') live.type('1\n');
    }
    live.run(1);
    live.close();
    expect(stateOf(finish(begin({ keys })).session)).toEqual(stateOf(live));
  });
  fc.assert(replays, { seed: 1983, numRuns: 15, endOnFailure: true });
});
