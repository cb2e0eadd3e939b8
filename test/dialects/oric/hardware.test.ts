import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { run } from '../../support/machine.ts';

const [RED, GREEN, YELLOW, BLUE, CYAN] = [1, 2, 3, 4, 6];

function cellOf(program: string, column: number, row: number) {
  const { pixels, text } = run('atmos', `5 POKE 618,2\n${program}`).session.picture();
  const lines = Array.from({ length: 8 }, (_, y) => (row * 8 + y) * 240 + column * 6);
  return { dots: lines.map((at) => [...pixels.subarray(at, at + 6)]), letter: text!.letters[row * 40 + column] };
}

const coloursOf = ({ dots }) => [...new Set(dots.flat())].sort();

describe('the video chip', () => {
  test('applies a serial attribute from its own cell on', () => {
    const program = '10 PAPER 4:INK 6:PLOT 5,0,"A"+CHR$(1)+"A"+CHR$(18)';
    expect(coloursOf(cellOf(program, 5, 1))).toEqual([BLUE, CYAN]);
    expect(coloursOf(cellOf(program, 7, 1))).toEqual([RED, BLUE]);
    expect(coloursOf(cellOf(program, 8, 1))).toEqual([GREEN]);
  });

  test('shows an inverse cell in the opposite colours', () => {
    expect(coloursOf(cellOf('10 PAPER 4:INK 6:PLOT 5,0,193', 5, 1))).toEqual([RED, YELLOW]);
  });

  test('takes glyphs from font RAM, and then no longer calls them letters', () => {
    expect(cellOf('10 PLOT 5,0,"a"', 5, 1).letter).toBe('a');
    const { dots, letter } = cellOf('10 PLOT 5,0,"a":POKE 46856,33', 5, 1);
    expect(dots[0]).toEqual([0, 7, 7, 7, 7, 0]);
    expect(letter).toBe('');
  });
});

// Machine seconds on the ROMs, less the time to start and stop.
test.each([
  ['oric1', 'FOR I=1 TO 1000:NEXT', 1.42],
  ['atmos', 'FOR I=1 TO 1000:NEXT', 1.2],
  ['oric1', 'FOR I=1 TO 1000:A=I*2+1:NEXT', 9.1],
  ['atmos', 'FOR I=1 TO 1000:A=I*2+1:NEXT', 7.5],
  ['atmos', 'DIM A(5000):B=1:C=1', 1.34],
  ['atmos', 'FOR I=1 TO 20:A$=STR$(1E30):A=1E-20:NEXT', 3.28],
])('%s takes as long as the ROM over %s', (dialect, line, seconds) => {
  expect(Math.abs(run(dialect, `10 ${line}`).seconds / seconds - 1)).toBeLessThan(0.15);
});

test('a mode attribute lasts after it has been overwritten', () => {
  const program = '10 HIRES:POKE 40960,17:POKE 48000,18:POKE 49119,26:WAIT 5:POKE 49119,32';
  expect(cellOf(program, 0, 0).dots[0]).toEqual(Array(6).fill(GREEN));
});

test('a held key is at #208, and repeats after 0.96 s and then every 0.12 s', () => {
  expect(run('atmos', '10 PRINT PEEK(520);PEEK(521)', { keys: '{Hold ! 1}' }).output).toBe(' 168  164 \n');
  expect(run('atmos', '10 GET A$:PRINT A$;:GOTO 10', { keys: '{Hold A 1.25}' }).output).toBe('AAAA');
});

test('Ctrl+C stops machine code', () => {
  const { output } = run('atmos', '10 POKE #400,76:DOKE #401,#400:CALL #400', { keys: '{Wait 0.2}{Ctrl+C}' });
  expect(output).toContain('BREAK IN  10');
});

test('Ctrl+C between two lines names the one that has just run', () => {
  const { output } = run('atmos', '10 A=SIN(1)^SIN(2)\n20 END', { keys: '{Wait 0.05}{Ctrl+C}' });
  expect(output).toContain('BREAK IN  10');
});

test('a ROM address that typein does not know is named', () => {
  const { error, unsupported } = run('atmos', '10 CALL #C123');
  expect(error?.message).toBe('?ROM CALL #C123 ERROR IN  10');
  expect(unsupported).toBe('the ROM routine at #C123');
});

test.each(['ROSE', 'ROUND', 'SUNSET'])('the example %s runs to its end', (name) => {
  const listing = readFileSync(new URL(`../../../programs/oric/${name}.BAS`, import.meta.url));
  expect(run('oric1', listing, { keys: '{Space}' }).status).toBe('ended');
});
