import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { View } from '#hosts/terminal/picture/view.ts';
import { run, started } from '../../support/machine.ts';

const SMALL = { columns: 80, rows: 23 };
/** Makes `a` a block in its top left quarter. */
const CORNER_GLYPH = '1 POKE 618,2:FOR I=0 TO 7:POKE 46856+I,-56*(I<4):NEXT\n';

function linesOf(program: string, window = SMALL, dialect = 'atmos') {
  const { cells } = new View().frame(run(dialect, program).session.picture(), window, false);
  return cells.map((row) => row.map(({ character }) => character).join(''));
}

describe('a picture in a window', () => {
  test('a redefined glyph shows its shape', () => {
    expect(linesOf(`${CORNER_GLYPH}2 PLOT 0,5,"a"`, { columns: 40, rows: 28 })[6][0]).toBe('▘');
  });

  test.each(Array.from({ length: 25 }, (_, row) => row + 1))('a sprite on row %i survives the squeeze', (row) => {
    const lines = linesOf(`${CORNER_GLYPH}2 PLOT 2,0,"TOP":PLOT 2,26,"BOTTOM":PLOT 20,${row},"a"`);
    expect(lines).toHaveLength(23);
    expect(lines.join('\n')).toMatch(/TOP[^]*\n.*▄[^]*\n.*BOTTOM/);
  });

  test('words in a scene close up, and a table of them stays in line', () => {
    const lines = linesOf(`${CORNER_GLYPH}2 PLOT 30,20,"a":PLOT 4,3,"ANN  120":PLOT 4,4,"JO     5"`);
    expect(lines.filter((line) => /\d/.test(line)).map((line) => line.trimEnd())).toEqual([
      '        ANN  120',
      '        JO     5',
    ]);
  });

  test('a wall of characters in a scene keeps its length', () => {
    expect(linesOf(`${CORNER_GLYPH}2 PLOT 30,20,"a":PLOT 4,3,"####"`).join()).toContain('# # # #');
  });

  test.each(['"############"', '"XXXXXXXXXXXX"', '"* * * * * * * * * * * * * * *"'])(
    'a score beside %s closes up',
    (wall) => {
      const lines = linesOf(`${CORNER_GLYPH}2 PLOT 30,20,"a":PLOT 4,2,"SC 0":PLOT 4,3,${wall}`);
      expect(lines.join()).toMatch(/SC 0.*[#*X] +[#*X]/);
    },
  );

  test.each([
    ['atmos', `${CORNER_GLYPH}2 PRINT "a"`, 100, 29],
    ['qbasic', 'SCREEN 7: CIRCLE (99, 99), 50', 110, 29],
    ['qbasic', 'SCREEN 9: CIRCLE (99, 99), 50', 120, 29],
    ['qbasic', 'SCREEN 12: CIRCLE (99, 99), 50', 150, 44],
  ])('graphics take the whole width: %s %j', (dialect, program, columns, rows) => {
    expect(linesOf(program, { columns, rows }, dialect)[0]).toHaveLength(columns);
  });

  test("Jump's board holds still while its message changes", () => {
    const jump = readFileSync(new URL('../../../programs/JUMP.BAS', import.meta.url));
    const session = started('gwbasic', jump, { isLive: true });
    const view = new View();
    const layoutAfter = (seconds: number) => {
      session.run(seconds);
      const { dotAt } = view.frame({ ...session.picture(), pixels: session.picture().pixels.slice() }, SMALL, false);
      return Array.from({ length: SMALL.rows }, (_, row) => dotAt({ row, column: 0 }).y).join();
    };
    const layouts = new Set([layoutAfter(30)]);
    for (const key of ['Right', 'Enter', 'Down', 'Enter', 'Down', 'Enter', 'n']) {
      session.press(key);
      for (let frame = 0; frame < 4; frame++) layouts.add(layoutAfter(0.04));
    }
    // The rating gives way to a new board, and the top row is empty while that is drawn.
    for (let frame = 0; frame < 24; frame++) layouts.add(layoutAfter(0.5));
    expect(layouts.size).toBe(1);
  });

  test('text at the top and bottom of a page is kept, and the gap gives way', () => {
    expect(linesOf('1 PLOT 2,0,"TOP":PLOT 2,26,"BOTTOM"').join('\n')).toMatch(/TOP[^]*BOTTOM/);
  });

  test('scrolling text keeps its blank lines', () => {
    const lines = linesOf('1 FOR I=1 TO 40:PRINT "LINE";I:PRINT:NEXT').map((line) => line.trim());
    expect(lines.join('|')).toContain('LINE 38||LINE 39||LINE 40');
  });

  test.each([1, 2, 7, 39, 300])('a window of %i by as many is never overrun', (size) => {
    const lines = linesOf(`${CORNER_GLYPH}2 PRINT "a"`, { columns: size, rows: size });
    expect(Math.max(lines.length, lines[0].length)).toBeLessThanOrEqual(size);
  });
});

describe('a full screen of text', () => {
  const pictureOf = (count: number) =>
    run('qbasic', `FOR R = 1 TO ${count}: LOCATE R, 1: PRINT "ROW"; R; : NEXT`).session.picture();
  const numbersIn = ({ cells }) => cells.map((row) => Number(row[4].character + row[5].character));
  const windowOf = (rows: number) => ({ columns: 80, rows: rows - 1, hasSpareRow: true });

  test.each([
    [25, 25, 25],
    [24, 25, 24],
    [24, 24, 24],
    [23, 24, 23],
  ])('of %i rows, in a terminal of %i, takes %i and loses none', (count, rows, taken) => {
    const frame = new View().frame(pictureOf(count), windowOf(rows), false);
    expect(numbersIn(frame)).toEqual(Array.from({ length: taken }, (_, row) => row + 1));
    expect(frame.hidden).toBeUndefined();
  });

  test('keeps a menu bar and a status line, and hides the pattern between them', () => {
    const program = 'PRINT "MENU": FOR R = 2 TO 24: LOCATE R, R: PRINT "."; : NEXT: LOCATE 25, 1: PRINT "HELP";';
    const { cells, hidden } = new View().frame(run('qbasic', program).session.picture(), windowOf(24), false);
    expect([cells[0][0].character, cells[22][0].character, hidden?.count]).toEqual(['M', 'H', 2]);
  });

  test('counts the rows that are hidden, and moves to show them', () => {
    const view = new View();
    const look = () => view.frame(pictureOf(25), windowOf(24), false);
    expect([numbersIn(look())[0], look().hidden]).toEqual([3, { count: 2, isAnyAbove: true }]);
    view.scroll(-23);
    expect([numbersIn(look())[0], look().hidden]).toEqual([1, { count: 2, isAnyAbove: false }]);
    view.scroll(23);
    expect(numbersIn(look()).at(-1)).toBe(25);
  });
});
