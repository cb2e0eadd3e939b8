/** A BASIC as the debugger sees it. Each dialect adds how it prints a number, and its memory. */
import type { BasicComputer } from '#engine/basic-computer.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import type {
  Data,
  Datum,
  Evaluator,
  Inspector,
  MemoryImage,
  Position,
  SourceLine,
  Supervisor,
  Visit,
} from '#engine/inspector.ts';
import type { Interpreter } from '#engine/interpreter.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Bytes, Line } from '#engine/program/line-store.ts';
import type { Place } from '#engine/program/places.ts';
import type { Bounds } from '#engine/runtime/basic-array.ts';
import type { Frame } from '#engine/runtime/stack.ts';
import { awaitsTimer, LOOP_TESTS, openBranches, type Ran } from './branches.ts';
import { Immediate } from './immediate.ts';

/** As many as could fit on a row. */
const PREVIEWED_PARTS = 24;
const PREVIEWED_CHARACTERS = 255;
/** Unlike machine code, these are sure to end, however long they take. */
const PAUSES = ['SLEEP', 'SOUND', 'PLAY'];

export function preview(parts: Data): string {
  const length = Math.min(parts.length, PREVIEWED_PARTS);
  const values = Array.from({ length }, (_, index) => parts.at(index)?.value);
  return [...values, ...(parts.length > length ? ['…'] : [])].join(', ');
}

/**
 * Lists the elements as loops over the subscripts would, with the last changing fastest.
 * @param element Is given an index into the array's storage, where the first changes fastest.
 */
export function arrayDatum(
  name: string,
  bounds: readonly Bounds[],
  element: (name: string, index: number) => Datum,
): Datum {
  const counts = bounds.map(({ lower, upper }) => upper - lower + 1);
  const sizeOf = (some: readonly number[]): number => some.reduce((product, count) => product * count, 1);
  const parts: Data = {
    length: sizeOf(counts),
    at(rank) {
      const offsets = counts.map((count, axis) => Math.floor(rank / sizeOf(counts.slice(axis + 1))) % count);
      const index = offsets.reduceRight((sum, offset, axis) => sum * counts[axis] + offset, 0);
      return element(`${name}(${offsets.map((offset, axis) => offset + bounds[axis].lower).join()})`, index);
    },
  };
  const ranges = bounds.map(({ lower, upper }) => (lower === 0 ? upper : `${lower} TO ${upper}`));
  return { name: `${name}(${ranges.join()})`, value: preview(parts), parts };
}

export abstract class BasicInspector<Basic extends Interpreter> implements Inspector {
  /** The characters that are shown as CHR$ in a string. */
  protected readonly unprintable: RegExp = /([\0-\x1f"\x7f\xff])/;
  private listed: { readonly lines: readonly Line[]; readonly source: SourceLine[] } | undefined;

  protected readonly basic: Basic;

  readonly evaluator: Evaluator = {
    show: (expression) => {
      const { text, isString } = this.immediate(expression).value();
      // The Oric-1's STR$ starts with a control code in place of a space.
      return isString ? this.quoted(text) : text.replace(/[^!-~]/g, '');
    },
    isTrue: (expression) => this.immediate(expression).isTrue(),
    assign: (assignment) => this.immediate(assignment).assign(),
  };

  constructor(private readonly computer: BasicComputer<Basic>) {
    this.basic = computer.basic;
  }

  abstract memory(): MemoryImage;

  /** As PRINT would, but taking no time. */
  protected abstract formatNumber(value: unknown, type: ValueType): Bytes;

  get depth(): number {
    return this.basic.stack.frames.filter(({ kind }) => kind === 'GOSUB').length;
  }

  get point(): number {
    return this.basic.runtime.at;
  }

  supervise(supervisor: Supervisor | undefined): void {
    this.computer.supervise(supervisor, (index) => this.idOfLine(index));
  }

  source(): readonly SourceLine[] {
    const { lines } = this.basic.program;
    if (this.listed?.lines !== lines) {
      this.listed = {
        lines,
        source: lines.map((line, index) =>
          this.sourceLine(this.basic.toUnicode(this.basic.program.textOf(line)), index),
        ),
      };
    }
    return this.listed.source;
  }

  position(): Position | undefined {
    const { program, places } = this.basic;
    const { place } = this;
    const statement = places.statementAt(place);
    if (place.isDirect || !statement) return undefined;
    const rest = program.detokenise(program.lines[place.line].tokens.slice(place.offset));
    const from = this.source()[place.line].text.length - rest.trimStart().length;
    return { line: place.line, from, to: from + this.textAt(place).length };
  }

  variables(): Datum[] {
    const { variables } = this.basic;
    // The Oric keeps its functions among its variables.
    const scalars = variables.created.filter(({ type }) => type.name !== 'function');
    return [
      ...scalars.map((variable) => this.datum(variable.name, variables.get(variable), variable.type)),
      ...variables.dimensioned.map(({ name, type, bounds, elements }) =>
        arrayDatum(name, bounds, (element, index) => this.datum(element, elements[index], type)),
      ),
    ];
  }

  stack(): string[] {
    return this.basic.stack.frames.map((frame) => this.describeFrame(frame)).reverse();
  }

  isClosed(visits: readonly Visit[]): boolean {
    if (visits.length === 0) return !PAUSES.includes(this.basic.places.statementAt(this.place)?.keyword ?? '');
    const ran = this.statementsIn(visits);
    return openBranches(this.basic, ran).length === 0 && !awaitsTimer(this.basic, ran);
  }

  counters(visits: readonly Visit[]): Map<string, number> {
    const open = openBranches(this.basic, this.statementsIn(visits));
    const tests = open.filter(({ statement }) => LOOP_TESTS.includes(statement.keyword ?? ''));
    const loops = [...tests.map(({ point }) => this.basic.places.all[point]), ...this.openLoops()];
    const lexemes = loops.flatMap((place) => this.basic.places.statementAt(place)?.operands ?? []);
    const bare = (name: string): string => name.toUpperCase().replace(/[%&!#]$/, '');
    const names = new Set(lexemes.filter(({ kind }) => kind === 'name').map(({ text }) => bare(text)));
    return new Map(
      this.variablesInReach()
        .filter(({ name }) => names.has(bare(name)))
        .map(({ name, value }) => [name, Number(value.replace('D', 'E'))]),
    );
  }

  protected immediate(text: string): Immediate {
    return new Immediate(this.basic, this.basic.places.startOfStatement(this.place), text);
  }

  protected variablesInReach(): Datum[] {
    return this.variables();
  }

  /** The statements that opened the counted loops which are running. */
  protected openLoops(): Place[] {
    return this.basic.stack.frames.flatMap((frame) => (frame.kind === 'FOR' && this.openerOf(frame)) || []);
  }

  /** The ELSEIF or CASE statements of a block that starts at a place. */
  protected clausesOf?(place: Place): Statement[];

  protected get place(): Place {
    return this.basic.runtime.place;
  }

  protected idOfLine(index: number): number {
    return this.basic.program.lines[index].number ?? index;
  }

  protected sourceLine(text: string, index: number): SourceLine {
    return { id: this.idOfLine(index), text };
  }

  protected datum(name: string, value: unknown, type: ValueType): Datum {
    return { name, value: type === STRING ? this.quoted(value as Bytes) : this.formatNumber(value, type).trim() };
  }

  /** A statement, after its line's number. */
  protected describe(place: Place): string {
    return place.isDirect ? this.textAt(place) : `${this.idOfLine(place.line)} ${this.textAt(place)}`;
  }

  protected describeFrame(frame: Frame): string {
    const { kind, place, onReturn } = frame;
    if (onReturn) return `an event, before ${this.describe(place)}`;
    if (kind === 'WHILE' || kind === 'FN') return this.describe(place);
    const opener = this.openerOf(frame);
    return opener ? this.describe(opener) : kind;
  }

  /** Those on its line or, if it starts one, on the line before. */
  protected statementsBefore(place: Place): Place[] {
    const { places } = this.basic;
    if (place.isDirect) return [];
    const line = place.offset === 0 ? place.line - 1 : place.line;
    const all = line < 0 ? [] : Array.from(places.from(places.at(line, 0), line), ([each]) => each);
    return all.filter((each) => each.isBefore(place));
  }

  /** A frame holds where it leads, so the statement that made it is sought before that. */
  private openerOf({ kind, place }: Frame): Place | undefined {
    const { places } = this.basic;
    const isOpener = (each: Place): boolean =>
      places.statementAt(each)?.lexemes.some(({ text }) => text === kind) ?? false;
    return this.statementsBefore(place).findLast(isOpener);
  }

  private statementsIn(visits: readonly Visit[]): Ran[] {
    const { places } = this.basic;
    return visits.flatMap((visit) => {
      const place = places.all[visit.point];
      const statement = places.statementAt(place);
      return statement ? { ...visit, statement, clauses: this.clausesOf?.(place) ?? [] } : [];
    });
  }

  private textAt(place: Place): string {
    return this.basic.toUnicode(this.basic.places.textAt(place)).trim();
  }

  private quoted(text: Bytes): string {
    const pieces = text.slice(0, PREVIEWED_CHARACTERS).split(this.unprintable);
    const spell = (piece: Bytes): string =>
      this.unprintable.test(piece) ? `CHR$(${piece.charCodeAt(0)})` : `"${this.basic.toUnicode(piece)}"`;
    const spelt = pieces.filter((piece) => piece !== '').map(spell);
    return (spelt.join('+') || '""') + (text.length > PREVIEWED_CHARACTERS ? '…' : '');
  }
}
