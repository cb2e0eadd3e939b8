/** The watches and variables, side by side where they are short. Enter opens an array, a record or a long string. */
import { chunk } from 'es-toolkit';
import type { Key } from '#base/keyboard.ts';
import type { Data, Datum } from '#engine/inspector.ts';
import type { Debugger } from '#session/debugger.ts';
import { clamp, range, type Size } from '../picture/cells.ts';
import { distanceOf } from '../ui/scroll.ts';
import { fitted, ScrollingPane, type Pane, type Row, type Span } from './pane.ts';

const NARROWEST_COLUMN = 13;
/** A longer list is not measured, and has one column. */
const MOST_MEASURED = 256;

export class VariablesPane extends ScrollingPane implements Pane {
  readonly key = 'V';
  readonly title = 'Variables';
  /** What has been opened, from the outside in. */
  private readonly path: { readonly index: number; readonly name: string }[] = [];
  private selected = 0;
  private grid: Size = { columns: 1, rows: 1 };

  constructor(private readonly control: Debugger) {
    super(control.inspector);
  }

  get selectedName(): string | undefined {
    const { data } = this.locate();
    return this.selected < data.length ? data.at(this.selected)?.name : undefined;
  }

  override press(key: Key): void {
    const { data, opened } = this.locate();
    const { columns, rows } = this.grid;
    const chosen = this.selected < data.length && data.at(this.selected);
    if (key === 'Enter' && chosen) {
      this.path.push({ index: this.selected, name: chosen.name });
      this.selected = 0;
    } else if (key === 'Del' && chosen && !opened) this.control.probes.watches.delete(chosen.name);
    else if (key === 'Backspace' || key === 'Esc') this.selected = this.path.pop()?.index ?? this.selected;
    else if (opened && !opened.parts) super.press(key);
    else {
      const distance = { Left: -1, Right: 1 }[key] ?? distanceOf(key, rows) * columns;
      this.selected = clamp(this.selected + distance, 0, data.length - 1);
    }
  }

  rows({ columns, rows }: Size, isActive: boolean): Row[] {
    const { data, opened } = this.locate();
    const width = Math.max(columns - 1, 1);
    if (!opened) return data.length === 0 ? [[[' None yet.', 'quiet']]] : this.table(data, width, rows, isActive);
    const heading: Row = [
      [` ${opened.name}`, 'name'],
      ['  Esc goes back', 'quiet'],
    ];
    if (opened.parts) return [heading, ...this.table(data, width, rows - 1, isActive)];
    const pieces = chunk([...opened.value], width);
    return [
      heading,
      ...this.scroll.visible(pieces.length, rows - 1).map((index): Row => [[` ${pieces[index].join('')}`, 'plain']]),
    ];
  }

  /** Follows the path, as far as it still leads where it did. */
  private locate(): { data: Data; opened: Datum | undefined } {
    const [watched, variables] = [this.control.watched(), this.inspector.variables()];
    let data: Data = {
      length: watched.length + variables.length,
      at: (index) => watched.at(index) ?? variables.at(index - watched.length),
    };
    let opened: Datum | undefined;
    for (const [depth, { index, name }] of this.path.entries()) {
      // A new variable comes before the arrays, and moves them along.
      const place = depth === 0 ? range(data.length).find((each) => data.at(each)?.name === name) : index;
      const datum = place !== undefined && place < data.length ? data.at(place) : undefined;
      if (datum?.name !== name) {
        this.path.length = depth;
        break;
      }
      [opened, data] = [datum, datum.parts ?? []];
    }
    return { data, opened };
  }

  private table(data: Data, width: number, height: number, isActive: boolean): Row[] {
    const columns = this.columnsFor(data, width);
    this.grid = { columns, rows: height };
    this.selected = clamp(this.selected, 0, data.length - 1);
    const selectedRow = Math.floor(this.selected / columns);
    this.scroll.top = clamp(this.scroll.top, selectedRow - height + 1, selectedRow);
    const cell = (index: number): Span[] => {
      const datum = index < data.length ? data.at(index) : undefined;
      if (!datum) return [];
      const text = fitted(`${datum.name} = ${datum.value}`, Math.floor(width / columns) - 1);
      const isSelected = isActive && index === this.selected;
      return [
        [' ', 'plain'],
        [text.slice(0, datum.name.length), isSelected ? 'selected' : 'name'],
        [text.slice(datum.name.length), isSelected ? 'selected' : 'plain'],
      ];
    };
    const visible = this.scroll.visible(Math.ceil(data.length / columns), height);
    return visible.map((row) => range(columns).flatMap((column) => cell(row * columns + column)));
  }

  /** An array's preview may be cut short, but no other value is cut for the sake of a second column. */
  private columnsFor(data: Data, width: number): number {
    if (data.length > MOST_MEASURED) return 1;
    const widths = range(data.length).map((index) => {
      const { name = '', value = '', parts } = data.at(index) ?? {};
      return Math.min(`${name} = ${value} `.length, parts ? name.length + NARROWEST_COLUMN : Infinity);
    });
    return Math.max(Math.floor(width / Math.max(NARROWEST_COLUMN, ...widths)), 1);
  }
}
