/** The code for `+`, `-`, `*`, `/` and `^`. Each gives a running result, which is rounded only if it is stored. */
import type { Clock } from '#base/clock.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { interrupting, Js, pure } from '#engine/compile/js.ts';
import type { Code } from '#engine/compile/values.ts';
import { power } from '#numbers/oric-functions.ts';
import { add, divide, isWhole, multiply, round } from '#numbers/oric-real.ts';
import type { OricBasic } from './basic.ts';
import { storedProductOf, storedSumOf } from './open-code.ts';
import { RUNNING } from './types.ts';

/** Code for a running result, which knows a quicker way to the same result rounded. */
class Roundable extends Js {
  constructor(
    running: Js,
    readonly rounded: () => Js,
  ) {
    super(['', ''], [running], 'pure');
  }
}

export const rounded = (running: Js): Js =>
  running instanceof Roundable ? running.rounded() : pure`${round}(${running})`;

/** Multiplying by a fraction took longer than by a whole number. */
function timed(clock: Clock, surcharge: number, multiplier: number): number {
  if (!isWhole(multiplier)) clock.spend(surcharge);
  return multiplier;
}

function product(compiler: Compiler<OricBasic>, left: Js, right: Code): Js {
  const { clock, timing, version } = compiler.basic;
  const { multiplyCosts } = version;
  const surcharge = timing.priceOf(multiplyCosts.fraction - multiplyCosts.whole);
  const multiplier = compiler.openCode(
    [right.js],
    (value) => interrupting`${timed}(${clock}, ${surcharge}, ${value})`,
    (value) => pure`(${value} | 0) === ${value} || ${interrupting.method(clock, 'spend', surcharge)}, ${value}`,
  );
  return new Roundable(pure`${multiply}(${left}, ${multiplier})`, () => storedProductOf(compiler, left, multiplier));
}

function sum(compiler: Compiler, left: Js, right: Code): Js {
  const running = pure`${add}(${left}, ${right.js})`;
  return right.type === RUNNING ? running : new Roundable(running, () => storedSumOf(compiler, left, right.js));
}

/** Undefined for any other operator. @param left A stored real. */
export function arithmetic(compiler: Compiler<OricBasic>, operator: string, left: Js, right: Code): Js | undefined {
  switch (operator) {
    case '+':
      return sum(compiler, left, right);
    case '-':
      return sum(compiler, left, { ...right, js: pure`0 - ${right.js}` });
    case '*':
      return product(compiler, left, right);
    case '/':
      return pure`${divide}(${left}, ${right.js})`;
    case '^':
      return pure`${power}(${left}, ${right.js}, ${compiler.basic.version.losesNudge})`;
    default:
      return undefined;
  }
}
