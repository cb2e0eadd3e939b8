import { BasicInspector } from '#dialects/microsoft/inspector.ts';
import type { Glyph, MemoryImage } from '#engine/inspector.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { formatMagnitude } from '#numbers/oric-text.ts';
import * as at from '../hardware/addresses.ts';
import { FIRST_GLYPH, mosaicGlyphs, STANDARD_GLYPHS } from '../hardware/font.ts';
import type { OricBasic } from './basic.ts';

/** The video chip ignores a glyph's top two bits. */
const DOTS = (1 << at.CELL_WIDTH) - 1;

export class OricInspector extends BasicInspector<OricBasic> {
  protected override readonly unprintable = /([^ !#-~])/;

  /** The variables are laid out as for a PEEK, and then RAM is put back as it was. */
  memory(): MemoryImage {
    const { machine, machineCode, storage } = this.basic;
    const before = machine.memory.slice();
    if (!machineCode.isRunning) storage.layOut();
    const bytes = machine.memory.slice();
    machine.memory.set(before);
    return { start: 0, bytes, home: at.PROGRAM_START };
  }

  glyphs(): Glyph[] {
    const { modes, model } = this.basic.machine;
    const font = modes.isHires ? at.HIRES_FONT : at.TEXT_FONT;
    return [
      ...this.changedGlyphs(font, STANDARD_GLYPHS),
      ...this.changedGlyphs(font + at.ALTERNATE_FONT_OFFSET, mosaicGlyphs(model.mosaicHalves)),
    ];
  }

  protected formatNumber(value: number): Bytes {
    return (value < 0 ? '-' : '') + formatMagnitude(value);
  }

  private changedGlyphs(font: number, original: Uint8Array): Glyph[] {
    const glyphs = Array.from({ length: original.length / at.CELL_HEIGHT }, (_, index) => {
      const code = FIRST_GLYPH + index;
      const address = at.glyphAddress(font, code);
      const rows = this.basic.machine.memory.slice(address, address + at.CELL_HEIGHT);
      return { code, address, width: at.CELL_WIDTH, rows };
    });
    return glyphs.filter(({ rows }, index) =>
      rows.some((dots, row) => (dots ^ original[index * at.CELL_HEIGHT + row]) & DOTS),
    );
  }
}
