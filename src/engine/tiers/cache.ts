import { fail } from '#base/errors.ts';
import { OPAQUE } from '#base/snapshot.ts';
import type { Interpreter } from '../interpreter.ts';
import type { Place, Region } from '../program/places.ts';
import type { Part } from '../runtime/part.ts';
import type { Executor } from '../runtime/scheduler.ts';
import { BaselineBuilder } from './baseline.ts';
import { OptimisedBuilder } from './optimised.ts';
import { Profile } from './profile.ts';

/** Compiles statements when they are first reached, optimises those that prove hot, and runs them. */
export class CodeCache implements Part, Executor {
  readonly [OPAQUE] = true;
  /** How many jumps to a place make it hot. */
  hotAfter = 400;
  private withBaseline: Place[] = [];
  private withOptimised: Place[] = [];
  private profile: Profile;

  constructor(private readonly basic: Interpreter) {
    this.profile = new Profile(basic.places);
  }

  run(): void {
    const { runtime, clock } = this.basic;
    const { countdown } = clock;
    for (let place = runtime.place; ;) {
      const { optimised } = place;
      const margin = optimised?.margin ?? 0;
      const isOptimised = optimised !== undefined && countdown[0] > margin;
      const next = isOptimised ? optimised.run(place.optimisedLabel) : this.baselineAt(place).run(place.baselineLabel);
      if (!next) return;
      // The last moments of a slice run in baseline code however hot they are, so they are left out of the profile.
      if (countdown[0] > margin && !(isOptimised && next.optimised)) {
        if (!isOptimised) this.profile.noteRun(place, runtime.place);
        this.profile.noteJump(runtime.place, next);
        if (!next.optimised && ++next.heat >= this.hotAfter) this.optimise(next);
      }
      place = next;
    }
  }

  invalidateCode(): void {
    this.deoptimise();
    for (const place of this.withBaseline) place.baseline = undefined;
    this.withBaseline = [];
    this.profile = new Profile(this.basic.places);
  }

  private deoptimise(): void {
    for (const place of [...this.withOptimised, ...this.withBaseline]) [place.optimised, place.heat] = [undefined, 0];
    this.withOptimised = [];
    this.basic.clock.interrupt();
  }

  private baselineAt(place: Place): Region {
    if (!place.baseline) {
      const builder = new BaselineBuilder(this.basic);
      const region = builder.build(this.basic.places.startOfStatement(place));
      for (const [each, label] of builder.labels) [each.baseline, each.baselineLabel] = [region, label];
      this.withBaseline.push(...builder.labels.keys());
    }
    // Only a statement that was rewritten while it waited can lack the step that it waited at.
    return place.baseline ?? fail('syntax');
  }

  private optimise(start: Place): void {
    const trace = this.profile.traceFrom(start);
    start.heat = 0;
    if (trace.statements.length === 0) return;
    this.basic.environment.onHotCode?.();
    const builder = new OptimisedBuilder(this.basic);
    const region = this.basic.variables.speculate(
      () => builder.build(trace),
      () => this.deoptimise(),
    );
    for (const [each, label] of builder.labels) [each.optimised, each.optimisedLabel] = [region, label];
    this.withOptimised.push(...builder.labels.keys());
  }
}
