/** The display adapter: its mode, pages and palette. The border round the picture is left out. */
import type { CodePage } from './charset.ts';
import type { Adapter } from './model.ts';
import { KILOBYTE, TEXT_MODE, type VideoMode } from './modes.ts';
import { Page } from './page.ts';
import { Palette } from './palette.ts';

const MOST_PAGES = 8;
const MOST_TEXT_BYTES = 32 * KILOBYTE;

export class Video {
  readonly modes: readonly VideoMode[];
  mode!: VideoMode;
  palette!: Palette;
  /** The page that is written to. */
  active!: Page;
  visible!: Page;
  /** Whether the top bit of an attribute makes the letter blink, or else its background bright. */
  isBlinking = true;
  /** The Tandy has no video memory of its own, and takes this much of the PC's. */
  sharedBytes = 16 * KILOBYTE;
  /** The glyphs of text, once a program has loaded some of its own. */
  font: Uint8Array | undefined;
  private pages: Page[] = [];

  constructor(
    readonly adapter: Adapter,
    private readonly codePage: CodePage,
  ) {
    this.modes = adapter.modes;
    this.setMode(this.modes[0]);
  }

  /** Clears every page and restores the palette. */
  setMode(mode: VideoMode): void {
    this.mode = mode;
    this.palette = new Palette(mode);
    this.isBlinking = true;
    this.font = undefined;
    this.pages = [];
    this.selectPages(0, 0);
  }

  /** 0 if there is too little memory for the mode. */
  pagesIn({ family, pageBytes, columns }: VideoMode): number {
    if (this.adapter.sharesMemory) return Math.min(Math.floor(this.sharedBytes / pageBytes), MOST_PAGES);
    if (family === 'cga') return 1;
    if (family !== 'text') return (64 * KILOBYTE) / pageBytes;
    return Math.min(MOST_TEXT_BYTES / pageBytes, (columns === 80 && this.adapter.widePages) || MOST_PAGES);
  }

  /** The mode that SCREEN chooses. It keeps the text's size as far as it can. */
  modeNumbered(number: number): VideoMode | undefined {
    const columns = Math.max(this.mode.columns, 40);
    const fits = (mode: VideoMode): boolean => number !== TEXT_MODE || mode.columns === columns;
    const modes = this.modes.filter((mode) => mode.number === number && fits(mode) && this.pagesIn(mode) > 0);
    return modes.find(({ rows }) => rows === this.mode.rows) ?? modes.at(0);
  }

  /**
   * The mode that WIDTH chooses. In graphics another width is another mode, as SCREEN 8 is to SCREEN 7, and a number of
   * rows that only text has is text.
   */
  modeOfSize(columns: number, rows: number | undefined): VideoMode | undefined {
    const present = this.mode;
    const hasKin = columns !== present.columns && present.family !== 'vga';
    const isKin = (mode: VideoMode): boolean =>
      hasKin ? mode.family === present.family || columns === 20 : mode.number === present.number;
    const wide = this.modes.filter((mode) => mode.columns === columns);
    const kin = wide.filter(isKin);
    if (rows === undefined && kin.length > 0) return kin.find((mode) => mode.rows === present.rows) ?? kin.at(0);
    const text = wide.filter(({ number }) => number === TEXT_MODE);
    return [...kin, ...text].find((mode) => mode.rows === (rows ?? present.rows));
  }

  selectPages(active: number | undefined, visible: number | undefined): void {
    if (active !== undefined) this.active = this.page(active);
    if (visible !== undefined) this.visible = this.page(visible);
  }

  page(number: number): Page {
    return (this.pages[number] ??= new Page(this.mode, this.codePage));
  }

  numberOf(page: Page): number {
    return this.pages.indexOf(page);
  }
}
