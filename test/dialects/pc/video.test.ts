import { describe, expect, test } from 'vitest';
import { fontOf } from '#dialects/pc/hardware/font.ts';
import { EGA, TANDY, VGA } from '#dialects/pc/hardware/model.ts';
import { Pc } from '#dialects/pc/hardware/pc.ts';
import { computerOf, run } from '../../support/machine.ts';

function booted(screen: number, adapter = VGA) {
  const pc = new Pc({ adapter, hertz: 1_000_000 });
  pc.video.sharedBytes = 32768;
  pc.setMode(pc.video.modeNumbered(screen)!);
  return pc;
}

function send(pc: Pc, port: number, ...bytes: number[]) {
  for (const byte of bytes) pc.bus.output(port, byte);
}

describe('colours', () => {
  test.each([0, 7, 9, 12, 13])('SCREEN %i starts with brown at 6 and yellow at 14', (screen) => {
    const { palette } = booted(screen).picture(0);
    expect([palette[6], palette[14]]).toEqual([0xaa5500, 0xffff55]);
  });

  test("the EGA's six bits are rgbRGB", () => {
    const pc = booted(9);
    pc.video.palette.setColour(1, 0b100110);
    expect(pc.picture(0).palette[1]).toBe(0xffaa00);
  });

  test("the converter's ports move on to the next entry", () => {
    const pc = booted(13);
    send(pc, 0x3c8, 200);
    send(pc, 0x3c9, 63, 0, 21, 0, 42, 0);
    expect(pc.picture(0).palette.slice(200, 202)).toEqual([0xff0055, 0x00aa00]);
  });

  test("the CGA's port chooses the background and bright green, red and yellow", () => {
    const pc = booted(1, EGA);
    send(pc, 0x3d9, 0x11);
    expect(pc.picture(0).palette).toEqual([0x0000aa, 0x55ff55, 0xff5555, 0xffff55]);
  });

  test('with blinking off, a background can be bright', () => {
    const pc = booted(0);
    pc.bus.poke(0xb8001, 0xe0);
    send(pc, 0x3d8, 0x09);
    expect(pc.picture(0).pixels[0]).toBe(14);
  });
});

describe('video memory', () => {
  test.each([
    [1, 0xb8000, 0x4000],
    [2, 0xb8000, 0x4000],
    [3, 0xb8000, 0x4000],
    [5, 0xb8000, 0x8000],
    [6, 0xb8000, 0x8000],
    [9, 0xa0000, 0x8000],
    [11, 0xa0000, 0x10000],
    [13, 0xa0000, 0x10000],
  ])('every byte of SCREEN %i keeps what it is given', (screen, first, length) => {
    const { bus } = booted(screen, screen < 7 ? TANDY : VGA);
    const bytes = Uint8Array.from({ length }, (_, index) => index % 251);
    bytes.forEach((byte, index) => bus.poke(first + index, byte));
    expect(bytes.findIndex((byte, index) => bus.peek(first + index) !== byte)).toBe(-1);
  });

  test('write mode 2 puts a colour where the bit mask allows, and the latches elsewhere', () => {
    const pc = booted(12);
    pc.video.active.dots.fill(9, 0, 8);
    for (const [register, value] of [
      [5, 2],
      [8, 0x40],
    ]) {
      send(pc, 0x3ce, register);
      send(pc, 0x3cf, value);
    }
    pc.bus.peek(0xa0000);
    pc.bus.poke(0xa0000, 6);
    expect([...pc.video.active.dots.subarray(0, 3)]).toEqual([9, 6, 9]);
  });
});

test('the BIOS tells of a colour screen, its mode and its font', () => {
  const { bus } = booted(1, EGA);
  expect([bus.peek(0x410) & 0x30, bus.peek(0x449), bus.peek(0x44a)]).toEqual([0x20, 4, 40]);
  expect([bus.peek(0x463), bus.peek(0x464)]).toEqual([0xd4, 0x03]);
  expect(bus.peek(0xffa6e + 65 * 8 + 3)).toBe(fontOf(8)[65 * 8 + 3]);
});

describe('the cursor', () => {
  function linesOfCursor(dialect: string, program: string, keys = '') {
    const { pixels, width } = computerOf(run(dialect, program, { keys }).session).machine.picture(0);
    return Array.from({ length: 16 }, (_, line) => line).filter((line) => pixels[line * width] !== 0);
  }

  test('is an underline at first', () => {
    expect(linesOfCursor('gwbasic', '10 LOCATE ,,1')).toEqual([12, 13]);
  });

  test("covers the lines that LOCATE names, and the CGA's eight make a whole block on an EGA", () => {
    expect(linesOfCursor('tandy', '10 LOCATE ,,1,2,4')).toEqual([2, 3, 4]);
    expect(linesOfCursor('tandy', '10 LOCATE ,,1,6,1')).toEqual([0, 1, 6, 7]);
    expect(linesOfCursor('gwbasic', '10 LOCATE ,,1,0,7')).toHaveLength(14);
  });

  test('is half a block in insert mode', () => {
    expect(linesOfCursor('tandy', '10 INPUT "",A$', '{Ins}')).toEqual([4, 5, 6, 7]);
  });
});
