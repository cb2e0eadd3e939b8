import { expect, test } from 'vitest';
import { KeyQueue } from '#hosts/key-queue.ts';
import { computerOf, open } from '../support/machine.ts';

function atPrompt(dialect: string) {
  const session = open(dialect, { isLive: true });
  const keys = new KeyQueue(session);
  const pass = (seconds: number) => {
    for (let frame = 0; frame < seconds * 50; frame++) {
      keys.deliver();
      session.run(0.02);
    }
  };
  pass(1);
  return { session, keys, pass, keyboard: computerOf(session).machine.keyboard };
}

test('a key that is let go at once stays down long enough to be seen', () => {
  const { keys, pass, keyboard } = atPrompt('atmos');
  keys.add({ kind: 'press', key: 'A' });
  keys.add({ kind: 'release', key: 'A' });
  pass(0.02);
  expect(keyboard.down).toEqual(['A']);
  pass(0.1);
  expect(keyboard.down).toEqual([]);
});

test.each(['atmos', 'gwbasic'])('a whole line of keys between two frames reaches %s', (dialect) => {
  const { session, keys, pass } = atPrompt(dialect);
  for (const key of [...'PRINT 1000+2000+3000+4000+1', 'Enter']) {
    keys.add({ kind: 'press', key });
    keys.add({ kind: 'release', key });
  }
  pass(2);
  expect(session.screenText().map((row) => row.trim())).toContain('10001');
});

test('a key that waits behind a paste is let go with the others', () => {
  const { session, keys, pass, keyboard } = atPrompt('atmos');
  keys.add({ kind: 'paste', text: 'REM ONE' });
  keys.add({ kind: 'press', key: 'X' });
  keys.releaseAll();
  pass(3);
  expect(session.screenText()).toContain('  REM ONEX');
  expect(keyboard.down).toEqual([]);
});
