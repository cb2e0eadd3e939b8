/** QBasic's variables lie in its memory, its calls have a stack of their own, and its loops have none. */
import { memoize } from 'es-toolkit';
import type { Immediate } from '#dialects/microsoft/immediate.ts';
import { arrayDatum, BasicInspector, preview } from '#dialects/microsoft/inspector.ts';
import { js } from '#engine/compile/js.ts';
import { link } from '#engine/compile/link.ts';
import type { ValueType } from '#engine/compile/values.ts';
import type { Datum, MemoryImage, SourceLine } from '#engine/inspector.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Place } from '#engine/program/places.ts';
import { FENCE } from '#engine/runtime/stack.ts';
import type { QBasic } from './basic.ts';
import type { QbArray } from './data/array.ts';
import type { DataLayout } from './data/layouts.ts';
import { STACK_END, VARIABLES_START, WORD } from './data/memory.ts';
import type { Named, Scope } from './data/scope.ts';
import type { Procedure } from './text/outline.ts';

type Reader = (address: number) => unknown;

const LOOPS = ['FOR', 'WHILE', 'DO'];

export class QbInspector extends BasicInspector<QBasic> {
  private readonly readerOf = memoize((layout: DataLayout): Reader =>
    link(js`(at) => ${layout.read(this.basic.dataMemory, js`at`)}`),
  );

  override get depth(): number {
    return super.depth + this.basic.calls.callers().length;
  }

  memory(): MemoryImage {
    return { start: 0, bytes: this.basic.dataMemory.bytes.subarray(0, STACK_END), home: VARIABLES_START };
  }

  /** Inside a procedure: its own, then the shared ones, and the main program's under one heading. */
  override variables(): Datum[] {
    const { main } = this.basic.symbols.module;
    const { procedure } = this;
    if (!procedure) return this.dataIn(main);
    const result = procedure.signature?.result;
    return [
      ...(result ? this.dataOf(procedure.heading.name, result) : []),
      ...this.dataIn(procedure.scope),
      ...this.dataIn(main, ({ isShared }) => isShared === true),
      { name: 'main program', value: '…', parts: this.dataIn(main) },
    ];
  }

  override stack(): string[] {
    const { calls, stack, places } = this.basic;
    const loopsAround = (place: Place): string[] => this.loopsAround(place).map((opener) => this.describe(opener));
    const entries = loopsAround(this.place);
    const { frames } = stack;
    const addGosubs = (): void => {
      for (let frame = frames.pop(); frame && frame !== FENCE; frame = frames.pop()) {
        entries.push(this.describeFrame(frame), ...loopsAround(frame.place));
      }
    };
    addGosubs();
    for (const back of calls.callers()) {
      const call = back.step > 0 ? places.startOfStatement(back) : (this.statementsBefore(back).at(-1) ?? back);
      entries.push(this.describe(call), ...loopsAround(call));
      addGosubs();
    }
    return entries;
  }

  /** Names mean what they do in the procedure that is running. */
  protected override immediate(text: string): Immediate {
    const { symbols, places, program } = this.basic;
    symbols.moveTo(this.procedure ? places.startOfStatement(this.place) : places.at(program.lines.length, 0));
    return super.immediate(text);
  }

  protected override variablesInReach(): Datum[] {
    return [...this.dataIn(this.basic.symbols.module.main), ...this.variables()];
  }

  protected override openLoops(): Place[] {
    const { calls, stack } = this.basic;
    const callers = [...calls.callers(), ...stack.frames.map(({ place }) => place)];
    return [...new Set([this.place, ...callers])].flatMap((place) => this.loopsAround(place));
  }

  protected override clausesOf(place: Place): Statement[] {
    const { places } = this.basic;
    const { module } = this.basic.symbols;
    const clause = module.outline.blocks.clauseAfter(place);
    const statement = clause && places.statementAt(clause);
    const isTest = statement?.keyword === 'ELSEIF' || statement?.keyword === 'CASE';
    return clause && isTest ? [statement, ...this.clausesOf(clause)] : [];
  }

  /** A program with a fault never starts. */
  protected override get place(): Place {
    return this.basic.symbols.module.faults.at(0)?.place ?? super.place;
  }

  protected override idOfLine(index: number): number {
    return this.basic.program.originOf(index).row;
  }

  protected override sourceLine(text: string, index: number): SourceLine {
    return { ...super.sourceLine(text, index), margin: String(this.idOfLine(index)) };
  }

  protected formatNumber(value: number, type: ValueType): Bytes {
    return this.basic.numbers.format(value, type);
  }

  /** The main program passes the heading of each procedure without entering it. */
  private get procedure(): Procedure | undefined {
    const { places, calls, symbols } = this.basic;
    const place = places.startOfStatement(this.place);
    const procedure = symbols.module.outline.contexts.get(place)?.procedure;
    return calls.frame === 0 || procedure?.place === place ? undefined : procedure;
  }

  private loopsAround(place: Place): Place[] {
    const { places } = this.basic;
    const { module } = this.basic.symbols;
    const { contexts, blocks } = module.outline;
    if (module.faults.length > 0) return [];
    const isAround = (opener: Place): boolean =>
      opener.isBefore(place) &&
      LOOPS.includes(places.statementAt(opener)?.keyword ?? '') &&
      !(blocks.at(opener).closer ?? opener).isBefore(place);
    return [...contexts.keys()].filter(isAround).reverse();
  }

  private dataIn({ names }: Scope, isWanted: (named: Named) => boolean = () => true): Datum[] {
    return [...names].flatMap(([name, named]) => (isWanted(named) ? this.dataOf(name, named) : []));
  }

  /** Nothing for a constant. */
  private dataOf(name: string, named: Named): Datum[] {
    if (named.kind === 'constant') return [];
    const { calls, dataMemory } = this.basic;
    const { layout, offset } = named;
    const word = (calls.frame + offset) / WORD;
    if (named.kind === 'variable') {
      const addresses = { static: offset, frame: calls.frame + offset, caller: calls.links[word] };
      return [this.datumAt(name, layout, addresses[named.home])];
    }
    const { bounds, start } = named.array ?? (dataMemory.objects[word] as QbArray);
    if (bounds.length === 0) return [{ name, value: 'not dimensioned' }];
    const stem = name.replace('()', '');
    return [arrayDatum(stem, bounds, (element, index) => this.datumAt(element, layout, start + index * layout.bytes))];
  }

  private datumAt(name: string, layout: DataLayout, address: number): Datum {
    if (!layout.fields) return this.datum(name, this.readerOf(layout)(address), layout.type);
    const parts = Array.from(layout.fields, ([field, { layout, offset }]) =>
      this.datumAt(`${name}.${field}`, layout, address + offset),
    );
    return { name, value: `(${preview(parts)})`, parts };
  }
}
