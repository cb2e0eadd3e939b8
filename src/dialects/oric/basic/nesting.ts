/** What the shape of an expression takes from the machine: room on the stack, and temporary strings. */
import type { Expression } from '#grammar/ast.ts';

/** The ROM has three descriptors for strings that no variable holds. */
const MOST_TEMPORARY_STRINGS = 3;

/** In bytes of the 6502's stack, found by nesting each on the ROM until it ran out. */
const STACK_USE = {
  statement: 4,
  bracket: 5,
  operator: 12,
  prefix: 12,
  join: 2,
  call: 8,
  argument: 13,
  subscript: 14,
  formula: 16,
};
/** What each statement has on the stack while it works out an expression, if that is not the usual. */
const STATEMENT_STACK_USE: Partial<Record<string, number>> = { UNTIL: 0, IF: 2, PRINT: 2, PLOT: 2, POKE: 6, FOR: 6 };
/** An expression can go this much further down the stack than a GOSUB. */
const STACK_RESERVE = 6;

export function withoutBrackets(node: Expression): Expression {
  if (node.kind === 'unary' && node.operator === '+') return withoutBrackets(node.operand);
  return node.kind === 'group' ? withoutBrackets(node.inner) : node;
}

export function isString(written: Expression): boolean {
  const node = withoutBrackets(written);
  if (node.kind === 'binary') return node.operator === '+' && isString(node.left);
  if (node.kind === 'call') return node.keyword.endsWith('$');
  return node.kind === 'string' || (node.kind === 'reference' && node.name.endsWith('$'));
}

/** A string that is made as the program runs, and so takes room in the heap. */
export const isComputedString = (node: Expression): boolean =>
  (node.kind === 'binary' || node.kind === 'call') && isString(node);

const isTemporary = (node: Expression): boolean => isString(node) && withoutBrackets(node).kind !== 'reference';

export function partsOf(node: Expression): readonly Expression[] {
  switch (node.kind) {
    case 'binary':
      return [node.left, node.right];
    case 'unary':
      return [node.operand];
    case 'group':
      return [node.inner];
    case 'call':
      return node.args;
    case 'reference':
      return node.subscripts ?? [];
    case 'fault':
      return node.before ? [node.before] : [];
    default:
      return [];
  }
}

/** How many temporary strings wait while one part of a node is worked out. */
function temporariesHeld(parent: Expression, part: Expression): number {
  const parts = partsOf(parent);
  return parts.slice(0, Math.max(0, parts.indexOf(part))).filter(isTemporary).length;
}

/** Whether a node makes a string when those round it hold all the descriptors. The outermost comes first. */
export function lacksDescriptor(node: Expression, ancestors: readonly Expression[]): boolean {
  if (node.kind !== 'string' && !isComputedString(node)) return false;
  const held = ancestors.reduce((sum, each, index) => sum + temporariesHeld(each, ancestors.at(index + 1) ?? node), 0);
  return held >= MOST_TEMPORARY_STRINGS;
}

/** The stack that a node holds while one of its parts is worked out. */
function stackHeld(parent: Expression, part: Expression): number {
  switch (parent.kind) {
    case 'binary':
      if (part === parent.left) return 0;
      return isString(parent) ? STACK_USE.join : STACK_USE.operator;
    case 'unary':
      return parent.operator === '+' ? 0 : STACK_USE.prefix;
    case 'group':
      return STACK_USE.bracket;
    case 'call':
      return part === parent.args[0] ? STACK_USE.call : STACK_USE.argument;
    case 'reference':
      return STACK_USE.subscript;
    default:
      return 0;
  }
}

function depthOf(node: Expression): number {
  if (node.kind === 'call' && node.keyword === 'FN') {
    return Math.max(STACK_USE.formula, ...node.args.flatMap(partsOf).map((part) => STACK_USE.call + depthOf(part)));
  }
  return Math.max(0, ...partsOf(node).map((part) => stackHeld(node, part) + depthOf(part)));
}

/** The free bytes of stack that a statement needs for one of its expressions. */
export function stackNeeded(keyword: string | undefined, node: Expression): number {
  return (STATEMENT_STACK_USE[keyword ?? ''] ?? STACK_USE.statement) + depthOf(node) - STACK_RESERVE;
}
