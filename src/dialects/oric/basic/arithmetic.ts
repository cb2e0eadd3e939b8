/** The code for `+`, `-`, `*`, `/` and `^`. Each gives a running result, which is rounded only if it is stored. */
import type { Clock } from '#base/clock.ts';
import { interrupting, Js, pure } from '#engine/compile/js.ts';
import type { Code } from '#engine/compile/values.ts';
import { power } from '#numbers/oric-functions.ts';
import { add, divide, isWhole, multiply, round, subtract } from '#numbers/oric-real.ts';
import { storedDifference, storedProduct, storedSum } from '#numbers/oric-stored.ts';
import type { OricBasic } from './basic.ts';
import { RUNNING } from './types.ts';

/** Code for a running result, which knows a quicker way to the same result rounded. */
class Roundable extends Js {
  constructor(
    running: Js,
    readonly rounded: Js,
  ) {
    super(['', ''], [running], 'pure');
  }
}

export const rounded = (running: Js): Js =>
  running instanceof Roundable ? running.rounded : pure`${round}(${running})`;

/** Multiplying by a fraction took longer than by a whole number. */
function timed(clock: Clock, surcharge: number, multiplier: number): number {
  if (!isWhole(multiplier)) clock.spend(surcharge);
  return multiplier;
}

function product({ clock, timing, version: { multiplyCosts } }: OricBasic, left: Js, right: Code): Js {
  const surcharge = timing.priceOf(multiplyCosts.fraction - multiplyCosts.whole);
  const multiplier = interrupting`${timed}(${clock}, ${surcharge}, ${right.js})`;
  return new Roundable(pure`${multiply}(${left}, ${multiplier})`, pure`${storedProduct}(${left}, ${multiplier})`);
}

function sum(operation: typeof add, storedOperation: typeof add, left: Js, right: Code): Js {
  const running = pure`${operation}(${left}, ${right.js})`;
  return right.type === RUNNING ? running : new Roundable(running, pure`${storedOperation}(${left}, ${right.js})`);
}

/** Undefined for any other operator. @param left A stored real. */
export function arithmetic(basic: OricBasic, operator: string, left: Js, right: Code): Js | undefined {
  switch (operator) {
    case '+':
      return sum(add, storedSum, left, right);
    case '-':
      return sum(subtract, storedDifference, left, right);
    case '*':
      return product(basic, left, right);
    case '/':
      return pure`${divide}(${left}, ${right.js})`;
    case '^':
      return pure`${power}(${left}, ${right.js}, ${basic.version.losesNudge})`;
    default:
      return undefined;
  }
}
