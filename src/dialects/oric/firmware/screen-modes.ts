/** The firmware's changes of display mode. The bitmap lies over the text screen and its fonts. */
import * as at from '../hardware/addresses.ts';
import type { OricBus } from '../hardware/bus.ts';
import { FIRST_GLYPH, mosaicGlyphs, STANDARD_GLYPHS } from '../hardware/font.ts';
import { DOTS, MODES, SOLID, type Hires } from './hires.ts';
import type { OricModel } from './model.ts';
import { PAPER_BASE, type TextScreen } from './text-screen.ts';
import type { Ticks } from './ticks.ts';

const FONTS_BYTES = at.TEXT_SCREEN - at.TEXT_FONT;
const BITMAP_END = at.BITMAP + at.BITMAP_LINES * at.COLUMNS;
const FONT_ATTRIBUTE = 8;

export class ScreenModes {
  constructor(
    private readonly bus: OricBus,
    private readonly ticks: Ticks,
    private readonly screen: TextScreen,
    private readonly bitmap: Hires,
    private readonly model: OricModel,
  ) {}

  get isHires(): boolean {
    return this.bus.memory[at.HIRES_FLAG] !== 0;
  }

  get allowsDrawing(): boolean {
    return (this.bus.memory[at.DISPLAY_FLAGS] & at.DRAWING_IS_ALLOWED) !== 0;
  }

  get isGrabbed(): boolean {
    return (this.bus.memory[at.DISPLAY_FLAGS] & at.BITMAP_IS_FREE) === 0;
  }

  set isGrabbed(isGrabbed: boolean) {
    this.setFlag(at.BITMAP_IS_FREE, !isGrabbed);
  }

  hires(): void {
    const { memory } = this.bus;
    const { drawing } = this.model;
    if (!this.isHires) this.copyFonts(at.TEXT_FONT, at.HIRES_FONT);
    this.ticks.spend(this.isHires ? drawing.hiresAgain : drawing.hires);
    memory.fill(DOTS, at.BITMAP, BITMAP_END);
    this.bitmap.curset(0, 0, MODES.move);
    this.bitmap.pattern(SOLID);
    this.enter(true, at.FIRST_ROW_BELOW_BITMAP);
  }

  /** Does nothing if the screen is already text. */
  text(): void {
    if (this.allowsDrawing) this.leaveHires();
  }

  leaveHires(): void {
    this.copyFonts(at.HIRES_FONT, at.TEXT_FONT);
    this.showText();
  }

  showText(): void {
    this.ticks.spend(this.model.drawing.text);
    this.enter(false, 1);
    this.screen.clearStatusLine();
  }

  /** Fills the screen with black paper, and starts each row with the attribute of a font. The cursor stays where it is. */
  lores(font: number): void {
    this.text();
    this.bus.memory.fill(PAPER_BASE, at.cellAddress(0, 1), at.cellAddress(0, at.ROWS));
    for (let row = 1; row < at.ROWS; row++) this.bus.memory[at.cellAddress(0, row)] = FONT_ATTRIBUTE + font;
  }

  /** PAPER is column 0 and INK column 1. In HIRES they leave the rows of text alone. */
  setColour(column: 0 | 1, colour: number): boolean {
    if (colour > 7) return false;
    const attribute = column === 0 ? PAPER_BASE + colour : colour;
    (this.isHires ? this.bitmap : this.screen).setAttributeColumn(column, attribute);
    return true;
  }

  copyFonts(from: number, to: number): void {
    this.bus.memory.copyWithin(to, from, from + FONTS_BYTES);
  }

  restoreFonts(): void {
    this.restoreStandardFont();
    this.restoreMosaicFont();
  }

  restoreStandardFont(): void {
    this.bus.memory.set(STANDARD_GLYPHS, at.glyphAddress(at.TEXT_FONT, FIRST_GLYPH));
  }

  restoreMosaicFont(): void {
    const glyphs = mosaicGlyphs(this.model.mosaicHalves);
    this.bus.memory.set(glyphs, at.glyphAddress(at.TEXT_FONT + at.ALTERNATE_FONT_OFFSET, FIRST_GLYPH));
  }

  /** As at switching on: text, black on white, in the standard fonts. */
  reset(): void {
    this.setMode(false);
    this.restoreFonts();
    this.screen.reset();
  }

  private enter(isHires: boolean, firstRow: number): void {
    this.setMode(isHires);
    this.screen.setWindow(firstRow, at.ROWS - firstRow);
    this.screen.clear();
    this.bus.memory[at.SCREEN_FLAGS] |= at.FLAGS.cursor;
  }

  private setMode(isHires: boolean): void {
    this.bus.memory[at.HIRES_FLAG] = Number(isHires);
    this.setFlag(at.DRAWING_IS_ALLOWED, isHires);
    this.bus.showsBitmap = isHires;
  }

  private setFlag(flag: number, isSet: boolean): void {
    this.bus.memory[at.DISPLAY_FLAGS] = (this.bus.memory[at.DISPLAY_FLAGS] & ~flag) | (isSet ? flag : 0);
  }
}
