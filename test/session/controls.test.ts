import { describe, expect, it } from 'vitest';
import { SWITCHES } from '#base/controls.ts';
import { writeCue } from '#session/cues.ts';
import { parseKeyScript, withoutCues } from '#session/key-script.ts';
import { computerOf, started, type Options } from '../support/machine.ts';

const POLLING = '10 PRINT INKEY$;:GOTO 10';

function playing(options: Options, program = POLLING) {
  const session = started('gwbasic', program, { isLive: true, ...options });
  const { keyboard } = computerOf(session).machine;
  const down = () => SWITCHES.filter((name) => keyboard.controls.isDown(name));
  return { session, keyboard, down };
}

describe('the mouse, the stick and lone modifiers', () => {
  it('are held in the order of a script, and type nothing', () => {
    const { session, keyboard, down } = playing({ keys: '{Hold Shift 1}{stick left 1}{Click 100 50}{MouseRight}a' });
    const seen = [0.5, 1, 0.55, 0.1, 0.1].map((seconds) => session.run(seconds) && [...down(), ...keyboard.down]);
    expect(seen).toEqual([['Shift'], ['StickLeft'], ['MouseLeft'], [], ['MouseRight']]);
    session.run(1);
    expect(session.heard.output).toBe('a');
    expect(keyboard.controls.pointer).toEqual({ x: 100, y: 50 });
  });

  it('move when the program looks, or straight after a wait', () => {
    const pointerAfter = (keys: string) => {
      const { session, keyboard } = playing({ keys }, '10 GOTO 10');
      session.run(2);
      return keyboard.controls.pointer;
    };
    expect(pointerAfter('{Mouse 1 2}')).toBeUndefined();
    expect(pointerAfter('{Wait 1}{Mouse 1 2}')).toEqual({ x: 1, y: 2 });
  });

  it('count presses, and keep where the last began and ended', () => {
    const keys =
      '{Click 9 9}{Move 1 2 at 1}{Press MouseLeft at 2}{Move 3 4 at 3}{Release MouseLeft at 4}{Move 5 6 at 5}';
    const { session, keyboard } = playing({ keys });
    session.run(6);
    const usage = { presses: 2, releases: 2, pressDot: { x: 1, y: 2 }, releaseDot: { x: 3, y: 4 } };
    expect(keyboard.controls.usageOf('MouseLeft')).toEqual(usage);
  });

  it('are saved as cues that can be read again', () => {
    const { session } = playing({});
    let script = '';
    session.onCue = (cue) => (script += writeCue(cue, session.hertz));
    session.point({ x: 10.7, y: -3 });
    session.press('StickFire', Infinity);
    session.run(1);
    session.release('StickFire');
    expect(script).toBe('{Move 10 0 at 0}{Press StickFire at 0}{Release StickFire at 1}');
    expect(parseKeyScript(script)).toHaveLength(3);
    expect(withoutCues(`{Click 1 2}${script}`)).toBe('{Click 1 2}');
  });

  it('go back with a rewind, and are let go when play goes on', () => {
    const { session, keyboard, down } = playing({ rewinds: true });
    session.run(1);
    session.point({ x: 1, y: 2 });
    session.press('Ctrl', Infinity);
    session.run(2);
    session.point({ x: 3, y: 4 });
    session.release('Ctrl');
    session.run(2);
    session.timeline!.goTo(2);
    expect([keyboard.controls.pointer, down()]).toEqual([{ x: 1, y: 2 }, ['Ctrl']]);
    session.run(0.1);
    expect(down()).toEqual([]);
  });

  it.each(['{Mouse 1}', '{Click -1 2}', '{Stick Sideways 1}', '{Move here at 1}'])('refuse %s', (script) => {
    expect(() => parseKeyScript(script)).toThrow(/^bad key script/);
  });
});
