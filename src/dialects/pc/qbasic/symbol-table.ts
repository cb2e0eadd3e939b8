import type { SourceFault } from '#engine/computer.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import type { Line } from '#engine/program/line-store.ts';
import type { Place } from '#engine/program/places.ts';
import type { Part } from '#engine/runtime/part.ts';
import { messageOf } from '../basic/errors.ts';
import type { Pc } from '../hardware/pc.ts';
import { libraryNeededBy } from '../quickbasic/libraries.ts';
import type { QBasic } from './basic.ts';
import { QB_MESSAGES } from './errors.ts';
import { Module } from './module.ts';
import type { Blocks } from './text/blocks.ts';
import { faultsOf, type DryCompiler } from './text/check.ts';
import { Outline, type Context } from './text/outline.ts';
import type { QbProgram } from './text/program.ts';

/** For each byte that CLEAR or RUN makes zero. */
const WIPING_COST = 2;
const ARRAY_COST = 350;

/** The program's names, blocks and faults. They are worked out when first needed, and again after each edit. */
export class SymbolTable implements Part {
  /** What holds at the statement that is being compiled, and the blocks around it. */
  context!: Context;
  blocks!: Blocks;
  private analysed: Module | undefined = undefined;
  private direct: { readonly line: Line; readonly outline: Outline } | undefined = undefined;

  constructor(
    private readonly parts: CoreParts<Pc, QbProgram> & Pick<QBasic, 'console' | 'dataMemory' | 'toUnicode'>,
    private readonly compile: DryCompiler,
  ) {}

  get module(): Module {
    if (!this.analysed) {
      this.analysed = new Module(this.parts);
      this.analysed.faults = faultsOf(this.parts.places, this.analysed.outline, this.compile);
    }
    return this.analysed;
  }

  get faults(): SourceFault[] {
    const { program, toUnicode } = this.parts;
    return this.module.faults.map(({ reason, place, offset }) => {
      const { row, text, indent } = program.originOf(place.line);
      return {
        message: messageOf(reason, QB_MESSAGES),
        file: program.lines[place.line].file,
        line: row,
        column: indent + offset + 1,
        source: toUnicode(text),
      };
    });
  }

  /** The statement at a place is about to be compiled. */
  moveTo(place: Place): void {
    const { contexts, blocks, context } = this.outlineAround(place);
    this.context = contexts.get(place) ?? context;
    this.blocks = blocks;
  }

  /** Whether a statement is a DEF FN of one line. */
  isInFormula(place: Place): boolean {
    return this.analysed?.outline.contexts.get(place)?.procedure?.heading.formula !== undefined;
  }

  /** QBasic would not start a program that had a fault. */
  start(): void {
    const { program, places, console, runtime, environment } = this.parts;
    const { faults } = this;
    if (faults.length === 0) return;
    const library = libraryNeededBy(places, this.module);
    if (library) environment.unsupported(library);
    const line = program.numberAt(this.module.faults[0].place.line);
    const message = `${faults[0].message} in ${line}`;
    console.announce(message);
    runtime.halt({ kind: 'failed', failure: { message, line, statement: faults[0].source.trim(), faults } });
  }

  clear(): void {
    const { runtime, clock, dataMemory } = this.parts;
    const arrays = [...(this.analysed?.outline.modules.keys() ?? [])].flatMap(({ lastingArrays }) => lastingArrays);
    if (!runtime.isAtPrompt) clock.cycles += dataMemory.usedBytes * WIPING_COST + arrays.length * ARRAY_COST;
    dataMemory.wipeVariables();
    for (const array of arrays) array.erase();
  }

  programEdited(): void {
    this.analysed = undefined;
  }

  /** That of the program, or of the direct command. */
  private outlineAround(place: Place): Outline {
    const { places } = this.parts;
    const { outline } = this.module;
    const line = place.isDirect && places.lineOf(place);
    if (!line) return outline;
    if (this.direct?.line !== line)
      this.direct = { line, outline: new Outline(this.parts, places.at(place.line, 0), outline.context) };
    return this.direct.outline;
  }
}
