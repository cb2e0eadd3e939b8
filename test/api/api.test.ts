import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as api from '#api/index.ts';
import { ROOT } from '../support/command.ts';

const { createSession, registerDialect, InputError } = api;

test('the package exports only what it will keep', () => {
  expect(Object.keys(api).sort()).toEqual(['InputError', 'createSession', 'registerDialect']);
});

const EXAMPLES = [...readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8').matchAll(/```js\n([^]*?)```/g)];

test.each(EXAMPLES.map(([, code]) => code))("the manual's example %# prints what its comments say", (code) => {
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], { cwd: ROOT, input: code });
  const promised = Array.from(code.matchAll(/\/\/ (.*)/g), ([, line]) => `${line}\n`).join('');
  expect(`${stdout}${stderr}`).toBe(promised);
});

test('a session runs in slices, and reports an error', () => {
  const session = createSession({ dialect: 'oric1' });
  session.load('10 PAPER 4:WAIT 150:PRINT 1/0');
  expect([session.run(1), session.seconds, session.error]).toEqual(['running', 1, undefined]);
  expect(session.run(1)).toBe('error');
  expect(session.error).toEqual({ message: '?DIVISION BY ZERO ERROR IN 10', line: 10 });
  const { pixels, palette } = session.screenshot();
  expect(palette[pixels.at(-1)!]).toBe(0x0000ff);
});

test('bad input is an InputError', () => {
  expect(() => createSession({ dialect: 'bbc' })).toThrow(InputError);
  expect(() => createSession({ dialect: 'atmos' }).load('')).toThrow(InputError);
  expect(() => registerDialect({ name: 'atmos', base: 'oric1', keywords: [] })).toThrow('already');
  expect(() => registerDialect({ name: 'chip9', base: 'chip8', keywords: [] })).toThrow('no BASIC');
});

describe.each(['oric1', 'gwbasic', 'qbasic'])('keywords added to %s', (base) => {
  const heard: unknown[] = [];
  registerDialect({
    name: `${base}plus`,
    base,
    keywords: [
      { name: 'REPORT', takes: ['string', 'number'], run: (...args) => void heard.push(args) },
      { name: 'ROOT', takes: ['number'], gives: 'number', run: (x) => Math.sqrt(Number(x)) },
      { name: 'GREETING$', takes: [], gives: 'string', run: () => 'HI' },
    ],
  });

  function run(dialect: string, program: string) {
    const session = createSession({ dialect });
    session.load(program);
    session.run(10);
    return session.error?.message ?? '';
  }

  test('take and give values, even with a keyword inside their name', () => {
    expect(run(`${base}plus`, '10 A=6.25:report greeting$+"!",ROOT(A)*2')).toBe('');
    expect(heard).toEqual([['HI!', 5]]);
  });

  test("meet the dialect's own errors", () => {
    expect(run(`${base}plus`, '10 A=ROOT(-1)')).toMatch(/illegal/i);
    expect(run(`${base}plus`, '10 A=ROOT("X")')).toMatch(/mismatch/i);
  });

  test('leave the base dialect as it was', () => {
    expect(run(base, '10 REPORT "A",1')).not.toBe('');
  });
});
