/** Memory as bytes, and the redefined glyphs in it as dots. */
import { chunk } from 'es-toolkit';
import type { Key } from '#base/keyboard.ts';
import { hex } from '#base/words.ts';
import type { Glyph } from '#engine/inspector.ts';
import { range, type Size } from '../picture/cells.ts';
import { ScrollingPane, type Pane, type Row, type Span } from './pane.ts';

/** An address, and then two digits, a space and a letter for each byte. */
const widthFor = (bytes: number): number => 8 + 4 * bytes;
const ROW_BYTES = [16, 8, 4];
/** By the upper dot plus twice the lower. */
const HALF_BLOCKS = ' ▀▄█';
/** Room for a caption such as `97 a` over `#B708`. */
const GLYPH_COLUMNS = 9;

const letterOf = (byte: number): string => (byte >= 32 && byte < 127 ? String.fromCharCode(byte) : '·');

export class MemoryPane extends ScrollingPane implements Pane {
  readonly key = 'M';
  readonly title = 'Memory';
  readonly jump = { question: 'address', to: (answer: string): void => this.show(parseInt(answer, 16)) };
  /** Where the next look is to start, if not where the last one did. */
  private wanted: number | 'home' | undefined = 'home';

  override press(key: Key): void {
    if (key === 'Home') this.wanted = 'home';
    else super.press(key);
  }

  rows({ columns, rows }: Size): Row[] {
    const { start, bytes, home } = this.inspector.memory();
    const length = ROW_BYTES.find((count) => widthFor(count) <= columns) ?? 1;
    const wanted = this.wanted === 'home' ? home : this.wanted;
    if (wanted !== undefined) this.scroll.top = Math.floor((wanted - start) / length);
    this.wanted = undefined;
    const digits = Math.max(hex(start + bytes.length - 1).length, 3);
    return this.scroll.visible(Math.ceil(bytes.length / length), rows).map((row): Row => {
      const shown = [...bytes.subarray(row * length, (row + 1) * length)];
      const numbers = shown.map((byte) => hex(byte, 2)).join(' ');
      return [
        [` ${hex(start + row * length, digits)} `, 'name'],
        [numbers.padEnd(3 * length), 'plain'],
        [shown.map(letterOf).join(''), 'quiet'],
      ];
    });
  }

  private show(address: number): void {
    if (!Number.isNaN(address)) this.wanted = address;
  }
}

function drawn({ code, address, width, rows }: Glyph): Span[][] {
  const dot = (row: number, column: number): number => (rows[row] >> (width - 1 - column)) & 1;
  const dots = range(rows.length / 2).map((pair) =>
    range(width).map((column) => HALF_BLOCKS[dot(2 * pair, column) + 2 * dot(2 * pair + 1, column)]),
  );
  return [
    [[` ${code} ${letterOf(code)}`.padEnd(GLYPH_COLUMNS), 'name']],
    ...dots.map((row): Span[] => [
      [' ', 'plain'],
      [row.join(''), 'dots'],
      [' '.repeat(GLYPH_COLUMNS - width - 1), 'plain'],
    ]),
    [[` #${hex(address, 4)}`.padEnd(GLYPH_COLUMNS), 'quiet']],
  ];
}

export class GlyphsPane extends ScrollingPane implements Pane {
  readonly key = 'Y';
  readonly title = 'Glyphs';

  rows({ columns, rows }: Size): Row[] {
    const glyphs = this.inspector.glyphs?.().map(drawn) ?? [];
    if (glyphs.length === 0) return [[[' No character is redefined.', 'quiet']]];
    const all = chunk(glyphs, Math.max(Math.floor(columns / GLYPH_COLUMNS), 1)).flatMap((band) =>
      band[0].map((_, row) => band.flatMap((glyph) => glyph[row])),
    );
    return this.scroll.visible(all.length, rows).map((index) => all[index]);
  }
}
