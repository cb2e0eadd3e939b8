/** Block IF and SELECT CASE. A clause that is reached from above ends the block; a failed test jumps to its step. */
import { noop } from 'es-toolkit';
import { fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Keyword, Keywords } from '#engine/compile/keyword.ts';
import { NEVER, STRING, type Location } from '#engine/compile/values.ts';
import type { Expression } from '#grammar/ast.ts';
import { type Condition, nothing } from '#grammar/common.ts';
import { expression } from '#grammar/expressions.ts';
import { alternative, caseTests, type CaseTest } from '#grammar/qbasic-blocks.ts';
import { define, type QBasic } from '../basic.ts';
import { locateVariable } from '../compile/references.ts';
import { layoutFor } from '../data/layouts.ts';
import { reject, UNFINISHED_BLOCK } from '../errors.ts';
import { LINE_IF } from '../text/blocks.ts';
import { sharedStatement } from './shared.ts';

const IF_EXAMPLE =
  'n = 0\nIF n < 0 THEN\n  PRINT "Below"\nELSEIF n = 0 THEN\n  PRINT "Zero"\nELSE\n  PRINT "Above"\nEND IF';
const SELECT_EXAMPLE = 'SELECT CASE 7\n  CASE 1 TO 5: PRINT "Weekday"\n  CASE ELSE: PRINT "Weekend"\nEND SELECT';

function toNextClause(compiler: Compiler<QBasic>): Js {
  const { blocks } = compiler.basic.symbols;
  const block = blocks.at(compiler.place);
  const next = blocks.clauseAfter(compiler.place);
  return compiler.jump(next ? compiler.basic.places.inside(next) : blocks.closerOf(block));
}

const leaveUnless = (compiler: Compiler<QBasic>, test: Expression): void =>
  compiler.emit(js`if (!(${compiler.condition(test)})) ${toNextClause(compiler)}`);

/** @param test Emits the code that decides whether the clause is taken. */
function compileClause(compiler: Compiler<QBasic>, test: () => void = noop): void {
  const { basic, place } = compiler;
  const { blocks } = basic.symbols;
  // A block IF may have a second ELSE, and the first then leads there.
  const isElse = compiler.statement.keyword === 'ELSE';
  compiler.emit(isElse ? toNextClause(compiler) : compiler.jump(blocks.closerOf(blocks.at(place))));
  compiler.compileInside(test);
}

/** A value is rounded as if it were stored, and to suit a selector that is a whole number: `CASE 1.6` matches 2. */
function compileTest(compiler: Compiler<QBasic>, selector: Location, test: CaseTest): Js {
  const { semantics } = compiler.basic;
  const { read, type } = selector;
  const outcomes = test.map(({ operator, value: node }) => {
    let value = compiler.value(node);
    if (value.type === NEVER) return value.js;
    if ((value.type === STRING) !== (type === STRING)) reject('typeMismatch', node);
    const stored = type.bank === 'integers' ? type : layoutFor(value.type).type;
    value = { js: compiler.convert(value, stored), type: stored };
    return semantics.binary(compiler, operator, { js: read, type }, value).js;
  });
  return outcomes.reduce((first, second) => js`${first} && ${second}`);
}

function compileCase(compiler: Compiler<QBasic>, tests: readonly CaseTest[]): void {
  const { basic, place } = compiler;
  const variable =
    basic.symbols.context.scope.findHidden(basic.symbols.blocks.at(place).statement) ?? fail(UNFINISHED_BLOCK);
  const selector = locateVariable(basic, variable);
  compileClause(compiler, () => {
    for (const test of tests) {
      compiler.emit(js`if (${compileTest(compiler, selector, test)}) ${compiler.jump(compiler.following)}`);
    }
    compiler.emit(toNextClause(compiler));
  });
}

/** The end of a block, which does nothing. */
export function ending(name: string, help: string, example: string): Keyword<QBasic> {
  return define.statementWithRule({ name, help, example, rule: nothing });
}

/** An IF on one line is compiled as in GW-BASIC. */
const isOnOneLine = ({ basic, place }: Compiler<QBasic>): boolean => basic.symbols.blocks.at(place).kind === LINE_IF;

export const choiceKeywords: Keywords<QBasic> = [
  define.amendedStatement<Condition>(
    'IF',
    (compiler, { condition }, compileShared) =>
      isOnOneLine(compiler) ? compileShared() : leaveUnless(compiler, condition),
    { help: 'Runs the rest of the line if the condition holds or, with nothing after THEN, the lines up to END IF.' },
  ),
  define.amendedStatement<Expression | undefined>('ELSE', (compiler, line, compileShared) => {
    if (isOnOneLine(compiler)) compileShared();
    else compileClause(compiler, line && (() => sharedStatement('GOTO').compile(compiler, line)));
  }),
  define.irregularStatement({
    name: 'ELSEIF',
    syntax: 'ELSEIF condition THEN',
    help: 'In a block IF, tests another condition when those before it have failed.',
    example: IF_EXAMPLE,
    rule: alternative,
    compile: (compiler, node) => compileClause(compiler, () => leaveUnless(compiler, node)),
  }),
  ending('END IF', 'Ends a block IF.', IF_EXAMPLE),
  define.irregularStatement({
    name: 'SELECT CASE',
    syntax: 'SELECT CASE value',
    help: 'Runs the statements of the first CASE that the value matches.',
    example: SELECT_EXAMPLE,
    rule: expression,
    compile(compiler, node) {
      const { basic, statement } = compiler;
      const value = compiler.value(node);
      const selector = basic.symbols.context.scope.hiddenFor(statement, layoutFor(value.type));
      compiler.assign(locateVariable(basic, selector), value);
      compiler.emit(toNextClause(compiler));
    },
  }),
  define.irregularStatement({
    name: 'CASE',
    syntax: 'CASE {value | first TO last | IS comparison value}, ...',
    help: 'Starts what SELECT CASE does when its value passes one of these tests.',
    example: SELECT_EXAMPLE,
    rule: caseTests,
    compile: compileCase,
  }),
  define.irregularStatement({
    name: 'CASE ELSE',
    help: 'Starts what SELECT CASE does when no other CASE matches.',
    example: SELECT_EXAMPLE,
    rule: nothing,
    compile: (compiler) => compileClause(compiler),
  }),
  ending('END SELECT', 'Ends a SELECT CASE.', SELECT_EXAMPLE),
];
