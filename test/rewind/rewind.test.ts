import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Debugger } from '#session/debugger.ts';
import { fileOf, open, started } from '../support/machine.ts';
import { live, playFor, textOf } from './support.ts';

const digest = (bytes) => createHash('sha1').update(bytes).digest('hex');
const viewOf = (session) => [session.seconds, digest(session.picture().pixels), textOf(session)];
const game = (name) => readFileSync(new URL(`../../programs/${name}`, import.meta.url));

/** INC #BB80+40, INC #BB80+41 if that wraps, and round again. */
const MACHINE_CODE = `10 FOR I=0 TO 10:READ B:POKE #400+I,B:NEXT:CALL #400
20 DATA #EE,#A8,#BB,#D0,#FB,#EE,#A9,#BB,#4C,0,4`;

/** Scribbles in both planes, scrolls, changes its resolution, and counts keys in high memory. */
const XO_CHIP = `top: HIGH\nmore: PLANE 3\nRND V0, 127\nLDL I, 0x8000\nLOAD V1, V1\nLD V2, 7\nSKNP V2\nADD V1, 1
SAVE V1, V1\nLD I, top\nDRW V0, V1, 0\nSCD 1\nLD V2, K\nADD V3, 64\nSE V3, 0\nJP more\nLOW\nJP more`;

describe.each([
  ['oric1', 'BOMBER.BAS', game('BOMBER.BAS'), ['3', 'Enter', ' ', ' '], 1],
  ['gwbasic', 'JUMP.BAS', game('JUMP.BAS'), ['Enter', 'Down', 'Down', 'Enter', 'Up', 'Left'], 1],
  ['chip8', 'bowling.asm', game('bowling.asm'), ['1', '2', '1', '5'], 1],
  ['chip8', 'planes.asm', XO_CHIP, ['1', 'Left', 'StickUp'], 1],
  ['atmos', 'LOOP.BAS', MACHINE_CODE, ['A'], 0.04],
])('%s %s', (dialect, name, program, keys, seconds) => {
  test('shows every moment again, in any order, and plays on in the same way', () => {
    const session = live(dialect, program, { name });
    const play = (turn) => {
      // A mark makes a checkpoint, which the short run of machine code would not otherwise have.
      if (turn === 7) session.timeline!.mark();
      session.press(keys[turn % keys.length]);
      playFor(session, seconds);
      return viewOf(session);
    };
    const views = Array.from({ length: 16 }, (_, turn) => play(turn));
    expect(new Set(views.map(([, picture]) => picture)).size).toBeGreaterThan(4);
    const { output } = session.heard;

    for (const index of [9, 0, 15, 7, 8, 5]) {
      session.timeline!.goTo(views[index][0]);
      expect(viewOf(session)).toEqual(views[index]);
    }
    expect(session.heard.output).toBe(output);
    for (let turn = 6; turn < 16; turn++) expect(play(turn)).toEqual(views[turn]);
  });
});

describe('going back', () => {
  const COUNTER = '10 N=N+1:CLS:PRINT N:WAIT 100:GOTO 10';

  test('reaches a minute, even in a program that is nearly always in WAIT, and forgets what is much older', () => {
    const session = live('atmos', COUNTER);
    session.run(200);
    expect(session.timeline!.earliestSeconds).toBeGreaterThan(50);
    expect(session.timeline!.earliestSeconds).toBeLessThan(140);
    session.timeline!.goTo(0);
    expect(session.seconds).toBe(session.timeline!.earliestSeconds);
  });

  test('goes forward no further than the moment that was left, until the session runs on', () => {
    const session = live('atmos', COUNTER);
    session.run(20);
    session.timeline!.goTo(5);
    session.timeline!.goTo(99);
    expect(session.seconds).toBe(20);
    session.timeline!.goTo(5);
    session.run(1);
    session.timeline!.goTo(99);
    expect(session.seconds).toBe(6);
  });

  test('a mark does not expire, and leaves out a key that came straight after it', () => {
    const session = live('atmos', '10 K$=KEY$:PRINT K$;:WAIT 50:GOTO 10');
    session.run(3);
    session.timeline!.mark();
    const marked = viewOf(session);
    for (let round = 0; round < 2; round++) {
      session.press('Q');
      session.run(200);
      expect(textOf(session)).toContain('Q');
      session.timeline!.returnToMark();
      expect(viewOf(session)).toEqual(marked);
      session.run(2);
      expect(textOf(session)).not.toContain('Q');
    }
  });

  test('a mark in a future that was abandoned is gone', () => {
    const session = live('atmos', COUNTER);
    session.run(9);
    session.timeline!.mark();
    session.timeline!.goTo(4);
    expect(session.timeline!.hasMark).toBe(true);
    session.run(1);
    expect([session.timeline!.hasMark, session.heard.notices]).toEqual([
      false,
      [expect.stringContaining('the mark is gone')],
    ]);
  });

  test('a key that was held then does not stick', () => {
    const session = live('atmos', '10 CLS:PRINT PEEK(#208):WAIT 20:GOTO 10');
    session.press('A', Infinity);
    session.run(3.1);
    expect(textOf(session)).not.toMatch(/56$/);
    session.release('A');
    session.run(1);
    session.timeline!.goTo(2);
    session.run(1);
    expect(session.heard.output).toMatch(/56\s*$/);
  });

  test('a game that is over and closed can be played on', () => {
    const session = live('gwbasic', '10 INPUT A:PRINT 1/A:IF A=2 THEN ERROR 5');
    session.run(2);
    session.type('2\n');
    session.run(2);
    session.close();
    const report = session.report();
    session.timeline!.goTo(1);
    session.timeline!.goTo(Infinity);
    expect(session.report()).toEqual(report);
    session.timeline!.goTo(1);
    session.type('4\n');
    expect([session.run(2).kind, textOf(session)]).toEqual(['ended', '? 4\n .25']);
  });

  test("a script's cues come again", () => {
    const session = live('gwbasic', '10 PRINT INPUT$(1);:GOTO 10', { keys: '{Tap a at 1}{Tap b at 7}' });
    session.run(9);
    session.timeline!.goTo(6);
    session.press('x');
    session.run(3);
    expect(textOf(session)).toBe('axb');
  });

  test('a program that is loaded at the prompt is part of the past', () => {
    const session = open('gwbasic', { isLive: true, rewinds: true });
    session.run(1);
    session.load(fileOf('10 PRINT 7'));
    session.run(1);
    session.timeline!.goTo(0.5);
    expect(session.listing()).toEqual([]);
    session.timeline!.goTo(1.5);
    expect(session.listing()).toEqual(['10 PRINT 7']);
  });

  test.each([{}, { rewinds: true, cpu: 'host', hostSeconds: () => performance.now() / 1000 }])(
    'is not offered with the settings %o',
    (settings) => {
      const session = started('gwbasic', '10 GOTO 10', settings);
      expect(session.run(0.01).kind).toBe('outOfTime');
      expect(session.timeline).toBeUndefined();
    },
  );
});

test.each([
  ['atmos', '10 EXPLODE:WAIT 150:MUSIC 1,3,1+N,9:PLAY 1,0,0,0:WAIT 90:N=N+1:GOTO 10'],
  ['tandy', '10 PLAY "MB T90 CDEFGAB":GOTO 10'],
  ['chip8', Uint8Array.of(0x60, 20, 0xf0, 0x18, 0x60, 40, 0xf0, 0x15, 0xf0, 0x07, 0x30, 0, 0x12, 8, 0x12, 0)],
])('%s sounds the same the second time, and is silent while looking back', (dialect, program) => {
  const session = live(dialect, program);
  const hear = session.listen(8000);
  const listenFor = (seconds) => {
    const samples = [];
    playFor(session, seconds, () => samples.push(...hear()));
    return samples;
  };
  listenFor(8);
  const { seconds } = session;
  const first = listenFor(3);
  expect(new Set(first).size).toBeGreaterThan(1);
  session.timeline!.goTo(seconds);
  expect(hear()).toHaveLength(0);
  expect(digest(listenFor(3).join())).toBe(digest(first.join()));
});

describe('the debugger', () => {
  const stateOf = ({ inspector }) => {
    const variables = inspector.variables();
    return [inspector.position(), Array.from({ length: variables.length }, (_, index) => variables.at(index).value)];
  };

  test.each([
    ['atmos', '10 FOR I=1 TO 3:GOSUB 30:NEXT\n20 END\n30 REM\n40 A=A+I:WAIT 300:RETURN'],
    ['gwbasic', '10 FOR I=1 TO 3:GOSUB 30:NEXT\n20 END\n30 A=A+I:SOUND 440,40:RETURN'],
    ['qbasic', 'FOR i = 1 TO 3\nadd i\nNEXT\nSUB add (n)\nSLEEP 3\nPRINT n\nEND SUB'],
    ['chip8', Uint8Array.of(0x70, 1, 0x71, 2, 0x12, 0)],
  ])('%s steps back through the statements that it stepped through', (dialect, program) => {
    const session = live(dialect, program);
    const control = new Debugger(session, session.inspect());
    const step = () => {
      control.step();
      session.run(10);
      return stateOf(control);
    };
    const states = Array.from({ length: 10 }, step);
    for (let index = 8; index >= 1; index--) {
      control.stepBack();
      expect(stateOf(control)).toEqual(states[index]);
      session.run(1);
      expect([control.isPaused, stateOf(control)]).toEqual([true, states[index]]);
    }
    for (let index = 2; index < 10; index++) expect(step()).toEqual(states[index]);
  });

  test.each([false, true])('steps back from an error, with stay %s', (stay) => {
    const session = live('gwbasic', '10 FOR I=1 TO 3000:NEXT\n20 A=5\n30 ERROR A', { stay });
    const control = new Debugger(session, session.inspect());
    control.go();
    session.run(60);
    expect(control.failure?.line).toBe(30);
    control.stepBack();
    expect([control.failure, control.inspector.position()?.line]).toEqual([undefined, 2]);
    control.stepBack();
    expect(control.inspector.position()?.line).toBe(1);
  });
});
