/**
 * FOR and WHILE look ahead in the text for their partner, and leave its place on the stack.
 * NEXT and WEND then search the stack for a loop that names them.
 */
import { fail, type CommonError } from '#base/errors.ts';
import { FOR, NEXT, WEND, WHILE } from '#dialects/microsoft/loops.ts';
import { costFor } from '#dialects/pc/basic/costs.ts';
import { ErrorElsewhere } from '#dialects/pc/basic/error-trap.ts';
import { FOR_WITHOUT_NEXT, WEND_WITHOUT_WHILE, WHILE_WITHOUT_WEND } from '#dialects/pc/basic/errors.ts';
import { fitInteger, INTEGER, SINGLE } from '#dialects/pc/basic/types.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { failing, js, lines, pure, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import type { ValueType } from '#engine/compile/values.ts';
import type { Place } from '#engine/program/places.ts';
import type { Frame, Stack } from '#engine/runtime/stack.ts';
import type { Variable } from '#engine/runtime/variables.ts';
import type { Target } from '#grammar/ast.ts';
import { counters, type ForLoop } from '#grammar/common.ts';
import { define, type GwBasic } from '../basic.ts';
import { sum } from '../open-code.ts';

const FOR_BYTES = 19;
const WHILE_BYTES = 7;

interface Loop extends Frame {
  /** Its WEND, or its own part of a NEXT. */
  readonly end: Place;
}

interface CountedLoop extends Loop {
  readonly counter: Variable;
  readonly limit: number;
  readonly step: number;
}

/** One of the loops that a NEXT or WEND closes. */
interface Ending {
  readonly statement: Place;
  readonly end: Place;
  readonly counter?: Target;
}

function endingsOf({ places, language }: GwBasic, place: Place): Ending[] {
  const statement = places.statementAt(place);
  const { node: named = [], fault } = statement?.keyword === 'NEXT' ? language.parse(statement, counters) : {};
  if (named.length === 0) return [{ statement: place, end: place, counter: fault }];
  return named.map((counter) => ({ statement: place, end: places.at(place.line, counter.offset), counter }));
}

/** The ending of the loop that is being compiled, and those that follow it in the same statement. */
function lookAhead({ basic, following }: Compiler<GwBasic>, opener: string, closer: string): Ending[] | undefined {
  let inner = 0;
  for (const [place, { keyword }] of basic.places.from(following)) {
    if (keyword === opener) inner++;
    if (keyword !== closer) continue;
    const endings = endingsOf(basic, place);
    if (inner < endings.length) return endings.slice(inner);
    inner -= endings.length;
  }
  return undefined;
}

/** Drops the loops inside the one that ends at a place, and gives it. A subroutine cannot see its caller's. */
function unwindTo(stack: Stack, end: Place): Loop | undefined {
  for (let index = stack.depth - 1; index >= 0; index--) {
    const frame = stack.at(index) as Loop;
    if (frame.end === end) {
      stack.cutAt(index + 1);
      return frame;
    }
    if (frame.kind === 'GOSUB') break;
  }
  return undefined;
}

function leave(stack: Stack, end: Place): void {
  if (unwindTo(stack, end)) stack.pop();
}

/** With STEP 0, a loop is over only when it is exactly at its limit. */
const isOver = (value: number, { limit, step }: CountedLoop): boolean =>
  step > 0 ? value > limit : step < 0 ? value < limit : value === limit;

/** Gives whether there is a first round. */
function openLoop(stack: Stack, start: number, loop: CountedLoop): boolean {
  leave(stack, loop.end);
  if (isOver(start, loop)) return false;
  stack.push(loop);
  return true;
}

function loopClosedAt(stack: Stack, end: Place, named: Variable | undefined): CountedLoop {
  const top = stack.top as Loop;
  const loop = (top.end === end ? top : (unwindTo(stack, end) ?? fail('nextWithoutFor'))) as CountedLoop;
  return named === undefined || named === loop.counter ? loop : fail('nextWithoutFor');
}

const variableNamed = ({ variables, semantics }: GwBasic, written: string): Variable =>
  variables.scalar(semantics.typedName(written));

/** Code that steps a counter on, and gives its new value. */
function stepped(compiler: Compiler<GwBasic>, type: ValueType, slot: Js | number, loop: Js<CountedLoop>): Js {
  const counter = pure`${compiler.basic.variables[type.bank]}[${slot}]`;
  return type === INTEGER
    ? pure`(${counter} = ${fitInteger}(${counter} + (${pure.field(loop, 'step')} | 0)))`
    : js`(${counter} = ${sum(compiler, counter, pure.field(loop, 'step'))})`;
}

function compileStep(compiler: Compiler<GwBasic>, { end, counter }: Ending): Js {
  if (counter?.kind === 'fault') return js`${compiler.raise('syntax', counter).js};`;
  const { basic } = compiler;
  const loop = compiler.temporary<CountedLoop>();
  const named = counter && variableNamed(basic, counter.name);
  const as = (type: ValueType): Js =>
    stepped(compiler, type, named?.slot ?? pure.field(pure.field(loop, 'counter'), 'slot'), loop);
  const value = named
    ? as(named.type)
    : pure`${pure.field(pure.field(loop, 'counter'), 'type')} === ${INTEGER} ? ${as(INTEGER)} : ${as(SINGLE)}`;
  return pure`${loop} = ${loopClosedAt}(${basic.stack}, ${end}, ${named});
    if (!${isOver}(${value}, ${loop})) ${compiler.jump(pure.field(loop, 'place'))}
    ${pure.method(basic.stack, 'pop')};`;
}

/** A NEXT that names no counter is priced as a single's. One that names it had to look it up. */
function costOfRound({ semantics, traits: { costs } }: GwBasic, { counter }: Ending): number {
  if (counter?.kind !== 'reference') return costs.next.single;
  const { type } = semantics.typedName(counter.name);
  return costFor(type, costs.next) + costFor(type, costs.variable);
}

/** The original made its first test at the NEXT, so a mistake there is met before any round. */
function mistakeAt(basic: GwBasic, ending: Ending, counter: Variable): CommonError | undefined {
  if (!ending.counter) return undefined;
  if (ending.counter.kind === 'fault') return 'syntax';
  return variableNamed(basic, ending.counter.name) === counter ? undefined : 'nextWithoutFor';
}

function compileFor(compiler: Compiler<GwBasic>, node: ForLoop): void {
  if (node.counter.kind === 'fault') return compiler.emitFault(node.counter);
  const { basic, following } = compiler;
  const counter = variableNamed(basic, node.counter.name);
  const { type } = compiler.target(node.counter);
  if (type !== INTEGER && type !== SINGLE) return compiler.emitError('typeMismatch');
  const start = compiler.keep(compiler.valueAs(node.start, type));
  const limit = compiler.keep(compiler.valueAs(node.limit, type));
  const step = node.step ? compiler.keep(compiler.valueAs(node.step, type)) : 1;
  if (compiler.fault) return;
  const endings = lookAhead(compiler, 'FOR', 'NEXT');
  if (!endings) return compiler.emitError(FOR_WITHOUT_NEXT);
  const [own, ...outer] = endings;
  const mistake = mistakeAt(basic, own, counter);
  if (mistake) return compiler.emit(js`throw ${new ErrorElsewhere(mistake, own.statement)};`);
  const loop = pure`{ kind: 'FOR', place: ${following}, bytes: ${FOR_BYTES}, end: ${own.end},
    counter: ${counter}, limit: ${limit}, step: ${step} }`;
  const skip = [...outer.map((each) => compileStep(compiler, each)), compiler.jump(basic.places.after(own.statement))];
  compiler.perform(basic.variables.locateScalar(counter).write(start));
  compiler.emit(pure`if (!${openLoop}(${basic.stack}, ${start}, ${loop})) { ${lines(skip)} }`);
}

export const loopKeywords: Keyword<GwBasic>[] = [
  define.irregularStatement({ ...FOR, compile: compileFor }),
  define.irregularStatement({
    ...NEXT,
    compile(compiler) {
      const endings = endingsOf(compiler.basic, compiler.place);
      compiler.spend(costOfRound(compiler.basic, endings[0]));
      for (const ending of endings) compiler.emit(compileStep(compiler, ending));
    },
  }),
  define.irregularStatement({
    ...WHILE,
    compile(compiler, condition) {
      const { stack, places } = compiler.basic;
      const end = lookAhead(compiler, 'WHILE', 'WEND')?.[0].end;
      if (!end) return compiler.emitError(WHILE_WITHOUT_WEND);
      const loop: Loop = { kind: 'WHILE', place: compiler.place, bytes: WHILE_BYTES, end };
      // A WEND that has more after it is a fault even on the way out.
      const isFaulty = places.statementAt(end)?.operands.length !== 0;
      const skip = pure`${leave}(${stack}, ${end}); ${compiler.jump(isFaulty ? end : places.after(end))}`;
      compiler.emit(pure`if (!(${compiler.condition(condition)})) { ${skip} }`);
      compiler.emit(pure`if (!${unwindTo}(${stack}, ${end})) ${pure.method(stack, 'push', loop)};`);
    },
  }),
  define.irregularStatement({
    ...WEND,
    compile(compiler) {
      const loop = pure`${unwindTo}(${compiler.basic.stack}, ${compiler.place})`;
      compiler.emit(compiler.jump(js.field(js<Loop>`(${loop} ?? ${failing(WEND_WITHOUT_WHILE)})`, 'place')));
    },
  }),
];
