/** The program, with the current statement and the breakpoints marked. Long lines are wrapped. */
import type { Key } from '#base/keyboard.ts';
import type { Position, SourceLine } from '#engine/inspector.ts';
import type { Debugger } from '#session/debugger.ts';
import { clamp, type Size } from '../picture/cells.ts';
import { distanceOf } from '../ui/scroll.ts';
import type { Pane, Row, Span } from './pane.ts';

/** A breakpoint's dot, and the current line's arrow. */
const MARKS_WIDTH = 2;
const HANGING_INDENT = 2;

export class ListingPane implements Pane {
  readonly key = 'L';
  readonly title = 'Listing';
  readonly jump;
  private selected = 0;
  private page = 1;

  constructor(private readonly control: Debugger) {
    // With no BASIC, lines go by their addresses, in hex.
    const hasAddresses = !control.session.dialect.language;
    this.jump = {
      question: hasAddresses ? 'address' : 'line',
      to: (answer: string): void => this.select(parseInt(answer, hasAddresses ? 16 : 10)),
    };
  }

  /** Selects the line of the current statement. */
  follow(): void {
    this.selected = this.control.inspector.position()?.line ?? this.selected;
  }

  /** The first line that can run, from the selected one on. */
  get selectedId(): number | undefined {
    const lines = this.control.inspector.source().slice(this.selected);
    return lines.find((line) => line.id !== undefined)?.id;
  }

  press(key: Key): void {
    this.selected = clamp(this.selected + distanceOf(key, this.page), 0, this.control.inspector.source().length - 1);
  }

  rows({ columns, rows: height }: Size, isActive: boolean): Row[] {
    const { inspector, hasEnded } = this.control;
    const source = inspector.source();
    if (source.length === 0) return [[[' There is no program.', 'quiet']]];
    const position = hasEnded ? undefined : inspector.position();
    this.page = Math.max(height >> 1, 1);
    this.selected = Math.min(this.selected, source.length - 1);

    const marginWidth = source.at(-1)?.margin?.length ?? -1;
    const first = Math.max(this.selected - height, 0);
    const lines = source.slice(first, this.selected + height).map((line, offset) => {
      const index = first + offset;
      const statement = position?.line === index ? position : undefined;
      return this.wrapped(line, statement, marginWidth + 1, columns, isActive && index === this.selected);
    });
    const own = lines[this.selected - first];
    const marked = own.findIndex((row) => row.some(([, tone]) => tone === 'current' || tone === 'failed'));
    const focus = lines.slice(0, this.selected - first).flat().length + Math.max(marked, 0);
    const all = lines.flat();
    const top = clamp(focus - Math.floor(height / 3), 0, all.length - height);
    return all.slice(top, top + height);
  }

  private select(wanted: number): void {
    const source = this.control.inspector.source();
    const index = source.findIndex(({ id = -1 }) => id >= wanted);
    if (!Number.isNaN(wanted)) this.selected = index < 0 ? Math.max(source.length - 1, 0) : index;
  }

  private wrapped(
    { id, margin = '', text }: SourceLine,
    statement: Position | undefined,
    marginWidth: number,
    columns: number,
    isSelected: boolean,
  ): Row[] {
    const { probes, failure } = this.control;
    const condition = id === undefined ? undefined : probes.breakpoints.get(id);
    const { from = 0, to = 0 } = statement ?? {};
    const tone = isSelected ? 'selected' : 'plain';
    const width = Math.max(columns - MARKS_WIDTH - marginWidth, HANGING_INDENT + 1);
    const rows: Row[] = [];
    let gutter: Span[] = [
      [condition === undefined ? ' ' : condition ? '◆' : '●', 'breakpoint'],
      [statement ? '>' : ' ', 'name'],
      [margin && `${margin} `.padStart(marginWidth), 'quiet'],
    ];
    for (let start = 0, end = width; start < Math.max(text.length, 1); start = end, end += width - HANGING_INDENT) {
      const [left, right] = [clamp(from, start, end), clamp(to, start, end)];
      const spans: Span[] = [
        [text.slice(start, left), tone],
        [text.slice(left, right), failure ? 'failed' : 'current'],
        [text.slice(right, end).padEnd(end - right), tone],
      ];
      rows.push([...gutter, ...spans.filter(([piece]) => piece !== '')]);
      gutter = [[' '.repeat(MARKS_WIDTH + marginWidth + HANGING_INDENT), 'plain']];
    }
    return rows;
  }
}
