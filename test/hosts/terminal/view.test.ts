import { describe, expect, test } from 'vitest';
import { View } from '#hosts/terminal/picture/view.ts';
import { run } from '../../support/machine.ts';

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
