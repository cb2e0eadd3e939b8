import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { run, started } from '../support/machine.ts';

const LISTING = readFileSync(new URL('../../programs/BOMBER.BAS', import.meta.url), 'utf8');
const STEPS_IN_A_ROW = 33;

const count = (screen: string[], glyph: string) => screen.join('').split(glyph).length - 1;
const after = (dialect: string, keys: string, seconds: number) => run(dialect, LISTING, { keys, seconds }).screen;

function planeIn(screen: string[]) {
  const row = screen.findIndex((text) => text.includes('abc'));
  return { row, column: screen[row]?.indexOf('abc') };
}

test('it is a PUR-80 ten-liner', () => {
  const lines = LISTING.trimEnd().split('\n');
  expect(lines.length).toBeLessThanOrEqual(10);
  expect(lines.filter((line) => line.length > 78)).toEqual([]);
});

describe.each(['oric1', 'atmos'])('%s', (dialect) => {
  test('a higher level builds a taller city', () => {
    const [low, high] = [1, 9].map((level) => count(after(dialect, `${level}{Enter}`, 8), 'e'));
    expect(high).toBeGreaterThan(2 * low);
  });

  test('each block destroyed scores the level', () => {
    const blocks = count(after(dialect, '4{Enter}', 8), 'e');
    const screen = after(dialect, `4{Enter}${'x'.repeat(150)}`, 30);
    expect(count(screen, 'e')).toBeLessThan(blocks);
    expect(screen[1]).toMatch(new RegExp(`SCORE ${4 * (blocks - count(screen, 'e'))} `));
  });

  test('the plane keeps its pace while bombs fall', () => {
    const [idle, bombing] = ['', 'x'.repeat(400)].map((keys) => {
      const { row, column } = planeIn(after(dialect, `3{Enter}${keys}`, 30));
      return row * STEPS_IN_A_ROW + column;
    });
    expect(Math.abs(bombing / idle - 1)).toBeLessThan(0.06);
  });

  test('hitting a building ends the program', () => {
    const { status, screen } = run(dialect, LISTING, { keys: '5{Enter}' });
    expect(status).toBe('ended');
    expect(screen.join('\n')).toMatch(/GAME OVER[^]*abc\*/);
  });

  test('the city depends on when the level was chosen', () => {
    const cities = [1, 1.01, 1.5, 2].map((wait) => after(dialect, `{Wait ${wait}}5{Enter}`, 12).slice(10).join());
    expect(new Set(cities).size).toBe(4);
  });

  test('a player who aims lands, and gets the next level', () => {
    const session = started(dialect, LISTING, { keys: '1{Enter}', seconds: 150 });
    let column = -1;
    while (!session.isOver && !session.screenText()[1].includes('LEVEL 2')) {
      session.run(0.005);
      const screen = session.screenText();
      if (planeIn(screen).column === column) continue;
      ({ column } = planeIn(screen));
      // Once this step has looked for a key, a press drops the bomb at the next.
      session.run(0.04);
      if (screen[26][column + 2] === 'e') session.press(' ');
    }
    expect(session.screenText()[1]).toContain('LEVEL 2');
  });
});
