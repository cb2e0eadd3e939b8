import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, typein } from '../support/command.ts';
import { inTerminal, KEYS } from '../support/terminal.ts';

const RESULT = 0x300;
const storing = (...lines: string[]) => [...lines, `LD I, ${RESULT}`, 'LD [I], V0', 'end: JP end'].join('\n');
const resultIn = (cwd: string) => readFileSync(join(cwd, 'memory'))[RESULT];

test.each([
  ['vip', 4],
  ['xochip', 4],
  ['schip', 1],
  ['no-shift', 1],
  ['schip,shift', 4],
])('--quirks %s shifts to give %i', (quirks, result) => {
  const cwd = folderWith({ 'a.asm': storing('LD V0, 2', 'LD V1, 8', 'SHR V0, V1') });
  typein(['a.asm', '--quirks', quirks, '--memory', 'memory'], { cwd });
  expect(resultIn(cwd)).toBe(result);
});

test('an unknown quirk is answered with those that there are', () => {
  expect(typein(['bowling', '--quirks', 'fast'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('schip'),
  });
});

test('--instructions sets how many there are in a frame', () => {
  const cwd = folderWith({ 'a.asm': `${'LD V0, 1\n'.repeat(120)}end: JP end` });
  typein(['a.asm', '--instructions', '2', '--report', 'report'], { cwd });
  expect(JSON.parse(readFileSync(join(cwd, 'report'), 'utf8')).seconds).toBe(1);
});

test("--keypad qwer puts 5 on a person's W, and leaves a script's keys their names", async () => {
  const cwd = folderWith({ 'a.asm': storing('LD V0, K') });
  const args = ['a.asm', '--keypad', 'qwer', '--memory', 'memory'];
  const user = inTerminal(args, { cwd });
  await user.shows('CHIP-8');
  user.press('9w');
  await user.ends();
  expect(resultIn(cwd)).toBe(5);
  typein([...args, '--keys', 'A'], { cwd });
  expect(resultIn(cwd)).toBe(0xa);
});

test('a variant that is named has only its own instructions and memory', () => {
  const cwd = folderWith({ 'a.asm': 'HIGH\nEXIT', 'big.asm': 'EXIT\nDS 4000' });
  expect(typein(['a.asm', '--quirks', 'schip'], { cwd }).status).toBe(0);
  expect(typein(['a.asm', '--quirks', 'vip'], { cwd }).stderr).toContain('needs --quirks schip');
  expect(typein(['big.asm', '--quirks', 'schip'], { cwd }).stderr).toContain('SUPER-CHIP has room for 3584');
});

test('check says what was chosen', () => {
  const cwd = folderWith({ 'a.asm': 'HIGH\nLD V1, 8\nSHR V0, V1\nEXIT' });
  expect(typein(['check', 'a.asm'], { cwd }).stdout).toBe(
    'a.asm: chip8 as SUPER-CHIP (index,shift,jump,no-clip), no errors\n',
  );
});

test('the status bar says what was chosen, and the menu changes it', async () => {
  const user = inTerminal(['a.asm'], { cwd: folderWith({ 'a.asm': 'top: LD V0, K\nHIGH\nJP top' }) });
  await user.shows('SUPER-CHIP');
  user.press(`${KEYS.menu}v5`);
  await user.shows('XO-CHIP · 1x');
  user.press(`${KEYS.menu}i1`);
  await user.shows('XO-CHIP (7/frame)');
  user.press(`${KEYS.menu}v0`);
  await user.shows('SUPER-CHIP (7/frame)');
  user.press(KEYS.break);
  await user.ends();
});

test('a variant from the menu that has no room for the program is not taken', async () => {
  const user = inTerminal(['a.asm'], { cwd: folderWith({ 'a.asm': 'top: LD V0, K\nJP top\nDS 4000' }) });
  await user.shows('XO-CHIP');
  user.press(`${KEYS.menu}v1`);
  await user.shows('a.asm is too large');
  user.press(KEYS.break);
  await user.ends();
});
