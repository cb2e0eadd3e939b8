import { describe, expect, test } from 'vitest';
import { CP437 } from '#dialects/pc/hardware/charset.ts';
import { fontOf } from '#dialects/pc/hardware/font.ts';
import { EGA } from '#dialects/pc/hardware/model.ts';
import { Pc } from '#dialects/pc/hardware/pc.ts';

function booted(screen = 0) {
  const pc = new Pc({ adapter: EGA, hertz: 1_000_000 });
  pc.setMode(pc.video.modes.find(({ number }) => number === screen)!);
  return pc;
}

function firstCell(pc: Pc, seconds = 0) {
  const { letters, ink, paper } = pc.picture(seconds).text!;
  return [letters[0], ink[0], paper[0]];
}

describe('text mode', () => {
  test('draws a glyph in the colours of its attribute', () => {
    const pc = booted();
    Object.assign(pc.text, { foreground: 14, background: 1 });
    pc.text.write('\xdd');
    const { pixels, width, height } = pc.picture(0);
    expect([width, height]).toEqual([640, 350]);
    expect([...pixels.subarray(0, 9)]).toEqual([14, 14, 14, 14, 1, 1, 1, 1, 0]);
    expect(firstCell(pc)).toEqual(['▌', 14, 1]);
  });

  test('blinks colours from 16 up', () => {
    const pc = booted();
    pc.text.foreground = 20;
    pc.text.write('A');
    expect(firstCell(pc, 0)).toEqual(['A', 4, 0]);
    expect(firstCell(pc, 0.3)).toEqual([' ', 4, 0]);
  });
});

describe('graphics modes', () => {
  test('a printed letter is a real one until a dot of it changes', () => {
    const pc = booted(7);
    pc.text.write('A');
    expect(firstCell(pc)).toEqual(['A', 15, 0]);
    pc.video.active.dots[0] = 4;
    expect(firstCell(pc)[0]).toBe('');
    expect(pc.screenText()[0]).toBe('A');
  });

  test('letters scroll with their dots', () => {
    const pc = booted(7);
    pc.text.write(`\rB${'\r'.repeat(23)}`);
    expect(firstCell(pc)).toEqual(['B', 15, 0]);
  });
});

test.each([8, 14, 16] as const)('the %i-line font has a glyph for every code but the blanks', (height) => {
  const font = fontOf(height);
  const isBlank = (code: number) => font.subarray(code * height, (code + 1) * height).every((line) => line === 0);
  expect(Array.from({ length: 256 }, (_, code) => code).filter(isBlank)).toEqual([0, 32, 255]);
});

test('code page 437 goes to Unicode and back', () => {
  expect(CP437.toUnicode('\x01\x1b\x7f\x82\xc9\xe1\xfe')).toBe('☺←⌂é╔ß■');
  for (let code = 1; code < 255; code++) {
    const byte = String.fromCharCode(code);
    expect(CP437.fromUnicode(CP437.toUnicode(byte))).toBe(byte);
  }
  expect(CP437.fromUnicode('€')).toBeUndefined();
});
