/** Declaring variables and arrays. Only a dynamic array's DIM has anything left to do when it is reached. */
import { fail } from '#base/errors.ts';
import { QB_TYPE_STATEMENTS } from '../text/outline.ts';
import { integer } from '#dialects/pc/basic/types.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { commas, js, type Js } from '#engine/compile/js.ts';
import type { Description, Keyword } from '#engine/compile/keyword.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Expression } from '#grammar/ast.ts';
import * as rules from '#grammar/qbasic-declarations.ts';
import { define, type QBasic } from '../basic.ts';
import { constantOf, integerOf, isConstant, layoutOf, nameOf } from '../compile/declarations.ts';
import { arrayOf, settleRank } from '../compile/references.ts';
import { LAYOUTS_BY_SUFFIX } from '../data/layouts.ts';
import { stemOf, suffixOf, type ArrayVariable, type Declared, type Home, type Scope } from '../data/scope.ts';
import {
  ALREADY_DIMENSIONED,
  DUPLICATE_DEFINITION,
  ILLEGAL_IN_PROCEDURE,
  ILLEGAL_OUTSIDE_PROCEDURE,
  reject,
} from '../errors.ts';

/** What a scope already knows by a declaration's name, which must be of its type. */
function earlier(compiler: Compiler<QBasic>, item: rules.Declaration, scope: Scope): Declared | undefined {
  const layout = layoutOf(compiler, item);
  const written = item.type ? item.name + layout.suffix : item.name;
  const known = scope.findOwn(written, compiler.basic.symbols.context.letterTypes, item.ranges !== undefined);
  if (known?.kind === 'constant') reject(DUPLICATE_DEFINITION, item);
  if (known && item.type && known.layout.name !== layout.name) reject(DUPLICATE_DEFINITION, item);
  return known;
}

function create(
  compiler: Compiler<QBasic>,
  item: rules.Declaration,
  scope: Scope,
  isDynamic: boolean,
  home?: Home,
): Declared {
  const { context, module } = compiler.basic.symbols;
  if (module.outline.procedures.has(item.name)) reject(DUPLICATE_DEFINITION, item);
  if (item.type && scope.hasStem(item.name, item.ranges !== undefined)) reject(DUPLICATE_DEFINITION, item);
  const layout = layoutOf(compiler, item);
  const declared = item.ranges ? scope.newArray(layout, isDynamic, home) : scope.newVariable(layout, home);
  declared.origin = item;
  return scope.add(nameOf(item, context.letterTypes), declared);
}

function dimensionVariable(compiler: Compiler<QBasic>, item: rules.Declaration): Declared {
  const { context, module } = compiler.basic.symbols;
  const { owner } = context.scope;
  const variable = earlier(compiler, item, owner) ?? create(compiler, item, owner, false);
  return variable.origin === item || module.common.has(variable) ? variable : reject(DUPLICATE_DEFINITION, item);
}

/** An array is static if its bounds are constants, unless $DYNAMIC, REDIM, COMMON or a procedure's frame says not. */
function dimensionArray(compiler: Compiler<QBasic>, item: rules.Declaration, ranges: readonly rules.Range[]): Declared {
  const { basic, statement } = compiler;
  const { scope, arrayBase, letterTypes, isDynamic } = basic.symbols.context;
  const isRedim = statement.keyword === 'REDIM';
  if (ranges.length === 0) reject('missingOperand', item);
  const isFixed = ranges.every(({ lower, upper }) => isConstant(basic, lower ?? upper) && isConstant(basic, upper));
  const isShared =
    scope.main && scope.find(item.name, letterTypes, true) && !scope.findOwn(item.name, letterTypes, true);
  const variable = (earlier(compiler, item, isShared ? scope.main : scope) ??
    create(compiler, item, scope.owner, isDynamic || isRedim || !isFixed)) as ArrayVariable;
  const { array, origin, impliedBounds } = variable;
  const isStatic = array?.isDynamic === false;
  if (impliedBounds || (isStatic && origin !== item)) reject(ALREADY_DIMENSIONED, item);
  settleRank(variable, ranges.length, item);

  if (!isStatic) {
    const bound = (node?: Expression): Js => (node ? compiler.argument(integer, node) : js`${arrayBase}`);
    const bounds = ranges.map(({ lower, upper }) => js`{ lower: ${bound(lower)}, upper: ${bound(upper)} }`);
    const method = isRedim ? 'redimension' : 'dimension';
    compiler.perform(js.method(arrayOf(basic, variable), method, js`[${commas(bounds)}]`));
  } else if (array.bounds.length === 0) {
    const bound = (node?: Expression): number => (node ? integerOf(compiler, node) : arrayBase);
    array.dimension(ranges.map(({ lower, upper }) => ({ lower: bound(lower), upper: bound(upper) })));
  }
  return variable;
}

function compileDim(compiler: Compiler<QBasic>, { isShared, items }: rules.SharedDeclarations): void {
  if (isShared) expectMainProgram(compiler);
  for (const item of items) {
    if (!item.ranges && compiler.statement.keyword === 'REDIM') reject('syntax', item);
    const declared = item.ranges ? dimensionArray(compiler, item, item.ranges) : dimensionVariable(compiler, item);
    declared.isShared ||= isShared;
  }
}

function expectMainProgram({ basic, statement }: Compiler<QBasic>): void {
  if (basic.symbols.context.procedure) reject(ILLEGAL_IN_PROCEDURE, statement);
}

function expectProcedure({ basic, statement }: Compiler<QBasic>): Scope {
  return basic.symbols.context.procedure?.scope ?? reject(ILLEGAL_OUTSIDE_PROCEDURE, statement);
}

/** Powers and the joining of strings were beyond the part of QBasic that worked constants out. */
function needsRuntime(compiler: Compiler<QBasic>, node: Expression): boolean {
  if (node.kind === 'group') return needsRuntime(compiler, node.inner);
  if (node.kind === 'unary') return needsRuntime(compiler, node.operand);
  if (node.kind !== 'binary') return false;
  const isJoining = node.operator === '+' && node.right.kind !== 'number' && compiler.typeOf(node.right) === STRING;
  return node.operator === '^' || isJoining || needsRuntime(compiler, node.left) || needsRuntime(compiler, node.right);
}

const dimensioning = (entry: Description): Keyword<QBasic> =>
  define.irregularStatement({ ...entry, rule: rules.sharedDeclarations, compile: compileDim });

export const declarationKeywords: Keyword<QBasic>[] = [
  dimensioning({
    name: 'DIM',
    syntax: 'DIM [SHARED] name[([lowest TO] highest, ...)] [AS type], ...',
    help: 'Declares variables and arrays. With SHARED, every procedure sees them.',
    example: 'DIM year(1990 TO 1999) AS LONG\nyear(1991) = 100000\nPRINT year(1991)',
  }),
  dimensioning({
    name: 'REDIM',
    syntax: 'REDIM [SHARED] name([lowest TO] highest, ...) [AS type], ...',
    help: 'Makes a dynamic array afresh, with new bounds and empty elements.',
    example: 'REDIM a(5)\nREDIM a(50)\nPRINT UBOUND(a)',
  }),
  define.irregularStatement({
    name: 'COMMON',
    syntax: 'COMMON [SHARED] name[()] [AS type], ...',
    help: 'Declares the variables that CHAIN passes on, in order. With SHARED, every procedure sees them.',
    example: 'COMMON SHARED score\nscore = 7\nShow\n\nSUB Show\n  PRINT score\nEND SUB',
    rule: rules.commonBlock,
    compile(compiler, { isShared, block, items }) {
      const { main, common, commonBlocks } = compiler.basic.symbols.module;
      const { scope } = compiler.basic.symbols.context;
      expectMainProgram(compiler);
      for (const item of items) {
        const declared = earlier(compiler, item, scope) ?? create(compiler, item, scope, true);
        if (!commonBlocks.join(block, scope, declared)) reject('typeMismatch', item);
        declared.isShared ||= isShared;
        if (block === '' && scope === main) common.add(declared);
      }
    },
  }),
  define.irregularStatement({
    name: 'SHARED',
    syntax: 'SHARED name[()] [AS type], ...',
    help: "Lets a procedure use some of the main program's variables.",
    example: 'score = 7\nShow\n\nSUB Show\n  SHARED score\n  PRINT score\nEND SUB',
    rule: rules.declarations,
    compile(compiler, items) {
      const { context } = compiler.basic.symbols;
      const scope = expectProcedure(compiler);
      for (const item of items) {
        const declared = earlier(compiler, item, scope.module) ?? create(compiler, item, scope.module, true);
        if ((earlier(compiler, item, scope) ?? declared) !== declared) reject(DUPLICATE_DEFINITION, item);
        const isKnownByStem = scope.module.names.get(item.ranges ? `${item.name}()` : item.name) === declared;
        scope.add(isKnownByStem ? item.name : nameOf(item, context.letterTypes), declared);
      }
    },
  }),
  define.irregularStatement({
    name: 'STATIC',
    syntax: 'STATIC name[()] [AS type], ...',
    help: "Declares variables of a procedure's own that keep their values between calls.",
    example: 'Count\nCount\n\nSUB Count\n  STATIC times\n  times = times + 1: PRINT times\nEND SUB',
    rule: rules.declarations,
    compile(compiler, items) {
      const scope = expectProcedure(compiler);
      for (const item of items) {
        const declared = earlier(compiler, item, scope) ?? create(compiler, item, scope, true, 'static');
        if (declared.origin !== item) reject(DUPLICATE_DEFINITION, item);
      }
    },
  }),
  define.irregularStatement({
    name: 'CONST',
    syntax: 'CONST name = value, ...',
    help: "Names values that never change. The main program's constants are seen by every procedure.",
    example: 'CONST FALSE = 0, TRUE = NOT FALSE\nPRINT TRUE',
    rule: rules.constants,
    compile(compiler, constants) {
      const { scope, letterTypes } = compiler.basic.symbols.context;
      for (const { target, value } of constants) {
        if (target.kind === 'fault' || target.subscripts) reject('syntax', target);
        const known = scope.findOwn(target.name, letterTypes, false) ?? scope.names.get(stemOf(target.name));
        if (known?.origin === target) continue;
        if (known) reject(DUPLICATE_DEFINITION, target);
        const constant = constantOf(compiler, value, LAYOUTS_BY_SUFFIX[suffixOf(target.name)]);
        if (needsRuntime(compiler, value)) reject('illegalQuantity', value);
        scope.add(stemOf(target.name), { ...constant, origin: target, isShared: true });
      }
    },
  }),
  // DEFINT and its kin hold from their place in the text, reached or not, so `outline.ts` applies them.
  ...QB_TYPE_STATEMENTS.map((entry) =>
    define.irregularStatement({
      ...entry,
      compile(_, ranges) {
        if (ranges.includes(undefined)) fail('syntax');
      },
    }),
  ),
];
