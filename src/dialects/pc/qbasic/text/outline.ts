/** What QBasic took from the text before it looked at any expression: labels, blocks, procedures and settings. */
import { FILE_NOT_FOUND } from '#dialects/pc/basic/errors.ts';
import {
  ALL_SINGLE,
  TYPE_STATEMENTS,
  typesAfter,
  typeStatement,
  withSuffix,
  type LetterTypes,
} from '#dialects/pc/basic/names.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Place } from '#engine/program/places.ts';
import { formulaHeading, heading, type Heading } from '#grammar/qbasic-declarations.ts';
import type { QBasic } from '../basic.ts';
import { Scope, stemOf, type Declared, type Variable } from '../data/scope.ts';
import { DUPLICATE_DEFINITION, DUPLICATE_LABEL, ILLEGAL_IN_TYPE } from '../errors.ts';
import { Blocks, isRemark, PROCEDURES } from './blocks.ts';
import { Placing } from './placing.ts';
import type { SourceLine } from './program.ts';
import { labelOf } from './scanner.ts';

export const QB_TYPE_STATEMENTS = [...TYPE_STATEMENTS, typeStatement('DEFLNG', '&', 'longs')];

export interface Procedure {
  /** SUB, FUNCTION or DEF FN. */
  readonly keyword: string;
  readonly heading: Heading;
  readonly place: Place;
  readonly scope: Scope;
  /** Those at its heading. */
  readonly letterTypes: LetterTypes;
  /** Made when it is first needed, since it may use a TYPE. */
  signature?: Signature;
}

export interface Signature {
  readonly parameters: readonly Declared[];
  /** Absent for a SUB. */
  readonly result: Variable | undefined;
}

/** What holds at a statement. Settings hold from their place in the text, whether or not they are reached. */
export interface Context {
  readonly scope: Scope;
  readonly procedure: Procedure | undefined;
  readonly letterTypes: LetterTypes;
  /** The lowest subscript. */
  readonly arrayBase: number;
  /** After $DYNAMIC. */
  readonly isDynamic: boolean;
}

export function firstContext(scope: Scope): Context {
  return { scope, procedure: undefined, letterTypes: ALL_SINGLE, arrayBase: 0, isDynamic: false };
}

export type OutlineParts = Pick<QBasic, 'language' | 'places' | 'dataMemory'>;

export class Outline {
  /** Line numbers too. Where one is repeated, the first. */
  readonly labels = new Map<string, Place>();
  /** The scope and the labels of each module, from the main one on. */
  readonly modules = new Map<Scope, Map<string, Place>>();
  /** By name: with its suffix for DEF FN, and otherwise without. */
  readonly procedures = new Map<string, Procedure>();
  readonly contexts = new Map<Place, Context>();
  readonly blocks: Blocks;
  /** The TYPE block that each statement of one stands in. */
  readonly typeBlocks = new Map<Place, Statement>();
  private main: Scope;
  private placing = new Placing();

  /** @param context The one that holds at the start. In the end, the one that holds after the last line. */
  constructor(
    private readonly parts: OutlineParts,
    start: Place,
    public context: Context,
  ) {
    this.main = context.scope;
    this.modules.set(this.main, this.labels);
    this.blocks = new Blocks(parts);
    let afterMain: Context | undefined;
    for (const [place, statement] of parts.places.from(start)) {
      const line: SourceLine | undefined = place.offset === 0 ? parts.places.lineOf(place) : undefined;
      if (line) this.noteLabels(place);
      if (PROCEDURES.includes(statement.keyword ?? '')) this.noteProcedure(place, statement);
      this.contexts.set(place, this.context);
      this.noteField(place, statement);
      this.noteInBlocks(place, statement);
      this.noteSettings(place, statement);
      if (this.context.procedure && !this.blocks.procedure) this.change({ scope: this.main, procedure: undefined });
      // The line that starts a module is the END of the one before.
      if (line?.startsModule) {
        afterMain ??= this.context;
        this.startModule();
      }
    }
    this.blocks.abandonFrom(0);
    this.context = afterMain ?? this.context;
  }

  /** Those of the module that a scope is in. */
  labelsAround({ module }: Scope): Map<string, Place> {
    return this.modules.get(module) ?? this.labels;
  }

  private startModule(): void {
    this.blocks.abandonFrom(0);
    this.placing = new Placing();
    this.main = new Scope(this.parts.dataMemory);
    this.modules.set(this.main, new Map());
    this.context = firstContext(this.main);
  }

  private change(changes: Partial<Context>): void {
    this.context = { ...this.context, ...changes };
  }

  private noteLabels(place: Place): void {
    const { number, tokens = '' } = this.parts.places.lineOf(place) ?? {};
    const labels = this.labelsAround(this.main);
    for (const label of [number?.toString(), labelOf(tokens)?.name]) {
      if (label === undefined) continue;
      if (labels.has(label)) this.blocks.faults.set(place, DUPLICATE_LABEL);
      else labels.set(label, place);
    }
  }

  private noteProcedure(place: Place, statement: Statement): void {
    const { keyword = '' } = statement;
    const { letterTypes } = this.context;
    const isFormula = keyword === 'DEF FN';
    const { node } = this.parts.language.parse(statement, isFormula ? formulaHeading : heading);
    if (!node.name) return;
    const scope = new Scope(this.parts.dataMemory, node.isStatic ? 'static' : 'frame', this.main, isFormula);
    const procedure = { keyword, heading: node, place, scope, letterTypes };
    const name = isFormula ? withSuffix(node.name, letterTypes) : stemOf(node.name);
    if (this.procedures.has(name)) this.blocks.faults.set(place, DUPLICATE_DEFINITION);
    else this.procedures.set(name, procedure);
    this.change({ scope, procedure });
  }

  private noteInBlocks(place: Place, statement: Statement): void {
    const { blocks } = this;
    const { procedure, faults } = blocks;
    blocks.note(place, statement);
    const fault = !place.isDirect && this.placing.faultOf(place, statement, procedure, blocks.find(place));
    if (fault && !faults.has(place)) faults.set(place, fault);
  }

  private noteField(place: Place, statement: Statement): void {
    const block = this.blocks.innermost;
    if (block?.kind !== 'TYPE' || !statement.keyword || isRemark(statement)) return;
    if (statement.keyword === 'AS') this.typeBlocks.set(place, block.statement);
    else if (statement.keyword !== 'END TYPE') this.blocks.faults.set(place, ILLEGAL_IN_TYPE);
  }

  private noteSettings(place: Place, statement: Statement): void {
    if (isRemark(statement)) return this.noteMetacommand(place, statement.lexemes[0].raw ?? '');
    if (statement.keyword === 'OPTION BASE')
      return this.change({ arrayBase: Number(statement.operands[0]?.text === '1') });
    const letterTypes = typesAfter(this.parts.language, statement, this.context.letterTypes, QB_TYPE_STATEMENTS);
    if (letterTypes !== this.context.letterTypes) this.change({ letterTypes });
  }

  private noteMetacommand(place: Place, remark: string): void {
    const command = /^[ \t]*\$(STATIC|DYNAMIC)\b/i.exec(remark)?.[1].toUpperCase();
    const line: SourceLine | undefined = this.parts.places.lineOf(place);
    if (line?.lacksInclude) this.blocks.faults.set(place, FILE_NOT_FOUND);
    if (command) this.change({ isDynamic: command === 'DYNAMIC' });
  }
}
