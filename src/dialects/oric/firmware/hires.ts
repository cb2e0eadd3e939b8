/**
 * The firmware's drawing routines. The cursor is kept twice, as x and y and as a byte and a bit,
 * and the two drift apart here wherever they did on the original.
 */
import { wordIn } from '#base/words.ts';
import { BITMAP_LINES, CELL_HEIGHT, CELL_WIDTH, COLUMNS, WIDTH } from '../hardware/addresses.ts';
import * as at from '../hardware/addresses.ts';
import type { OricBus } from '../hardware/bus.ts';
import { FIRST_GLYPH } from '../hardware/font.ts';
import type { OricModel } from './model.ts';
import type { Ticks } from './ticks.ts';

/** A byte without this bit is an attribute, and is never drawn on. */
export const DOTS = 0x40;
export const SOLID = 255;
export const MODES = { clear: 0, set: 1, flip: 2, move: 3 };

const LEFT_DOT = 0x20;
/** What a count of 0 comes to when it is counted down in a byte. */
const WRAPPED_COUNT = 256;

const isOnScreen = (x: number, y: number): boolean => x >= 0 && x < WIDTH && y >= 0 && y < BITMAP_LINES;

/** Which way CIRCLE steps when a sum's high byte changes. It compares them without their signs. */
const stepOf = (before: number, after: number): number => Math.sign(((before >> 8) & 255) - ((after >> 8) & 255));

/** A routine gives false, and draws nothing, if an argument is out of range. */
export class Hires {
  /** The pen: a byte's address, the bit in it, and what is left of the pattern. */
  private address = 0;
  private bit = 0;
  private dashes = SOLID;

  constructor(
    private readonly bus: OricBus,
    private readonly ticks: Ticks,
    private readonly drawing: OricModel['drawing'],
  ) {}

  curset(x: number, y: number, mode: number): boolean {
    if (mode > MODES.move || !isOnScreen(x, y)) return false;
    this.placePen(x, y);
    this.plot(mode);
    this.leavePen(x, y);
    return true;
  }

  curmov(across: number, down: number, mode: number): boolean {
    return this.curset(this.x + across, this.y + down, mode);
  }

  /** The starting dot is not drawn. The slope has only eight bits, so a long line can fall short. */
  draw(across: number, down: number, mode: number): boolean {
    const { drawing } = this;
    if (mode > MODES.move || !isOnScreen(this.x + across, this.y + down)) return false;
    const isSteep = Math.abs(down) > Math.abs(across);
    const length = Math.abs(isSteep ? down : across) || (drawing.drawsEmptyLine ? WRAPPED_COUNT : 0);
    const slope = length === WRAPPED_COUNT ? 1 : Math.floor((256 * Math.abs(isSteep ? across : down)) / length);
    const [stepX, stepY] = [across < 0 ? -1 : 1, down < 0 ? -1 : 1];
    this.takePen();
    for (let dot = 0, error = length === WRAPPED_COUNT ? 127 : 128; dot < length; dot++, error &= 255) {
      error += slope;
      this.step(!isSteep || error > 255 ? stepX : 0, isSteep || error > 255 ? stepY : 0);
      this.plotDashed(mode);
    }
    this.leavePen(this.x + across, this.y + down);
    this.ticks.spend(drawing.lineDot * length + drawing.sideStep * Math.min(Math.abs(across), Math.abs(down)));
    return true;
  }

  /** Minsky's method: each turn adds a fraction of the cosine to the sine, and the reverse. Both are in 256ths of a dot. */
  circle(radius: number, mode: number): boolean {
    const { x, y, drawing } = this;
    // The sums are bytes, so a circle that goes far enough over the edge is let through.
    const fits = isOnScreen(x - radius, y - radius) && isOnScreen((x + radius) & 255, (y + radius) & 255);
    if (mode > MODES.move || radius === 0 || !fits) return false;
    const shift = 32 - Math.clz32(radius);
    let [sine, cosine] = [128, 256 * radius + 128];
    this.takePen();
    this.placePen(x, y - radius);
    for (let hasMoved = false, isClosed = false; !isClosed;) {
      const across = stepOf(sine, (sine += cosine >> shift));
      const down = stepOf(cosine, (cosine -= sine >> shift));
      this.ticks.spend(drawing.circleTurn + drawing.circleShift * shift);
      if (across !== 0 || down !== 0) {
        this.step(across, down);
        this.plotDashed(mode);
        this.ticks.spend(drawing.circleDot);
        hasMoved = true;
      }
      isClosed = hasMoved && sine >> 8 === 0 && cosine >> 8 === radius;
    }
    return true;
  }

  pattern(dashes: number): boolean {
    if (dashes > SOLID) return false;
    this.bus.memory[at.PATTERN] = dashes;
    return true;
  }

  /** Leaves the cursor's byte below the block. */
  fill(rows: number, width: number, byte: number): boolean {
    const { drawing } = this;
    const fits = this.y + rows <= BITMAP_LINES && Math.floor(this.x / CELL_WIDTH) + width <= COLUMNS;
    if (rows === 0 || width === 0 || byte > 255 || !fits) return false;
    this.takePen();
    for (let row = 0; row < rows; row++, this.step(0, 1)) {
      for (let column = 0; column < width; column++) this.bus.write((this.address + column) & 0xffff, byte);
    }
    if (drawing.fillMovesY) this.curset(this.x, (this.y + rows) % BITMAP_LINES, MODES.move);
    else this.leavePen(this.x, this.y);
    this.ticks.spend(rows * (drawing.fillRow + drawing.fillByte * width));
    return true;
  }

  /** Plots only the glyph's lit dots, from the cursor's byte, and then puts that back at x and y. */
  char(code: number, font: number, mode: number): boolean {
    const { drawing } = this;
    const fits = this.x <= drawing.lastCharX && this.y + CELL_HEIGHT <= BITMAP_LINES;
    if (code < FIRST_GLYPH || code > 127 || font > 1 || mode > MODES.move || !fits) return false;
    this.glyph(at.glyphAddress(at.HIRES_FONT + font * at.ALTERNATE_FONT_OFFSET, code), mode);
    return this.curmov(0, 0, MODES.move);
  }

  /** Plots the lit dots of the eight bytes at an address. */
  glyph(address: number, mode: number): void {
    for (let line = 0; line < CELL_HEIGHT; line++) {
      this.takePen();
      this.step(0, line);
      for (let dot = LEFT_DOT; dot > 0; dot >>= 1, this.step(1, 0)) {
        if (!(this.bus.memory[address + line] & dot)) continue;
        this.plot(mode);
        this.ticks.spend(this.drawing.glyphDot);
      }
    }
  }

  /** Whether a dot is lit, or undefined off the screen. The cursor moves to the dot. */
  point(x: number, y: number): boolean | undefined {
    return this.curset(x, y, MODES.move) ? (this.bus.memory[this.address] & this.bit) !== 0 : undefined;
  }

  setAttributeColumn(column: number, attribute: number): void {
    for (let line = 0; line < BITMAP_LINES; line++) this.bus.memory[at.BITMAP + line * COLUMNS + column] = attribute;
    this.ticks.spend(this.drawing.attributeColumn);
  }

  private get x(): number {
    return this.bus.memory[at.HIRES_X];
  }

  private get y(): number {
    return this.bus.memory[at.HIRES_Y];
  }

  private placePen(x: number, y: number): void {
    this.address = at.BITMAP + y * COLUMNS + Math.floor(x / CELL_WIDTH);
    this.bit = LEFT_DOT >> (x % CELL_WIDTH);
  }

  private takePen(): void {
    this.address = wordIn(this.bus.memory, at.HIRES_BYTE);
    this.bit = this.bus.memory[at.HIRES_BIT];
    this.dashes = this.bus.memory[at.PATTERN];
  }

  private leavePen(x: number, y: number): void {
    this.bus.setWord(at.HIRES_BYTE, this.address);
    this.bus.memory[at.HIRES_BIT] = this.bit;
    this.bus.memory[at.HIRES_X] = x;
    this.bus.memory[at.HIRES_Y] = y;
  }

  private step(across: number, down: number): void {
    const bit = across > 0 ? this.bit >> 1 : across < 0 ? this.bit << 1 : this.bit;
    const leavesByte = bit === 0 || bit > LEFT_DOT;
    this.bit = leavesByte ? (across > 0 ? LEFT_DOT : 1) : bit;
    this.address = (this.address + down * COLUMNS + (leavesByte ? across : 0)) & 0xffff;
  }

  private plotDashed(mode: number): void {
    const isDash = this.dashes >> 7;
    this.dashes = ((this.dashes << 1) | isDash) & 255;
    if (isDash) this.plot(mode);
  }

  private plot(mode: number): void {
    const { address, bit } = this;
    const byte = this.bus.memory[address];
    if (!(byte & DOTS) || mode === MODES.move) return;
    this.bus.write(address, mode === MODES.set ? byte | bit : mode === MODES.flip ? byte ^ bit : byte & ~bit);
  }
}
