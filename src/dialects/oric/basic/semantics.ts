/** The Oric's operators. All arithmetic is done in reals, whatever the variables' types. */
import { COMPARISONS } from '#dialects/microsoft/comparison.ts';
import { concatenate } from '#dialects/microsoft/strings.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { failing, interrupting, js, pure, type Js } from '#engine/compile/js.ts';
import { STRING, type Code, type Location, type Semantics, type ValueType } from '#engine/compile/values.ts';
import type { Line } from '#engine/program/line-store.ts';
import type { Expression, NumberLiteral, Reference, StringLiteral } from '#grammar/ast.ts';
import { comparable, round } from '#numbers/oric-real.ts';
import { readNumber } from '#numbers/oric-text.ts';
import { arithmetic, rounded } from './arithmetic.ts';
import type { OricBasic } from './basic.ts';
import type { Console } from './console.ts';
import { COMPARISON_COST, costOfLiteral, COSTS, OPERATOR_COSTS, type Timing } from './costs.ts';
import { FORMULA_TOO_COMPLEX } from './errors.ts';
import { isComputedString, isString, lacksDescriptor, stackNeeded, withoutBrackets } from './nesting.ts';
import { DIRECT_MODE, IF_FLAG, TRACE_FLAG } from './pointers.ts';
import { INTEGER, LONGEST_STRING, REAL, RUNNING, subscript, toInteger, typedName } from './types.ts';

const and = (left: number, right: number): number => toInteger(right) & toInteger(left);
const or = (left: number, right: number): number => toInteger(right) | toInteger(left);

/** FN gives only numbers. */
const isStringFunction = (node: Expression): boolean =>
  node.kind === 'call' && node.keyword === 'FN' && isString(node.args[0]);

const isComparison = (node: Expression): node is Extract<Expression, { kind: 'binary' }> =>
  node.kind === 'binary' && node.operator in COMPARISONS;

/** In `A$=B$=0`, the ROM compares B$ with 0. */
const comparesStringComparison = (node: Expression): boolean =>
  isComparison(node) && isComparison(node.left) && isString(node.left.left);

function requireStack(compiler: Compiler, node: Expression): void {
  const needed = stackNeeded(compiler.statement.keyword, node);
  if (needed > 0)
    compiler.emit(js`if (${pure.field(compiler.basic.stack, 'freeBytes')} < ${needed}) ${failing('outOfMemory')};`);
}

/** Tells the heap of a computed string that another is made from. */
function onHeap({ basic }: Compiler<OricBasic>, text: Js, node: Expression, ancestors: readonly Expression[]): Js {
  const { heap } = basic.storage;
  const consumer = ancestors.findLast((each) => each === withoutBrackets(each));
  const usesComputed = node.kind === 'call' && node.args.map(withoutBrackets).some(isComputedString);
  const isUsed = isComputedString(node) && consumer !== undefined && isString(consumer);
  const settled = usesComputed ? interrupting.method(heap, 'settle', text) : text;
  return isUsed ? interrupting.method(heap, 'abandon', settled) : settled;
}

const truth = (test: Js): Code => ({ js: js`(${test} ? -1 : 0)`, type: INTEGER });

function onStrings(compiler: Compiler, operator: string, left: Code, right: Code): Code {
  const compare = COMPARISONS[operator];
  if (left.type !== right.type || (!compare && operator !== '+')) {
    return compiler.raiseAfter([left, right], 'typeMismatch');
  }
  if (compare) return truth(compare(left.js, right.js));
  return { js: pure`${concatenate}(${left.js}, ${right.js}, ${LONGEST_STRING})`, type: STRING };
}

/** A variable or element, with the address of its text if it is a string. */
export interface OricLocation extends Location {
  readonly address: Js;
}

function withAddress(location: Location, address: Js, { basic }: Compiler<OricBasic>): OricLocation {
  if (location.type !== STRING) return { address, ...location };
  const { heap } = basic.storage;
  const write = (value: Js): Js =>
    js`{ const text = ${value}; ${address} = ${interrupting.method(heap, 'allocate', js`text`)}; ${location.write(js`text`)}; }`;
  return { address, ...location, write };
}

/** What TRON prints. */
function trace(console: Console, line: number): void {
  console.print(`[${console.format(line)}]`);
}

export class OricSemantics implements Semantics<OricBasic> {
  readonly typedName = typedName;
  /** The nodes that the one being compiled is a part of, the outermost first. */
  private readonly ancestors: Expression[] = [];

  constructor(private readonly timing: Timing) {}

  get pace(): number {
    return this.timing.pace;
  }

  priceOf(cost: number): number {
    return this.timing.priceOf(cost);
  }

  beginStatement(compiler: Compiler<OricBasic>): void {
    const { offset, lexemes } = compiler.statement;
    const { machine, version, places, console } = compiler.basic;
    const skipped = lexemes.at(0)?.raw?.length ?? 0;
    compiler.spend(COSTS.statement + COSTS.mark * lexemes.length + COSTS.skipByte * skipped);
    if (offset === 0) compiler.spend(COSTS.line);
    if (offset === 0 && !version.hidesRemarks) compiler.perform(pure`${machine.memory}[${IF_FLAG}] = 0`);
    if (machine.memory[TRACE_FLAG] < 0x80) return;
    const { number, tokens } = places.lineOf(compiler.place) as Line;
    // What follows THEN or ELSE counts as part of its IF.
    const isTraced = tokens[offset - 1] === ':' || (offset === 0 && number !== undefined);
    if (isTraced) compiler.perform(js`${trace}(${console}, ${number ?? DIRECT_MODE})`);
  }

  around(compiler: Compiler<OricBasic>, node: Expression, compile: () => Code): Code {
    const { ancestors } = this;
    if (ancestors.length === 0) requireStack(compiler, node);
    if (node.kind === 'reference' && node.name.endsWith('%')) compiler.spend(COSTS.fromInteger);
    if (node.kind === 'group') compiler.spend(COSTS.brackets);
    if (isStringFunction(node)) return compiler.raise('typeMismatch', node);
    let code: Code;
    ancestors.push(node);
    try {
      code = compile();
    } finally {
      ancestors.pop();
    }
    if (comparesStringComparison(node)) return compiler.raiseAfter([code], 'typeMismatch', node);
    if (lacksDescriptor(node, ancestors)) return compiler.raiseAfter([code], FORMULA_TOO_COMPLEX, node);
    return code.type === STRING ? { js: onHeap(compiler, code.js, node, ancestors), type: STRING } : code;
  }

  literal(compiler: Compiler, node: NumberLiteral | StringLiteral): Code {
    compiler.spend(node.kind === 'string' ? COSTS.string : costOfLiteral(node.text));
    if (node.kind === 'string') {
      return node.text.length > LONGEST_STRING
        ? compiler.raise('stringTooLong', node)
        : { js: js`${node.text}`, type: STRING };
    }
    return compiler.constant(node, () => {
      const { value } = readNumber(node.text);
      return { js: js`${value}`, type: value === round(value) ? REAL : RUNNING };
    });
  }

  locate(compiler: Compiler<OricBasic>, reference: Reference): OricLocation {
    const { variables, storage } = compiler.basic;
    const name = typedName(reference.name);
    compiler.spend(COSTS.variable);
    if (!reference.subscripts) {
      const variable = variables.scalar(name);
      const names = variables.searchLength(variable);
      const cycles = typeof names === 'number' ? COSTS.passVariable * names : js`${COSTS.passVariable} * ${names}`;
      compiler.emit(compiler.charge(cycles));
      const address = pure`${storage.heap.scalarAddresses}[${variable.slot}]`;
      return withAddress(variables.locateScalar(variable), address, compiler);
    }
    compiler.spend((COSTS.subscript - COSTS.toWhole) * reference.subscripts.length);
    const array = variables.array(name);
    const subscripts = reference.subscripts.map((each) => compiler.argument(subscript, each));
    const index = compiler.temporary();
    const address = pure`${storage.heap.addressesOf(array)}[${index}]`;
    return withAddress(variables.locateElement(array, subscripts, index), address, compiler);
  }

  unary(compiler: Compiler, operator: string, operand: Code): Code {
    if (operator === '+') return operand;
    if (operand.type === STRING) return compiler.raiseAfter([operand], 'typeMismatch');
    compiler.spend(operator === 'NOT' ? COSTS.not : COSTS.negate);
    if (operator === 'NOT') return { js: pure`~${toInteger}(${operand.js})`, type: INTEGER };
    return { js: js`(0 - ${operand.js})`, type: operand.type === RUNNING ? RUNNING : REAL };
  }

  binary(compiler: Compiler<OricBasic>, operator: string, left: Code, right: Code): Code {
    const compare = COMPARISONS[operator];
    const { basic } = compiler;
    const { ownCosts, multiplyCosts } = basic.version;
    compiler.spend(
      operator === '*' ? multiplyCosts.whole : (ownCosts[operator] ?? OPERATOR_COSTS[operator] ?? COMPARISON_COST),
    );
    if (left.type === STRING || right.type === STRING) return onStrings(compiler, operator, left, right);
    // The left operand waited on the stack, and was rounded on its way there.
    const pushed = compiler.convert(left, REAL);
    if (compare) return truth(compare(pushed, right.type === RUNNING ? pure`${comparable}(${right.js})` : right.js));
    if (operator === 'AND' || operator === 'OR') {
      return { js: pure`${operator === 'AND' ? and : or}(${pushed}, ${right.js})`, type: INTEGER };
    }
    const result = arithmetic(compiler, operator, pushed, right);
    return result ? { js: result, type: RUNNING } : compiler.raiseAfter([left], 'syntax');
  }

  convert(compiler: Compiler, value: Code, type: ValueType): Js {
    const stored = value.type === RUNNING ? rounded(value.js) : value.js;
    if (type !== INTEGER) return stored;
    compiler.spend(COSTS.toInteger);
    return pure`${toInteger}(${stored})`;
  }

  isTrue(_: Compiler, value: Code): Js {
    return value.type === STRING ? js`${value.js} !== ''` : js`${value.js} !== 0`;
  }
}
