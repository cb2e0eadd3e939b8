import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { run } from '../support/machine.ts';

const JUMP = readFileSync(new URL('../../programs/JUMP.BAS', import.meta.url), 'utf8');
const TANDY_LINE = '90 KEY OFF:CLEAR,,,32768!:SCREEN 5:COLOR 7,0:CLS';
const COLOURS = { tee: 15, outline: 12, arrow: 14 };

/** Holes are a row and a place from the left. Each pair is a jump, and together they leave one tee. */
const SOLUTION = '01 21 03 01 13 11 10 12 30 10 00 20 31 13 20 22 13 31 40 22 22 02 01 03 04 02';

/** The keys that press Enter on each hole in turn. */
function visit(holes: string) {
  const keysTo = ([row, place]: string) =>
    '{Up}'.repeat(4) + '{Left}'.repeat(4) + '{Down}'.repeat(Number(row)) + '{Right}'.repeat(Number(place));
  return holes.replace(/\d\d ?/g, (hole) => `${keysTo(hole)}{Enter}`);
}

describe.each(['gwbasic', 'tandy', 'qbasic'])('Jump on %s', (dialect) => {
  function play(keys: string, wait = 3) {
    const program = dialect === 'tandy' ? JUMP.replace(/^90 .*/m, TANDY_LINE) : JUMP;
    const { screen, status, session } = run(dialect, program, { keys: `${keys}{Wait ${wait}}{Stop}` });
    const { pixels, width } = session.machine.picture(0);
    const holesWith = (colour: number, right: number, down: number) =>
      '00 01 02 03 04 10 11 12 13 20 21 22 30 31 40'.split(' ').filter((hole) => {
        const [row, place] = Array.from(hole, Number);
        return pixels[(30 + 32 * row + down) * width + 64 + 24 * row + 48 * place + right] === colour;
      });
    return {
      status,
      text: screen.join('\n'),
      topLine: screen[0].trim(),
      tees: holesWith(COLOURS.tee, 0, -9),
      outlined: holesWith(COLOURS.outline, -15, 0),
      arrow: holesWith(COLOURS.arrow, 0, 15),
    };
  }

  test('starts with the middle hole empty and the arrow at the top left', () => {
    const game = play('', 10);
    expect(game.tees).toHaveLength(14);
    expect(game.tees).not.toContain('21');
    expect(game.arrow).toEqual(['00']);
    expect(game.text).toContain('Tees left: 14');
  });

  test.each([
    ['{Left}{Up}', '00'],
    ['{Right}'.repeat(6), '04'],
    ['{Right}{Down}{Down}', '21'],
    ['{Right}{Right}{Right}{Down}{Down}{Up}', '12'],
    ['{Down}'.repeat(6), '40'],
    ['PMHK', '00'],
  ])('%s takes the arrow to %s', (keys, hole) => {
    expect(play(keys).arrow).toEqual([hole]);
  });

  test('Enter outlines a tee, and lets it go again', () => {
    expect(play(visit('12')).outlined).toEqual(['12']);
    expect(play(visit('12 12')).outlined).toEqual([]);
  });

  test('a jump takes a tee and leaves the arrow where it landed', () => {
    const game = play(visit('01 21'));
    expect(game.tees.join(' ')).toBe('00 02 03 04 10 12 13 20 21 22 30 31 40');
    expect(game).toMatchObject({ arrow: ['21'], outlined: [] });
    expect(game.text).toContain('Tees left: 13');
  });

  test.each([
    ['21', 'there is no tee here', 14],
    ['00 02', 'that hole is taken', 14],
    ['00 21', 'not in a straight line', 14],
    ['11 21', 'jump exactly two holes', 14],
    ['01 21 21 01', 'no tee to jump over', 13],
  ])('Enter on %s is illegal until the next key', (holes, reason, tees) => {
    const game = play(visit(holes));
    expect(game.topLine).toBe(`Illegal move: ${reason}`);
    expect(game.tees).toHaveLength(tees);
    expect(play(`${visit(holes)}x`).text).not.toContain('Illegal');
  });

  test.each([
    [13, 'genius'],
    [12, 'purty smart'],
    [11, 'just plain dumb'],
    [10, 'ig-no-ra-moose'],
  ])('%i jumps are rated %s', (jumps, rating) => {
    expect(play(`${visit(SOLUTION.slice(0, jumps * 6))}n`).topLine).toContain(rating);
  });

  test('the rating stays for five seconds, and keys typed meanwhile count in the next game', () => {
    expect(play('N', 4.9).topLine).toContain('ig-no-ra-moose');
    expect(play('N', 5.5).text).not.toContain('ig-no-ra-moose');
    const game = play(`${visit('01 21')}N{Right}`);
    expect(game.tees).toHaveLength(14);
    expect(game.arrow).toEqual(['01']);
  });

  test('Esc ends it', () => {
    expect(play('{Esc}').status).toBe('ended');
  });
});
