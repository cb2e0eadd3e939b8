/** The typed tree of an expression. Each statement's node is declared beside its rule. */

interface Located {
  /** Where the node starts in its stored line. */
  readonly offset: number;
}

/** `text` is the number as stored (digits, or GW-BASIC's binary form), for the dialect to read. */
export interface NumberLiteral extends Located {
  readonly kind: 'number';
  readonly text: string;
}

export interface StringLiteral extends Located {
  readonly kind: 'string';
  readonly text: string;
}

/** A variable or, with subscripts, an array element. `name` includes any type suffix. */
export interface Reference extends Located {
  readonly kind: 'reference';
  readonly name: string;
  readonly subscripts: readonly Expression[] | undefined;
  /** What follows the dot after the subscripts, as `B.C` does in `A(1).B.C`. */
  readonly field?: string;
}

/** A built-in function. `args` is empty when no bracket follows. */
export interface Call extends Located {
  readonly kind: 'call';
  readonly keyword: string;
  readonly args: readonly Expression[];
}

export interface Group extends Located {
  readonly kind: 'group';
  readonly inner: Expression;
}

export interface Unary extends Located {
  readonly kind: 'unary';
  readonly operator: string;
  readonly operand: Expression;
}

export interface Binary extends Located {
  readonly kind: 'binary';
  readonly operator: string;
  readonly left: Expression;
  readonly right: Expression;
}

/** `#1` in an argument list. Only a parameter that takes a file accepts it. */
export interface FileNumber extends Located {
  readonly kind: 'fileNumber';
  readonly number: Expression;
}

/** An empty place in an argument list, as in `LOCATE ,5`. */
export interface Omitted extends Located {
  readonly kind: 'omitted';
  readonly endsStatement: boolean;
}

/**
 * Stands where parsing stopped. The originals worked a statement out as they read it, so all
 * that lies to the left of a fault runs first, `before` included.
 */
export interface Fault extends Located {
  readonly kind: 'fault';
  readonly reason: 'syntax' | 'missingOperand' | 'outOfMemory';
  readonly before?: Expression;
}

export type Expression =
  NumberLiteral | StringLiteral | Reference | Call | Group | Unary | Binary | FileNumber | Omitted | Fault;

/** What a statement can assign to. */
export type Target = Reference | Fault;
