import { Compiler, type Surroundings } from '../compiler.ts';
import { BasicError, fail } from '../errors.ts';
import type { Interpreter } from '../interpreter.ts';
import { js, lines, type Js } from '../js.ts';
import type { Place } from '../places.ts';

export interface CompiledStatement {
  readonly code: Js;
  /** The cycles that it always takes. The code does not charge them. */
  readonly price: number;
}

export function declarations(temporaries: number): Js {
  return lines(Array.from({ length: temporaries }, (_, index) => js`let t${index};`));
}

/** What both kinds of region share: a `switch` function with a `case` for each way in. */
export abstract class RegionBuilder implements Surroundings {
  readonly labels = new Map<Place, number>();
  protected temporaries = 0;

  constructor(protected readonly basic: Interpreter) {}

  abstract jump(place: Place | Js): Js;

  abstract resumeAt(step: Place): Js;

  charge(cycles: number | Js): Js {
    return cycles === 0 ? js`` : js`${this.basic.clock.countdown}[0] -= ${cycles};`;
  }

  protected addLabel(place: Place): number {
    const label = this.labels.get(place) ?? this.labels.size;
    this.labels.set(place, label);
    return label;
  }

  protected compileStatement(place: Place): CompiledStatement {
    const { basic } = this;
    const statement = basic.places.statementAt(place);
    if (!statement) return { code: js`${basic}.reachEnd(); return;`, price: 0 };
    let compiler = new Compiler(basic, place, statement, this);
    try {
      compiler.compileStatement();
      if (compiler.steps > 0) {
        compiler = new Compiler(basic, place, statement, this, compiler);
        compiler.compileStatement();
      }
    } catch (problem) {
      // An error found while compiling belongs to the moment when the statement is reached.
      if (problem instanceof BasicError) return { code: js`${fail}(${problem.reason});`, price: 0 };
      throw problem;
    }
    this.temporaries = Math.max(this.temporaries, compiler.temporaries);
    return { code: lines(compiler.code), price: basic.priceOf(compiler.cost) };
  }
}
