import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { hintsFor } from '#hosts/status.ts';
import { chooseDialect } from '#session/choose-dialect.ts';
import { checkProgram } from '#tools/check/check.ts';
import { ROOT } from '../support/command.ts';
import { fileOf, started } from '../support/machine.ts';

const PROGRAMS = join(ROOT, 'programs');
const PATHS = readdirSync(PROGRAMS, { recursive: true, encoding: 'utf8' }).filter((path) => /\.(bas|asm)$/i.test(path));

test.each(PATHS)('%s has nothing that an editor would mark', async (path) => {
  const file = fileOf(readFileSync(join(PROGRAMS, path)), basename(path));
  const findings = await checkProgram(file, chooseDialect(file));
  expect(findings.filter(({ isAside }) => !isAside)).toEqual([]);
});

test('the status bar offers the arrows only to a CHIP-8 program that they steer', () => {
  const keysOf = (program: Uint8Array, name: string) =>
    hintsFor(started('chip8', program, { name }), undefined).map(([keys]) => keys);
  const pollsFourAndSix = Buffer.from('6004E0A170016006E0A170011200', 'hex');
  expect(keysOf(pollsFourAndSix, 'a.ch8')).toContain('Arrows');
  expect(keysOf(readFileSync(join(PROGRAMS, 'bowling.asm')), 'bowling.asm')).toEqual(['0-9, A-F']);
});
