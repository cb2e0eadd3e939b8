import { fail } from '#base/errors.ts';
import { Compiler } from '../compile/compiler.ts';
import { js, lines, type Js } from '../compile/js.ts';
import { Caption, link, linkQuickly } from '../compile/link.ts';
import type { Interpreter } from '../interpreter.ts';
import type { Place, Region } from '../program/places.ts';
import { declarations, RegionBuilder } from './builder.ts';

const STATEMENTS = 30;

/** Most baseline code runs only a few times, so what starts each statement is a call, which is less to compile. */
function beginnerFor({ runtime, clock: { countdown } }: Interpreter): (at: number, price: number) => boolean {
  return function begin(at, price) {
    runtime.at = at;
    if (countdown[0] <= 0) return false;
    countdown[0] -= price;
    return true;
  };
}

/**
 * The first code for any statement. A baseline region is a straight run of statements in a `switch`. It can be entered
 * at each, looks at the clock before each, and returns at every jump, which is how the cache learns where jumps go.
 */
export class BaselineBuilder extends RegionBuilder {
  jump(place: Place | Js): Js {
    return js`return ${place};`;
  }

  resumeAt(step: Place): Js {
    return js`case ${this.addLabel(step)}: ${this.arriveAt(step.id)}`;
  }

  build(start: Place): Region {
    const { places } = this.basic;
    const begin = beginnerFor(this.basic);
    const cases: Js[] = [];
    let place = start;
    do {
      const label = this.addLabel(place);
      const { code, price } = this.compileStatement(place);
      cases.push(js`${new Caption(place)} case ${label}: if (!${begin}(${place.id}, ${price})) return; ${code}`);
      if (!places.statementAt(place)) break;
      place = places.after(place);
    } while (!place.baseline && cases.length < STATEMENTS);

    // The brackets make V8 compile the function at once, instead of parsing it twice.
    const region = js`(function baseline(label) {
      ${declarations(this.temporaries)}
      switch (label) { ${lines(cases)} }
      return ${place};
    })`;
    return { kind: 'baseline', labels: this.labels, run: linkQuickly(this.dumped('baseline', region)), margin: 0 };
  }
}

/**
 * Compiles part of the statement at a place as a JavaScript function, as for DEF FN. It can neither jump nor block.
 * @param build Gives the code that ends the function.
 * @param isFree The function takes no machine time.
 */
export function compileFunction<Basic extends Interpreter, Result>(
  basic: Basic,
  place: Place,
  parameters: Js,
  build: (compiler: Compiler<Basic>) => Js,
  isFree: boolean = false,
): Result {
  const statement = basic.places.statementAt(place) ?? fail('undefinedFunction');
  const compiler = new Compiler(basic, place, statement, new BaselineBuilder(basic));
  const ending = build(compiler);
  const { code, price, temporaries, steps } = compiler.result;
  if (steps > 0) fail('illegalQuantity');
  const charge = compiler.charge(isFree ? 0 : price);
  return link<Result>(js`(${parameters}) => { ${declarations(temporaries)} ${charge} ${code} ${ending} }`);
}
