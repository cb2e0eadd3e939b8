import { BasicError, outcomeOf } from '#base/errors.ts';
import { Compiler, type Compiled } from '../compile/compiler.ts';
import type { Emitter } from '../compile/emitter.ts';
import { failing, interrupting, js, lines, type Js } from '../compile/js.ts';
import type { Interpreter } from '../interpreter.ts';
import type { Place } from '../program/places.ts';
import { dump } from './dump.ts';

export function declarations(temporaries: number): Js {
  return lines(Array.from({ length: temporaries }, (_, index) => js`let t${index};`));
}

/** What the tiers share. Each builds a region: one JavaScript function, with a numbered label for each entry point. */
export abstract class RegionBuilder implements Emitter {
  protected readonly labels = new Map<Place, number>();
  protected temporaries = 0;

  constructor(protected readonly basic: Interpreter) {}

  abstract jump(place: Place | Js): Js;

  abstract resumeAt(step: Place): Js;

  charge(cycles: number | Js): Js {
    return cycles === 0 ? js`` : interrupting`${this.basic.clock.countdown}[0] -= ${cycles};`;
  }

  protected addLabel(place: Place): number {
    const label = this.labels.get(place) ?? this.labels.size;
    this.labels.set(place, label);
    return label;
  }

  /** Code that tells the runtime which statement is running. */
  protected arriveAt(id: number | Js): Js {
    return js`${js.field(this.basic.runtime, 'at')} = ${id};`;
  }

  protected dumped(tier: string, region: Js): Js {
    this.basic.environment.dumpCode?.(dump(this.basic, tier, region));
    return region;
  }

  protected compileStatement(place: Place): Pick<Compiled, 'code' | 'price'> {
    const { basic } = this;
    const statement = basic.places.statementAt(place);
    if (!statement) return { code: js`${js.method(basic.runtime, 'reachEnd')}; return;`, price: 0 };
    const pass = (firstPass?: Compiler): Compiler => {
      const compiler = new Compiler(basic, place, statement, this, firstPass);
      compiler.compileStatement();
      return compiler;
    };
    const outcome = outcomeOf(() => {
      const first = pass();
      const { result } = first;
      return result.steps > 0 ? pass(first).result : result;
    });
    // An error that is found while compiling belongs to the moment when the statement is reached.
    if (outcome instanceof BasicError) return { code: js`${failing(outcome.reason)};`, price: 0 };
    this.temporaries = Math.max(this.temporaries, outcome.temporaries);
    return outcome;
  }
}
