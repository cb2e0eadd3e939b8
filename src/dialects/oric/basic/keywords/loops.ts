/** FOR and REPEAT. Nothing pairs them in the text: each finds its partner on the stack. */
import { fail } from '#base/errors.ts';
import { popGosub } from '#dialects/microsoft/jumps.ts';
import { FOR, NEXT } from '#dialects/microsoft/loops.ts';
import { js, pure } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import type { Place } from '#engine/program/places.ts';
import type { Frame, Stack } from '#engine/runtime/stack.ts';
import { nothing } from '#grammar/common.ts';
import { expression } from '#grammar/expressions.ts';
import { storedSum } from '#numbers/oric-stored.ts';
import { define, type OricBasic } from '../basic.ts';
import { afterColon } from '../conventions.ts';
import { COSTS } from '../costs.ts';
import { BAD_UNTIL } from '../errors.ts';
import { INTEGER, REAL, typedName } from '../types.ts';

const FOR_BYTES = 18;
/** The free bytes that the ROM checks for before it pushes a loop, which are fewer than the loop takes. */
const FOR_ROOM = 7;
const REPEAT_BYTES = 7;
const ANY_COUNTER = -1;

class ForFrame implements Frame {
  readonly kind = 'FOR';
  readonly bytes = FOR_BYTES;
  /** They start as NaN so that V8 stores them as floats, and need not compile a loop again when it meets a fraction. */
  readonly limit: number = NaN;
  readonly step: number = NaN;

  constructor(
    readonly place: Place,
    readonly slot: number,
    limit: number,
    step: number,
  ) {
    this.limit = limit;
    this.step = step;
  }
}

/** The search gives up at anything that is not a FOR, so a subroutine cannot see its caller's loops. */
function findLoop(stack: Stack, slot: number): number {
  for (let index = stack.depth - 1; index >= 0 && stack.at(index).kind === 'FOR'; index--) {
    if (slot === ANY_COUNTER || (stack.at(index) as ForFrame).slot === slot) return index;
  }
  return -1;
}

function openLoop(stack: Stack, slot: number, place: Place, limit: number, step: number): void {
  const abandoned = findLoop(stack, slot);
  if (abandoned >= 0) stack.cutAt(abandoned);
  stack.push(new ForFrame(place, slot, limit, step), FOR_ROOM);
}

/** Drops the loops inside the one that a NEXT closes, and gives it. */
function unwindTo(stack: Stack, slot: number): ForFrame {
  const index = findLoop(stack, slot);
  if (index < 0) fail('nextWithoutFor');
  stack.cutAt(index + 1);
  return stack.top as ForFrame;
}

/** Gives the loop's body if there is another round. */
function stepLoop(stack: Stack, reals: Float64Array, slot: number): Place | undefined {
  const top = stack.top as ForFrame;
  const loop = top.kind === 'FOR' && (slot === ANY_COUNTER || top.slot === slot) ? top : unwindTo(stack, slot);
  const { limit, step } = loop;
  const counter = slot === ANY_COUNTER ? loop.slot : slot;
  const value = (reals[counter] = storedSum(reals[counter], step));
  if (step > 0 ? value <= limit : step < 0 ? value >= limit : value !== limit) return loop.place;
  stack.pop();
  return undefined;
}

function findRepeat(stack: Stack): number {
  const index = stack.find('REPEAT', ['FOR']);
  return index < 0 ? fail(BAD_UNTIL) : index;
}

export const loopKeywords: Keyword<OricBasic>[] = [
  define.irregularStatement({
    ...FOR,
    help: 'Starts a loop that NEXT closes. It always runs at least once.',
    cost: 1300,
    compile(compiler, { counter, start, limit, step }) {
      if (counter.kind === 'fault') return compiler.emitFault(counter);
      const name = typedName(counter.name);
      const { type } = name;
      if (type === INTEGER) return compiler.emitError('syntax', counter);
      const { stack, variables } = compiler.basic;
      const location = compiler.target(counter);
      compiler.assign(location, compiler.value(start));
      compiler.perform(js`${compiler.convert({ js: location.read, type }, REAL)}`);
      const bounds = js`${compiler.valueAs(limit, REAL)}, ${step ? compiler.valueAs(step, REAL) : 1}`;
      const { slot } = variables.scalar(name);
      compiler.perform(pure`${openLoop}(${stack}, ${slot}, ${afterColon(compiler)}, ${bounds})`);
    },
  }),
  define.irregularStatement({
    ...NEXT,
    cost: 910,
    compile(compiler, named) {
      const { basic } = compiler;
      const body = compiler.temporary();
      const close = (slot: number): void =>
        compiler.emit(
          pure`if ((${body} = ${stepLoop}(${basic.stack}, ${basic.variables.reals}, ${slot}))) ${compiler.jump(body)}`,
        );
      if (named.length === 0 && !compiler.fault) close(ANY_COUNTER);
      for (const counter of named) {
        if (counter.kind === 'fault') return compiler.emitFault(counter);
        compiler.spend(COSTS.counter);
        close(basic.variables.scalar(typedName(counter.name)).slot);
      }
    },
  }),
  define.irregularStatement({
    name: 'REPEAT',
    help: 'Starts a loop that UNTIL closes.',
    example: '10 REPEAT:N=N+1:PRINT N:UNTIL N=3',
    rule: nothing,
    compile(compiler) {
      const frame: Frame = { kind: 'REPEAT', place: compiler.following, bytes: REPEAT_BYTES };
      compiler.perform(pure.method(compiler.basic.stack, 'push', frame));
    },
  }),
  define.irregularStatement({
    name: 'UNTIL',
    syntax: 'UNTIL condition',
    help: 'Goes back to the last REPEAT, unless the condition holds.',
    example: '10 REPEAT:N=N+1:PRINT N:UNTIL N=3',
    cost: 300,
    rule: expression,
    compile(compiler, condition) {
      const { stack } = compiler.basic;
      const index = compiler.keep(pure`${findRepeat}(${stack})`);
      const again = js`${pure.method(stack, 'cutAt', js`${index} + 1`)}; ${compiler.jump(pure.field(pure.field(stack, 'top'), 'place'))}`;
      compiler.emit(js`if (${compiler.condition(condition)}) ${pure.method(stack, 'cutAt', index)}; else { ${again} }`);
    },
  }),
  define.statement({
    name: 'PULL',
    help: 'Forgets the last REPEAT, for a program that jumps out of the loop.',
    example: '10 REPEAT:N=N+1:IF N=3 THEN PULL:GOTO 30\n20 UNTIL FALSE\n30 PRINT N',
    run: ({ stack }) => stack.cutAt(findRepeat(stack)),
  }),
  define.statement({
    name: 'POP',
    help: 'Forgets the last GOSUB, so that RETURN goes back to the one before it.',
    example: '10 GOSUB 20:PRINT "BACK":END\n20 GOSUB 30:PRINT "NEVER"\n30 POP:RETURN',
    cost: 100,
    checksEndFirst: true,
    run: ({ stack }) => void popGosub(stack, ['FOR']),
  }),
];
