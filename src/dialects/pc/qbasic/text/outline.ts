/** What QBasic took from the text before it looked at any expression: labels, blocks, procedures and settings. */
import type { ErrorText } from '#base/errors.ts';
import {
  ALL_SINGLE,
  retyped,
  TYPE_STATEMENTS,
  typeStatement,
  withSuffix,
  type LetterTypes,
} from '#dialects/pc/basic/names.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Place } from '#engine/program/places.ts';
import { formulaHeading, heading, type Heading } from '#grammar/qbasic-declarations.ts';
import type { QBasic } from '../basic.ts';
import { Scope, stemOf, type ArrayVariable, type Variable } from '../data/scope.ts';
import { ADVANCED_FEATURE, DUPLICATE_DEFINITION, DUPLICATE_LABEL, ILLEGAL_IN_TYPE } from '../errors.ts';
import { Blocks, isRemark, PROCEDURES } from './blocks.ts';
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
  readonly parameters: readonly (Variable | ArrayVariable)[];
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
  /** By name: with its suffix for DEF FN, and otherwise without. */
  readonly procedures = new Map<string, Procedure>();
  readonly contexts = new Map<Place, Context>();
  readonly blocks: Blocks;
  /** The TYPE block that each statement of one stands in. */
  readonly typeBlocks = new Map<Place, Statement>();
  private readonly main: Scope;

  /** @param context The one that holds at the start. In the end, the one that holds after the last line. */
  constructor(
    private readonly parts: OutlineParts,
    start: Place,
    public context: Context,
  ) {
    this.main = context.scope;
    this.blocks = new Blocks(parts);
    for (const [place, statement] of parts.places.from(start)) {
      if (place.offset === 0) this.noteLabels(place);
      if (PROCEDURES.includes(statement.keyword ?? '')) this.noteProcedure(place, statement);
      this.contexts.set(place, this.context);
      this.noteField(place, statement);
      this.blocks.note(place, statement);
      this.noteSettings(place, statement);
      if (this.context.procedure && !this.blocks.procedure) this.change({ scope: this.main, procedure: undefined });
    }
    this.blocks.abandonFrom(0);
  }

  get faults(): Map<Place, ErrorText> {
    return this.blocks.faults;
  }

  private change(changes: Partial<Context>): void {
    this.context = { ...this.context, ...changes };
  }

  private noteLabels(place: Place): void {
    const { number, tokens = '' } = this.parts.places.lineOf(place) ?? {};
    for (const label of [number?.toString(), labelOf(tokens)?.name]) {
      if (label === undefined) continue;
      if (this.labels.has(label)) this.faults.set(place, DUPLICATE_LABEL);
      else this.labels.set(label, place);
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
    if (this.procedures.has(name)) this.faults.set(place, DUPLICATE_DEFINITION);
    else this.procedures.set(name, procedure);
    this.change({ scope, procedure });
  }

  private noteField(place: Place, statement: Statement): void {
    const block = this.blocks.innermost;
    if (block?.kind !== 'TYPE' || !statement.keyword || isRemark(statement)) return;
    if (statement.keyword === 'AS') this.typeBlocks.set(place, block.statement);
    else if (statement.keyword !== 'END TYPE') this.faults.set(place, ILLEGAL_IN_TYPE);
  }

  private noteSettings(place: Place, statement: Statement): void {
    if (isRemark(statement)) return this.noteMetacommand(place, statement.lexemes[0].raw ?? '');
    if (statement.keyword === 'OPTION BASE')
      return this.change({ arrayBase: Number(statement.operands[0]?.text === '1') });
    const entry = QB_TYPE_STATEMENTS.find(({ name }) => name === statement.keyword);
    if (!entry) return;
    for (const range of this.parts.language.parse(statement, entry.rule).node) {
      if (range) this.change({ letterTypes: retyped(this.context.letterTypes, range, entry.suffix) });
    }
  }

  private noteMetacommand(place: Place, remark: string): void {
    const command = /^[ \t]*\$(STATIC|DYNAMIC|INCLUDE)\b/i.exec(remark)?.[1].toUpperCase();
    if (command === 'INCLUDE') this.faults.set(place, ADVANCED_FEATURE);
    else if (command) this.change({ isDynamic: command === 'DYNAMIC' });
  }
}
