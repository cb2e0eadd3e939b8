/** Which panes are shown, and how much room each gets. */
import { chunk } from 'es-toolkit';
import type { Key } from '#base/keyboard.ts';
import type { Debugger } from '#session/debugger.ts';
import { clamp, range, type Size } from '../picture/cells.ts';
import { ListingPane } from './listing.ts';
import { GlyphsPane, MemoryPane } from './memory.ts';
import type { Pane, Row } from './pane.ts';
import type { PanelLine, Tab } from './panel-painter.tsx';
import { StackPane } from './stack.ts';
import { VariablesPane } from './variables.ts';

const PICTURE_COLUMNS = 80;
const NARROWEST_PANEL = 40;
const WIDEST_PANEL = 84;
const HEADINGS = 3;
const STACK_SHARE = 0.15;
const DATA_SHARE = 0.36;

/** Half the window, or less where that leaves the picture its usual width. */
export function panelWidth(columns: number): number {
  const half = Math.min(columns >> 1, WIDEST_PANEL);
  const spare = columns - PICTURE_COLUMNS;
  return spare >= NARROWEST_PANEL ? Math.min(half, spare) : half;
}

export class Tiling {
  readonly listing: ListingPane;
  readonly variables: VariablesPane;
  /** It has the arrow keys. */
  active: Pane;
  private readonly stack: Pane;
  /** These take turns in the middle. */
  private readonly dataPanes: Pane[];
  private data: Pane;

  constructor(private readonly control: Debugger) {
    const { inspector } = control;
    this.active = this.listing = new ListingPane(control);
    this.data = this.variables = new VariablesPane(control);
    this.dataPanes = [this.data, new MemoryPane(inspector), ...(inspector.glyphs ? [new GlyphsPane(inspector)] : [])];
    this.stack = new StackPane(inspector);
  }

  /** A pane's own key chooses it, and any other goes to the one that was chosen. */
  press(key: Key): void {
    const chosen = [this.listing, ...this.dataPanes, this.stack].find((pane) => pane.key === key);
    if (!chosen) return this.active.press(key);
    this.active = chosen;
    if (this.dataPanes.includes(chosen)) this.data = chosen;
  }

  /** Brings one of the middle panes to the front, and leaves the arrow keys where they are. */
  show(pane: Pane): void {
    if (this.active === this.data) this.active = pane;
    this.data = pane;
  }

  lines({ columns, rows }: Size, hasKeys: boolean, remark: string): PanelLine[] {
    const { failure, conditionFault = '' } = this.control;
    const error = chunk([...(failure?.message ?? conditionFault)], Math.max(columns - 1, 1)).map((piece): Row => [
      [` ${piece.join('')}`.padEnd(columns), 'failed'],
    ]);
    const room = Math.max(rows - HEADINGS, 0);
    const stackRows = Math.round(room * STACK_SHARE);
    const dataRows = Math.round(room * DATA_SHARE);
    const listingRows = clamp(room - stackRows - dataRows - error.length, 1, rows);
    const tab = (pane: Pane): Tab => {
      const state = pane === this.data || !this.dataPanes.includes(pane) ? 'shown' : 'hidden';
      return { key: pane.key, title: pane.title, state: hasKeys && pane === this.active ? 'active' : state };
    };
    const body = (pane: Pane, height: number): PanelLine[] => {
      const filled = pane.rows({ columns, rows: height }, hasKeys && pane === this.active);
      return range(height).map((index) => ({ row: filled.at(index) ?? [] }));
    };
    return [
      { tabs: [tab(this.listing)], remark },
      ...body(this.listing, listingRows),
      ...error.map((row) => ({ row })),
      { tabs: this.dataPanes.map(tab) },
      ...body(this.data, dataRows),
      { tabs: [tab(this.stack)] },
      ...body(this.stack, stackRows),
    ].slice(0, rows);
  }
}
