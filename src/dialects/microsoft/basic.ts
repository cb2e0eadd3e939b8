import type { Machine } from '#base/machine.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import type { Js } from '#engine/compile/js.ts';
import { Definer } from '#engine/compile/keyword.ts';
import type { Parameter } from '#engine/compile/parameters.ts';
import type { Semantics, ValueType } from '#engine/compile/values.ts';
import type { Interpreter } from '#engine/interpreter.ts';
import type { Bytes, LineStore } from '#engine/program/line-store.ts';
import type { Place } from '#engine/program/places.ts';
import type { Part } from '#engine/runtime/part.ts';
import type { TypedName } from '#engine/runtime/variables.ts';
import type { Expression } from '#grammar/ast.ts';

export interface NamingSemantics extends Semantics {
  typedName(written: string): TypedName;
}

/** One value in a DATA statement, or in a reply to INPUT. */
export interface Item {
  /** Without its quotes or leading spaces. */
  readonly text: Bytes;
  readonly isQuoted: boolean;
  /** Something follows its closing quote. */
  readonly isMalformed: boolean;
}

/** Where DEF FN has defined each function. */
export class Definitions implements Part {
  readonly places = new Map<string, Place>();
  /** How many calls of them the outermost call has led to. */
  innerCalls = 0;

  clear(): void {
    this.places.clear();
  }
}

/** The parts that every dialect keeps from their ancestor, Microsoft's 8K BASIC. */
export interface Basic<Hardware extends Machine = Machine, Store extends LineStore = LineStore> extends Interpreter<
  Hardware,
  Store
> {
  readonly semantics: NamingSemantics;
  readonly conventions: Conventions;
  readonly definitions: Definitions;
  /** Gives undefined for an item that is not of the type. */
  readonly items: { parse(item: Item, type: ValueType): unknown };
  /** Gives the next value from the DATA statements. */
  readonly data: { read(type: ValueType): unknown };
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
}
