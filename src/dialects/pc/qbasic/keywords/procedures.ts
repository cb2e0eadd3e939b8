/** SUB, FUNCTION and DEF FN. The main program steps over them. */
import { fail } from '#base/errors.ts';
import { withSuffix } from '#dialects/pc/basic/names.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js } from '#engine/compile/js.ts';
import type { Description, Keyword } from '#engine/compile/keyword.ts';
import { nothing } from '#grammar/common.ts';
import * as rules from '#grammar/qbasic-declarations.ts';
import type { Rule } from '#grammar/syntax.ts';
import { define, type QBasic } from '../basic.ts';
import { compileCall, compileReturn } from '../compile/calls.ts';
import { plainLayoutOf, signatureOf } from '../compile/declarations.ts';
import { compileMachineCall, isMachineRoutine } from '../compile/machine-calls.ts';
import { locateVariable } from '../compile/references.ts';
import { stemOf, suffixOf } from '../data/scope.ts';
import {
  ARGUMENT_COUNT,
  DUPLICATE_DEFINITION,
  ILLEGAL_SUFFIX,
  PARAMETER_MISMATCH,
  reject,
  UNDEFINED_SUB,
} from '../errors.ts';

const SUB_EXAMPLE = 'DECLARE SUB Twice (n)\nx = 21\nCALL Twice(x)\nPRINT x\n\nSUB Twice (n)\n  n = n * 2\nEND SUB';
const FUNCTION_EXAMPLE = 'PRINT Cube(3)\n\nFUNCTION Cube (n)\n  Cube = n * n * n\nEND FUNCTION';
const DEF_EXAMPLE = 'DEF FNcube (n)\n  FNcube = n * n * n\nEND DEF\nPRINT FNcube(3)';

function compileHeading(compiler: Compiler<QBasic>, heading: rules.Heading): void {
  const { basic, place, statement } = compiler;
  const { blocks, context } = basic.symbols;
  const { formula } = heading;
  if (place.isDirect || !context.procedure) fail('illegalDirect');
  if (statement.keyword === 'SUB' && suffixOf(heading.name)) reject(ILLEGAL_SUFFIX, heading);
  const { result } = signatureOf(basic, context.procedure);
  compiler.emit(compiler.jump(basic.places.after(formula ? place : blocks.closerOf(blocks.at(place)))));
  if (!formula || !result) return;
  const build = (): void => {
    compiler.assign(locateVariable(basic, result), compiler.valueNow(formula));
    compiler.emit(compileReturn(compiler));
  };
  // Formulas can call one another without end, and never reach the start of a statement.
  const yieldIfDue = js`if (${js.field(basic.clock, 'cycles')} >= ${js.field(basic.clock, 'horizon')}) return;`;
  compiler.compileInside(build, yieldIfDue);
}

function checkAnnouncement({ basic }: Compiler<QBasic>, node: rules.Heading & { keyword: string }): void {
  const { module, context } = basic.symbols;
  const procedure = module.outline.procedures.get(stemOf(node.name));
  if (!procedure && node.keyword === 'FUNCTION') module.announced.add(stemOf(node.name));
  if (!procedure) return;
  const { keyword, heading, letterTypes } = procedure;
  const isSameType = withSuffix(node.name, context.letterTypes) === withSuffix(heading.name, letterTypes);
  if (keyword !== node.keyword || (keyword === 'FUNCTION' && !isSameType)) reject(DUPLICATE_DEFINITION, node);
  const { parameters = [] } = heading;
  if (node.parameters && node.parameters.length !== parameters.length) reject(ARGUMENT_COUNT, node);
  for (const [index, announced] of node.parameters?.entries() ?? []) {
    if (announced.type?.name === 'ANY') continue;
    const defined = parameters[index];
    const isSame = plainLayoutOf(basic, announced, context.letterTypes) === plainLayoutOf(basic, defined, letterTypes);
    if (!isSame || !announced.ranges !== !defined.ranges) reject(PARAMETER_MISMATCH, announced);
  }
}

function compileInvocation(compiler: Compiler<QBasic>, node: rules.Invocation): void {
  const { basic, statement } = compiler;
  const procedure = basic.symbols.module.outline.procedures.get(node.name);
  const hasKeyword = statement.lexemes.length > statement.operands.length;
  if (procedure && node.modifier) reject('syntax', node.modifier);
  if (procedure?.keyword === 'SUB') compileCall(compiler, procedure, node.args, node);
  else if (isMachineRoutine(node.name)) compileMachineCall(compiler, node);
  else reject(hasKeyword ? UNDEFINED_SUB : 'syntax', node);
}

const procedureStart = (entry: Description & { rule?: Rule<rules.Heading> }): Keyword<QBasic> =>
  define.irregularStatement({ rule: rules.heading, ...entry, compile: compileHeading });

function procedureEnd(name: string, example: string): Keyword<QBasic> {
  return define.irregularStatement({
    name,
    help: 'Ends the procedure, and goes back to where it was called.',
    example,
    rule: nothing,
    compile(compiler) {
      if (compiler.place.isDirect) fail('illegalDirect');
      compiler.emit(compileReturn(compiler));
    },
  });
}

export const procedureKeywords: Keyword<QBasic>[] = [
  procedureStart({
    name: 'SUB',
    syntax: 'SUB name [(parameter [AS type], ...)] [STATIC]',
    help: 'Starts a procedure with variables of its own. With STATIC they keep their values between calls.',
    example: SUB_EXAMPLE,
  }),
  procedureStart({
    name: 'FUNCTION',
    syntax: 'FUNCTION name [(parameter [AS type], ...)] [STATIC]',
    help: 'Starts a procedure whose result is the last value that it gives to its own name.',
    example: FUNCTION_EXAMPLE,
  }),
  procedureStart({
    name: 'DEF FN',
    syntax: 'DEF FNname [(parameter, ...)] [= formula]',
    help: "Defines a function that shares the main program's variables. With no formula it goes on to END DEF.",
    example: DEF_EXAMPLE,
    rule: rules.formulaHeading,
  }),
  procedureEnd('END SUB', SUB_EXAMPLE),
  procedureEnd('END FUNCTION', FUNCTION_EXAMPLE),
  procedureEnd('END DEF', DEF_EXAMPLE),
  define.irregularStatement({
    name: 'DECLARE',
    syntax: 'DECLARE {SUB | FUNCTION} name [(parameter [AS type], ...)]',
    help: 'Announces a procedure. It must agree with the definition, and may be left out.',
    example: SUB_EXAMPLE,
    rule: rules.announcement,
    compile: checkAnnouncement,
  }),
  define.irregularStatement({
    name: 'CALL',
    syntax: 'CALL name [(argument, ...)] | name [argument, ...]',
    help: 'Runs a SUB, which can change any argument that is a variable and is not in brackets of its own.',
    example: SUB_EXAMPLE,
    rule: rules.invocation,
    impliedRule: rules.bareInvocation,
    compile: compileInvocation,
  }),
];
