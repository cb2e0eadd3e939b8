/**
 * A call is a jump, with a frame on the engine's own stack. So a function can wait for a key, or call itself, in the
 * middle of an expression: the statement goes on from a step of its own when the function returns.
 */
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, lines, pure, type Js } from '#engine/compile/js.ts';
import { NEVER, STRING, type Code } from '#engine/compile/values.ts';
import type { Place } from '#engine/program/places.ts';
import type { Expression } from '#grammar/ast.ts';
import type { QBasic } from '../basic.ts';
import { CALL_COST } from '../costs.ts';
import { objectAt, storedAt, VARIABLE_STRING, type DataLayout, type Stored } from '../data/layouts.ts';
import { WORD } from '../data/memory.ts';
import type { ArrayVariable, Scope, Variable } from '../data/scope.ts';
import { ARGUMENT_COUNT, PARAMETER_MISMATCH, reject } from '../errors.ts';
import type { Procedure } from '../text/outline.ts';
import { signatureOf } from './declarations.ts';
import { arrayNamed, arrayOf, isVariable, isWholeArray, locateNow, locateVariable } from './references.ts';

/** Up to so many words, a store for each is quicker than a loop. */
const FEW_WORDS = 24;

interface Passed {
  /** Puts the argument into the new frame. */
  readonly passArgument: Js;
  /** Runs after the call. */
  readonly copyBack?: Js;
}

function entryOf(basic: QBasic, { heading, place }: Procedure): Place {
  return heading.formula ? basic.places.inside(place) : basic.places.after(place);
}

const scratchFor = (basic: QBasic, node: Expression, layout: DataLayout): Stored =>
  locateVariable(basic, basic.symbols.context.scope.scratchFor(node, layout));

export function copyOf(compiler: Compiler<QBasic>, node: Expression, layout: DataLayout, value: Code): Stored {
  const isOtherKind = value.type !== NEVER && (value.type === STRING) !== (layout.type === STRING);
  if (layout.fields || isOtherKind) reject(layout.fields ? PARAMETER_MISMATCH : 'typeMismatch', node);
  const copy = scratchFor(compiler.basic, node, layout);
  compiler.assign(copy, value);
  return copy;
}

function passArray({ basic }: Compiler<QBasic>, { layout, offset }: ArrayVariable, node: Expression): Passed {
  const argument = node.kind === 'reference' && isWholeArray(node) ? arrayNamed(basic, node) : undefined;
  if (argument?.layout.name !== layout.name) reject(PARAMETER_MISMATCH, node);
  return {
    passArgument: js`${objectAt(basic.dataMemory, js`${pure.field(basic.calls, 'top')} + ${offset}`)} = ${arrayOf(basic, argument)};`,
  };
}

/** A variable goes as its address, and any other value as the address of a copy. */
function pass(compiler: Compiler<QBasic>, { layout, offset }: Variable, node: Expression, isByValue: boolean): Passed {
  const { basic } = compiler;
  const { calls } = basic;
  const passArgument = ({ address }: Stored): Js =>
    pure`${calls.links}[(${pure.field(calls, 'top')} + ${offset}) >> 2] = ${address};`;
  if (isByValue || !isVariable(basic, node)) {
    return { passArgument: passArgument(copyOf(compiler, node, layout, compiler.valueNow(node))) };
  }
  if (isWholeArray(node)) reject(PARAMETER_MISMATCH, node);
  const variable = locateNow(compiler, node);
  const isSame = variable.layout.name === layout.name;
  if (isSame && !node.subscripts) return { passArgument: passArgument(variable) };
  if (!isSame && (layout !== VARIABLE_STRING || variable.type !== STRING)) reject(PARAMETER_MISMATCH, node);
  // An element of an array, or a string of fixed length, is copied both ways.
  const copy = scratchFor(basic, node, layout);
  compiler.perform(copy.write(variable.read));
  return { passArgument: passArgument(copy), copyBack: js`${variable.write(copy.read)};` };
}

/** Makes the numbers and records in a new frame zero. */
function clearNumbers({ calls, dataMemory }: QBasic, { localNumbers }: Scope): Js {
  const wordsIn = ({ layout }: Variable): number => Math.ceil(layout.bytes / WORD);
  const isMany =
    localNumbers.length > FEW_WORDS || localNumbers.reduce((sum, each) => sum + wordsIn(each), 0) > FEW_WORDS;
  if (isMany) return js`${pure.method(calls, 'clearFrame')};`;
  const offsets = localNumbers.flatMap((each) =>
    Array.from({ length: wordsIn(each) }, (_, index) => each.offset + index * WORD),
  );
  return lines(
    offsets.map((offset) => pure`${dataMemory.cells.Int32}[(${pure.field(calls, 'frame')} + ${offset}) >> 2] = 0;`),
  );
}

function copyValues(to: unknown[], toIndex: number, from: readonly unknown[], fromIndex: number, count: number): void {
  for (let index = 0; index < count; index++) to[toIndex + index] = from[fromIndex + index];
}

/** The values that the statement has worked out so far are saved in a spill area, at the end of the new frame. */
function compileSpill(
  { calls, dataMemory, runtime: { held } }: QBasic,
  scope: Scope,
  count: number,
): [spill: Js, reload: Js] {
  const copy = (to: unknown[], toIndex: Js, from: unknown[], fromIndex: Js): Js =>
    count > FEW_WORDS
      ? pure`${copyValues}(${to}, ${toIndex}, ${from}, ${fromIndex}, ${count});`
      : lines(Array.from({ length: count }, (_, n) => pure`${to}[${toIndex} + ${n}] = ${from}[${fromIndex} + ${n}];`));
  const spillArea = js`((${pure.field(calls, 'top')} + ${scope.frameBytes}) >> 2)`;
  return [copy(dataMemory.objects, spillArea, held, js`0`), copy(held, js`0`, dataMemory.objects, spillArea)];
}

/** Gives a function's result, which is good until the next call. */
export function compileCall(
  compiler: Compiler<QBasic>,
  procedure: Procedure,
  args: readonly Expression[],
  at: { offset: number },
): Code {
  const { basic } = compiler;
  const { calls, dataMemory } = basic;
  const { scope, keyword } = procedure;
  const { parameters, result } = signatureOf(basic, procedure);
  if (args.length !== parameters.length) reject(ARGUMENT_COUNT, at);
  compiler.spend(CALL_COST);

  const heldBefore = compiler.temporaryCount;
  const passed = parameters.map((parameter, index) =>
    parameter.kind === 'array'
      ? passArray(compiler, parameter, args[index])
      : pass(compiler, parameter, args[index], keyword === 'DEF FN'),
  );
  const copyBacks = passed.flatMap(({ copyBack }) => copyBack ?? []).reverse();

  const held = copyBacks.length > 0 ? compiler.temporaryCount : heldBefore;
  const [spill, reload] = compileSpill(basic, scope, held);
  const step = result || copyBacks.length > 0 ? compiler.newStep() : undefined;
  const hasLocals = scope.localStrings.length + scope.localArrays.length > 0;
  compiler.emit(js`${lines(passed.map(({ passArgument }) => passArgument))}
    ${spill}
    ${hasLocals ? js`${pure.method(calls, 'initialiseLocals', scope)};` : js``}
    ${pure.method(calls, 'enter', scope.frameBytes + held * WORD, (step ?? compiler.following).id)};
    ${clearNumbers(basic, scope)}
    ${compiler.jump(entryOf(basic, procedure))}`);
  if (step) compiler.resumeAt(step);
  compiler.emit(lines([reload, ...copyBacks]));
  if (!result) return { js: js`undefined`, type: NEVER };
  const { read, type } = storedAt(dataMemory, result.layout, js`${pure.field(calls, 'top')} + ${result.offset}`, WORD);
  return { js: read, type };
}

export function compileReturn(compiler: Compiler<QBasic>): Js {
  const { calls, symbols } = compiler.basic;
  const release = symbols.context.scope.localArrays.length > 0 ? js`${pure.method(calls, 'releaseArrays')};` : js``;
  return js`${release} ${compiler.jump(pure.method(calls, 'leave'))}`;
}
