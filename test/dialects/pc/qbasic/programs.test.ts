import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { BasicComputer } from '#engine/basic-computer.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import { computerOf, converse, fileOf, finish, run, started } from '../../../support/machine.ts';

const example = (name: string) => readFileSync(new URL(`../../../../programs/qbasic/${name}`, import.meta.url));

test('Hanoi takes 63 moves', () => {
  const session = started('qbasic', example('HANOI.BAS'), { seconds: 600 });
  finish(session);
  expect(session.report().screen.join('\n')).toContain('Move 63');
});

test('the tree is drawn again for each key until Esc', () => {
  const session = started('qbasic', example('TREE.BAS'), { keys: ' {Esc}' });
  finish(session);
  expect(session.report().status).toBe('ended');
});

test('code can be thrown away at any statement of a recursion', () => {
  const session = started(
    'qbasic',
    'PRINT F(9)\nFUNCTION F (n)\nIF n < 2 THEN F = n ELSE F = F(n - 1) + F(n - 2)\nEND FUNCTION',
  );
  while (!session.isOver) {
    session.run(0.00001);
    (computerOf(session) as BasicComputer).code.invalidateCode();
  }
  expect(session.report().screen[0]).toBe(' 34');
});

test('a long program that runs itself for ever uses up the time', () => {
  const disk = new MemoryDisk();
  const program = `PRINT "x";: RUN "SELF"\n' ${'-'.repeat(9000)}`;
  disk.write('SELF.BAS', fileOf(program).bytes);
  const { status, output } = run('qbasic', program, { disk, seconds: 1 });
  expect(status).toBe('timeout');
  expect(output.length).toBeLessThan(20);
});

test('clearing large arrays again and again uses up the time', () => {
  const { status, output } = run('qbasic', 'DIM a(16000)\nPRINT "x";: RUN', { seconds: 0.1 });
  expect(status).toBe('timeout');
  expect(output.length).toBeLessThan(100);
});

test('only so many constants are worked out on loading', () => {
  const dims = Array.from({ length: 201 }, (_, n) => `DIM a${n}(${'0, '.repeat(49)}0)`);
  expect(run('qbasic', dims.join('\n')).error?.message).toBe('Out of memory in 201');
});

test('a statement at the prompt does nothing if its end is faulty', () => {
  expect(converse('qbasic', ['PRINT "a" )']).output).toBe('Ok\nSyntax error\nOk\n');
});
