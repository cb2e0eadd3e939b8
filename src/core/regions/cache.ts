import { Compiler } from '../compiler.ts';
import { fail } from '../errors.ts';
import type { Interpreter } from '../interpreter.ts';
import { js, lines, link, type Js } from '../js.ts';
import type { Place, Region } from '../places.ts';
import { declarations } from './builder.ts';
import { CarefulBuilder } from './careful.ts';
import { HotBuilder } from './hot.ts';
import { Profile } from './profile.ts';

/** Compiles statements when they are first reached, again when they prove hot, and runs them. */
export class CodeCache {
  /** How many jumps to a place make it hot. */
  hotAfter = 400;
  private compiled: Place[] = [];
  private heated: Place[] = [];
  private profile: Profile;

  constructor(private readonly basic: Interpreter) {
    this.profile = new Profile(basic.places);
  }

  /** Runs until the clock is due or a keyword blocks. */
  run(): void {
    const { basic } = this;
    const { countdown } = basic.clock;
    for (let place = basic.place; ;) {
      const { hot } = place;
      const margin = hot?.margin ?? 0;
      const isHot = hot !== undefined && countdown[0] > margin;
      const next = isHot ? hot.run(place.hotLabel) : this.carefulAt(place).run(place.carefulLabel);
      if (!next) return;
      if (countdown[0] > margin && !(isHot && next.hot)) {
        if (!isHot) this.profile.noteRun(place, basic.place);
        this.profile.noteJump(basic.place, next);
        if (!next.hot && ++next.heat >= this.hotAfter) this.compileHot(next);
      }
      place = next;
    }
  }

  /**
   * Compiles part of the statement at a place as a function, for DEF FN. It can neither jump nor block.
   * @param build Gives the code that ends the function.
   */
  compileFunction<Result>(place: Place, parameters: Js, build: (compiler: Compiler) => Js): Result {
    const { basic } = this;
    const statement = basic.places.statementAt(place) ?? fail('undefinedFunction');
    const compiler = new Compiler(basic, place, statement, new CarefulBuilder(basic));
    const ending = build(compiler);
    if (compiler.steps > 0) fail('illegalQuantity');
    return link<Result>(js`(${parameters}) => {
      ${declarations(compiler.temporaries)}
      ${compiler.charge(basic.priceOf(compiler.cost))}
      ${lines(compiler.code)}
      ${ending}
    }`);
  }

  /** Throws all code away. It is safe at any time: running code leaves before its next statement. */
  flush(): void {
    for (const place of this.compiled) place.careful = undefined;
    this.compiled = [];
    this.profile = new Profile(this.basic.places);
    this.flushHot();
  }

  /** Hot code takes for granted that the variables and arrays which it found will stay. */
  flushHot(): void {
    for (const place of [...this.heated, ...this.compiled]) [place.hot, place.heat] = [undefined, 0];
    this.heated = [];
    this.basic.clock.interrupt();
  }

  private carefulAt(place: Place): Region {
    if (!place.careful) {
      const builder = new CarefulBuilder(this.basic);
      const region = builder.build(this.basic.places.startOfStatement(place));
      for (const [each, label] of builder.labels) [each.careful, each.carefulLabel] = [region, label];
      this.compiled.push(...builder.labels.keys());
    }
    // Only a statement that was rewritten while it waited can lack the step that it waited at.
    return place.careful ?? fail('syntax');
  }

  private compileHot(start: Place): void {
    const neighbourhood = this.profile.around(start);
    start.heat = 0;
    if (neighbourhood.statements.length === 0) return;
    this.basic.environment.onHotCode?.();
    const builder = new HotBuilder(this.basic);
    const region = this.basic.variables.asTheyStand(
      () => builder.build(neighbourhood),
      () => this.flushHot(),
    );
    for (const [each, label] of builder.labels) [each.hot, each.hotLabel] = [region, label];
    this.heated.push(...builder.labels.keys());
  }
}
