/** Loops are paired in the text, so they need no stack: a FOR keeps its limit and step in hidden variables. */
import { fail } from '#base/errors.ts';
import { FOR, NEXT, WEND, WHILE } from '#dialects/microsoft/loops.ts';
import { costFor } from '#dialects/pc/basic/costs.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { STRING, type Code, type Location } from '#engine/compile/values.ts';
import type { Reference, Target } from '#grammar/ast.ts';
import { forLoop, type ForLoop } from '#grammar/common.ts';
import { exited, loopTest, type LoopTest } from '#grammar/qbasic-blocks.ts';
import { qbArithmetic } from '../arithmetic.ts';
import { define, type QBasic } from '../basic.ts';
import { compileReturn } from '../compile/calls.ts';
import { locateVariable, resolve } from '../compile/references.ts';
import type { Variable } from '../data/scope.ts';
import { reject, UNFINISHED_BLOCK, VARIABLE_REQUIRED } from '../errors.ts';
import { PROCEDURES, type Block } from '../text/blocks.ts';

interface Loop {
  readonly variable: Variable;
  readonly counter: Location;
  readonly limit: Location;
  /** Absent if it is 1. */
  readonly step: Location | undefined;
}

const valueIn = ({ read, type }: Location): Code => ({ js: read, type });

function counterNamed(basic: QBasic, counter: Reference): Variable {
  const [variable, { layout }] = resolve(basic, counter);
  if (layout.type === STRING || layout.fields) reject('typeMismatch', counter);
  return variable.kind === 'variable' && variable.layout === layout ? variable : reject(VARIABLE_REQUIRED, counter);
}

function loopOf(basic: QBasic, { statement }: Block): Loop {
  const { node, fault } = basic.language.parse(statement, forLoop);
  if (fault || node.counter.kind === 'fault') fail(UNFINISHED_BLOCK);
  const variable = counterNamed(basic, node.counter);
  const hidden = (part: object): Location =>
    locateVariable(basic, basic.symbols.context.scope.hiddenFor(part, variable.layout));
  const counter = locateVariable(basic, variable);
  return { variable, counter, limit: hidden(node.limit), step: node.step && hidden(node.step) };
}

/** FOR makes the same test as NEXT. */
const costOfTest = ({ traits }: QBasic, { counter }: Loop): number => costFor(counter.type, traits.costs.next);

function isWithinLimit(compiler: Compiler<QBasic>, { limit, step }: Loop, value: Code): Js {
  const test = (operator: string): Js => qbArithmetic.binary(compiler, operator, value, valueIn(limit)).js;
  return step ? js`(${step.read} < 0 ? ${test('>=')} : ${test('<=')})` : test('<=');
}

/** The sum is tested before it is rounded, so `FOR D# = 0 TO .5 STEP .1#` stops at .4. */
function compileStep(compiler: Compiler<QBasic>, block: Block, loop: Loop): Js {
  const { counter, step } = loop;
  const increment = step ? valueIn(step) : { js: js`1`, type: counter.type };
  const sum = qbArithmetic.binary(compiler, '+', valueIn(counter), increment);
  const kept = { ...sum, js: compiler.temporary() };
  return js`${kept.js} = ${sum.js}; ${counter.write(compiler.convert(kept, counter.type))};
    if (${isWithinLimit(compiler, loop, kept)}) ${compiler.jump(compiler.basic.places.after(block.opener))}`;
}

/** Goes on after a loop, with any outer loops that the same NEXT closes. */
function compileExit(compiler: Compiler<QBasic>, block: Block): Js {
  const { places } = compiler.basic;
  const { blocks } = compiler.basic.symbols;
  const closer = blocks.closerOf(block);
  const closed = blocks.allAt(closer);
  const outer = closed.indexOf(block) + 1;
  return compiler.jump(outer < closed.length ? places.inside(closer, outer) : places.after(closer));
}

/** Each loop after the first has a way in, for when the one inside it is left. */
function compileNext(compiler: Compiler<QBasic>, counters: readonly Target[]): void {
  const { basic, place } = compiler;
  const closed = basic.symbols.blocks.allAt(place);
  const waysIn = closed.slice(1).map(() => compiler.newStep());
  for (const [index, block] of closed.entries()) {
    const [counter, loop] = [counters.at(index), loopOf(basic, block)];
    if (counter?.kind === 'reference' && counterNamed(basic, counter) !== loop.variable)
      reject('nextWithoutFor', counter);
    if (index > 0) compiler.resumeAt(waysIn[index - 1]);
    else compiler.spend(costOfTest(basic, loop));
    compiler.emit(compileStep(compiler, block, loop));
  }
}

function compileFor(compiler: Compiler<QBasic>, node: ForLoop): void {
  const block = compiler.basic.symbols.blocks.at(compiler.place);
  const loop = loopOf(compiler.basic, block);
  const counter = compiler.target(node.counter);
  compiler.spend(costOfTest(compiler.basic, loop));
  const start = compiler.keep(compiler.valueAs(node.start, counter.type));
  compiler.assign(loop.limit, compiler.value(node.limit));
  if (loop.step && node.step) compiler.assign(loop.step, compiler.value(node.step));
  compiler.assign(counter, { js: start, type: counter.type });
  compiler.emit(js`if (!${isWithinLimit(compiler, loop, valueIn(counter))}) ${compileExit(compiler, block)}`);
}

function goesOn(compiler: Compiler<QBasic>, test: LoopTest | undefined): Js {
  if (!test) return js`true`;
  const condition = compiler.condition(test.condition);
  return test.isUntil ? js`!(${condition})` : condition;
}

function compileTop(compiler: Compiler<QBasic>, test: LoopTest | undefined): void {
  const holds = goesOn(compiler, test);
  compiler.emit(js`if (!(${holds})) ${compileExit(compiler, compiler.basic.symbols.blocks.at(compiler.place))}`);
}

function compileBottom(compiler: Compiler<QBasic>, test: LoopTest | undefined): void {
  const { opener, statement } = compiler.basic.symbols.blocks.at(compiler.place);
  if (test && statement.operands.length > 0) reject({ message: 'LOOP without DO' }, compiler.statement);
  compiler.emit(js`if (${goesOn(compiler, test)}) ${compiler.jump(opener)}`);
}

const DO_EXAMPLE = 'DO\n  n = n + 1: PRINT n\nLOOP UNTIL n = 3';

export const loopKeywords: Keyword<QBasic>[] = [
  define.irregularStatement({ ...FOR, compile: compileFor }),
  define.irregularStatement({ ...NEXT, compile: compileNext }),
  define.irregularStatement({
    ...WHILE,
    compile: (compiler, condition) => compileTop(compiler, { isUntil: false, condition }),
  }),
  define.irregularStatement({ ...WEND, compile: compileBottom }),
  define.irregularStatement({
    name: 'DO',
    syntax: 'DO [{WHILE | UNTIL} condition]',
    help: 'Starts a loop that LOOP closes. A condition here is tested before each round.',
    example: DO_EXAMPLE,
    rule: loopTest,
    compile: compileTop,
  }),
  define.irregularStatement({
    name: 'LOOP',
    syntax: 'LOOP [{WHILE | UNTIL} condition]',
    help: 'Goes back to its DO. A condition here is tested after each round.',
    example: DO_EXAMPLE,
    rule: loopTest,
    compile: compileBottom,
  }),
  define.irregularStatement({
    name: 'EXIT',
    syntax: 'EXIT {DO | FOR | SUB | FUNCTION | DEF}',
    help: 'Leaves the innermost loop of that kind, or the procedure.',
    example: 'FOR n = 1 TO 9\n  IF n * n > 20 THEN EXIT FOR\nNEXT\nPRINT n',
    rule: exited,
    compile(compiler) {
      const block = compiler.basic.symbols.blocks.at(compiler.place);
      compiler.emit(PROCEDURES.includes(block.kind) ? compileReturn(compiler) : compileExit(compiler, block));
    },
  }),
];
