import { describe, expect, test } from 'vitest';
import { run, started } from '../../support/machine.ts';

const DELAY = '10 FOR I=1 TO 10000:NEXT';

test.each([
  ['xt', 1],
  ['at', 5],
  ['386', 25],
  ['486', 100],
] as const)('the %s runs %i times as fast as an XT, but plays no faster', (cpu, times) => {
  expect(run('gwbasic', DELAY, { cpu }).seconds * times).toBeCloseTo(10, 0);
  expect(run('gwbasic', '10 PLAY "CDEF P4"', { cpu }).seconds).toBeCloseTo(2, 1);
});

test('the BIOS counts 18.2 ticks a second from midnight', () => {
  const program = '10 TIME$="0:1":DEF SEG=0:PRINT PEEK(&H46C)+256*PEEK(&H46D):POKE &H46D,0:PRINT TIME$';
  expect(run('gwbasic', program).output).toBe(' 1092 \n00:00:03\n');
});

test('a seed sets the clock to the second', () => {
  expect(run('gwbasic', '10 PRINT DATE$;" ";TIME$', { seed: 61 }).output).toBe('01-01-1990 12:01:01\n');
});

describe("the host's cpu", () => {
  function onHost(program: string, seconds?: number) {
    const host = { now: 100 };
    const session = started('gwbasic', program, { cpu: 'host', seconds, hostSeconds: () => (host.now += 0.001) });
    session.endInput();
    let naps = 0;
    for (session.run(); !session.isOver; session.run()) {
      if (!session.isAsleep) continue;
      host.now += 0.01;
      naps++;
    }
    return { ...session.report(), naps, realSeconds: host.now - 100 };
  }

  test('has no limit', () => {
    expect(onHost(DELAY).realSeconds).toBeLessThan(0.01);
  });

  test('follows the real clock', () => {
    expect(onHost('10 T=TIMER:WHILE TIMER<T+.2:WEND').realSeconds).toBeCloseTo(0.2, 1);
  });

  test('lets the host sleep through a wait', () => {
    const { naps, realSeconds } = onHost('10 PLAY "CD P4"');
    expect(realSeconds).toBeCloseTo(1, 1);
    expect(naps).toBeGreaterThan(50);
  });

  test('stops at the time limit', () => {
    expect(onHost('10 GOTO 10', 0.05)).toMatchObject({ status: 'timeout', seconds: 0.05 });
  });
});
