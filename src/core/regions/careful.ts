import { js, lines, link, type Js } from '../js.ts';
import type { Place, Region } from '../places.ts';
import { declarations, RegionBuilder } from './builder.ts';

const STATEMENTS = 30;

/**
 * The first code for any statement: a straight run of them, which can be entered at each, looks
 * at the clock before each, and leaves at every jump.
 */
export class CarefulBuilder extends RegionBuilder {
  jump(place: Place | Js): Js {
    return js`return ${place};`;
  }

  resumeAt(step: Place): Js {
    return js`case ${this.addLabel(step)}: ${this.basic}.at = ${step.id};`;
  }

  build(start: Place): Region {
    const { basic } = this;
    const { clock, places } = basic;
    const cases: Js[] = [];
    let place = start;
    do {
      const label = this.addLabel(place);
      const { code, price } = this.compileStatement(place);
      cases.push(js`case ${label}: ${basic}.at = ${place.id}; if (${clock.countdown}[0] <= 0) return;
        ${this.charge(price)} ${code}`);
      if (!places.statementAt(place)) break;
      place = places.after(place);
    } while (!place.careful && cases.length < STATEMENTS);
    // The brackets make V8 compile the function at once, instead of reading it twice.
    const run = link<Region['run']>(js`(function careful(label) {
      ${declarations(this.temporaries)}
      switch (label) { ${lines(cases)} }
      return ${place};
    })`);
    return { run, margin: 0 };
  }
}
