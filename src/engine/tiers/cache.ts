import { fail } from '#base/errors.ts';
import { OPAQUE } from '#base/snapshot.ts';
import type { Interpreter } from '../interpreter.ts';
import type { Place, Region } from '../program/places.ts';
import type { Part } from '../runtime/part.ts';
import type { Executor } from '../runtime/scheduler.ts';
import { BaselineBuilder } from './baseline.ts';
import { OptimisedBuilder } from './optimised.ts';
import { MOST_STATEMENTS, Profile } from './profile.ts';

/** Most programs that change their machine's pace go back and forth between two. */
const MOST_PACES = 4;

function install(region: Region): void {
  region.labels.forEach((label, place) => {
    place[region.kind] = region;
    if (region.kind === 'baseline') place.baselineLabel = label;
    else place.optimisedLabel = label;
  });
}

function withdraw(region: Region): void {
  for (const place of region.labels.keys()) place[region.kind] = undefined;
}

/** Compiles statements when they are first reached, optimises those that prove hot, and runs them. */
export class CodeCache implements Part, Executor {
  readonly [OPAQUE] = true;
  /** How many jumps to a place make it hot. */
  hotAfter = 2000;
  /**
   * How many jumps from one optimised region to another make it worth compiling the two as one. Each costs 40 ns, and
   * V8 takes tens of milliseconds to warm to a new region. The count grows each time, so that merging dies down.
   */
  mergeAfter = 100_000;
  private built: Region[] = [];
  /** The pace that all of that code was priced at. NaN if there is no such one. */
  private pace: number | undefined = NaN;
  /** The code for other paces. */
  private readonly shelved = new Map<number | undefined, Region[]>();
  private profile: Profile;

  constructor(private readonly basic: Interpreter) {
    this.profile = new Profile(basic.places);
  }

  run(): void {
    for (let place = this.runCompiled(this.basic.runtime.place); place; place = this.runCompiled(place)) {
      if (this.isHot(place)) this.optimise(place);
      else this.compileBaseline(place);
    }
  }

  invalidateCode(): void {
    this.deoptimise();
    this.built.forEach(withdraw);
    this.built = [];
    this.profile = new Profile(this.basic.places);
  }

  /** Keeps the code for when its pace comes back. Some games change it twice in each round. */
  paceChanged(): void {
    const { shelved, basic } = this;
    this.built.forEach(withdraw);
    if (shelved.size >= MOST_PACES) shelved.clear();
    if (this.built.length > 0 && !Number.isNaN(this.pace)) shelved.set(this.pace, this.built);
    this.pace = basic.semantics.pace;
    this.built = shelved.get(this.pace) ?? [];
    shelved.delete(this.pace);
    this.built.forEach(install);
    basic.clock.interrupt();
  }

  private isHot({ heat, optimised }: Place): boolean {
    return heat >= (optimised ? this.mergeAfter : this.hotAfter);
  }

  private deoptimise(): void {
    for (const { labels } of this.built) {
      for (const place of labels.keys()) [place.optimised, place.heat] = [undefined, 0];
    }
    this.built = this.built.filter(({ kind }) => kind === 'baseline');
    this.shelved.clear();
    this.basic.clock.interrupt();
  }

  private add(region: Region): void {
    const { pace } = this.basic.semantics;
    this.pace = this.built.length === 0 || pace === this.pace ? pace : NaN;
    this.built.push(region);
    install(region);
  }

  /**
   * Runs until the clock is due or a keyword blocks, or else gives a place that needs compiling. It compiles nothing
   * itself, because V8 would inline the compiler into this loop, and spend a third of a second on that.
   */
  private runCompiled(start: Place): Place | undefined {
    const { runtime, clock } = this.basic;
    const { countdown } = clock;
    for (let place = start; ;) {
      const { optimised, baseline } = place;
      const margin = optimised?.margin ?? 0;
      const isOptimised = optimised !== undefined && countdown[0] > margin;
      if (this.isHot(place) || (!isOptimised && !baseline)) return place;
      const next = isOptimised ? optimised.run(place.optimisedLabel) : baseline?.run(place.baselineLabel);
      if (!next) return undefined;
      // The last moments of a slice run in baseline code however hot they are, so they are left out of the profile.
      if (countdown[0] > margin) {
        if (!isOptimised) this.profile.noteRun(place, runtime.place);
        if (!isOptimised || next.heat < this.hotAfter) this.profile.noteJump(runtime.place, next);
        if (isOptimised || !next.optimised) next.heat++;
      }
      place = next;
    }
  }

  private compileBaseline(place: Place): void {
    this.add(new BaselineBuilder(this.basic).build(this.basic.places.startOfStatement(place)));
    // Only a statement that was rewritten while it waited can lack the step that it waited at.
    if (!place.baseline) fail('syntax');
  }

  private optimise(start: Place, most: number = MOST_STATEMENTS): void {
    const trace = this.profile.traceFrom(start, most);
    start.heat = 0;
    if (trace.statements.length === 0) return;
    this.basic.environment.onHotCode?.();
    const builder = new OptimisedBuilder(this.basic);
    const region = this.basic.variables.speculate(
      () => builder.build(trace),
      () => this.deoptimise(),
    );
    if (!region) return this.optimise(start, Math.floor(trace.statements.length / 2));
    if (start.optimised) this.mergeAfter *= 4;
    this.add(region);
  }
}
