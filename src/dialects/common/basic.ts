import type { Expression } from '../../../grammar/ast.ts';
import type { Compiler } from '../../core/compiler.ts';
import { Interpreter } from '../../core/interpreter.ts';
import type { Js } from '../../core/js.ts';
import { Definer } from '../../core/keyword.ts';
import type { LineStore } from '../../core/line-store.ts';
import type { Parameter } from '../../core/parameters.ts';
import type { Place } from '../../core/places.ts';
import type { ValueType } from '../../core/values.ts';
import type { Machine } from '../../machines/machine.ts';
import { DataReader, type Item } from './data-reader.ts';

/** A name in the dialect's one spelling, and the type that it stands for. */
export interface TypedName {
  readonly name: string;
  readonly type: ValueType;
}

/** What every dialect keeps from their ancestor, Microsoft's 8K BASIC. */
export abstract class Basic<
  Hardware extends Machine = Machine,
  Store extends LineStore = LineStore,
> extends Interpreter<Hardware, Store> {
  readonly data = new DataReader(this.places, (place) => this.isClause?.(place) ?? false);
  /** Where DEF FN has defined each function. */
  readonly definitions = new Map<string, Place>();
  /** How many calls of them the outermost call has led to. */
  innerCalls = 0;

  abstract typedName(written: string): TypedName;

  /** Whether a statement comes straight after THEN or ELSE, where a search for statements did not see it. */
  isClause?(place: Place): boolean;

  /** The value of a DATA item, for a variable of the given type. */
  abstract valueOfData(item: Item, type: ValueType): unknown;

  override clear(): void {
    super.clear();
    this.data.restore();
    this.definitions.clear();
  }
}

export const define = new Definer<Basic>();

/** The choices that make the shared keywords one dialect's own. */
export interface Conventions {
  /** What LEN and ASC give. */
  readonly integer: ValueType;
  /** 0 to 255. */
  readonly byte: Parameter<number>;
  /** A count of characters, or a position among them. */
  readonly length: Parameter<number>;
  readonly subscript: Parameter<number>;
  /** The room that a GOSUB takes on the stack. */
  readonly gosubBytes: number;
  /** The loops that RETURN abandons on its way to the GOSUB. */
  readonly loopsLeftByReturn: readonly string[];
  /** Where a line number or label leads: a place, or code that finds one. */
  destination(compiler: Compiler, node: Expression): Place | Js;
  /** Where RETURN leads, if that is not always the statement after the GOSUB. */
  returnPlace?(compiler: Compiler): Place;
  /** The ELSE that a false IF goes to, given the statements after it on its line. Absent if the dialect has its own IF. */
  findElse?(keywords: readonly (string | undefined)[]): number | undefined;
}
