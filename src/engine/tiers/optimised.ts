/**
 * Code for the statements that run often, wherever they lie in the program.
 *
 * Keeping the clock up to date took two thirds of the time in a tight loop. So this code adds up its cycles in a local
 * variable, `spent`, and hands them to the clock only before a statement that may read it. It runs only while the slice
 * has time for every statement in the region, and checks that again after anything that could change it: a jump back,
 * or a statement that is not pure. Baseline code finishes the slice, so both tiers stop at the same statement.
 */
import { Deferred, js, Js, lines, pure, type Effect } from '../compile/js.ts';
import { Caption, link, LOCAL_ARRAYS, render } from '../compile/link.ts';
import { Place, type Region } from '../program/places.ts';
import { declarations, RegionBuilder } from './builder.ts';
import { MOST_STATEMENTS, type Trace } from './profile.ts';

const addToSpent = (cycles: number): Js => (cycles === 0 ? js`` : js`spent = spent + ${cycles} | 0;`);

/**
 * An exit only assigns variables. V8 deoptimises a function at any operation that had not run before it was optimised,
 * and most exits run once. For the same reason, the code that they all lead to has no `||`.
 */
const exitTo = (place: Place | Js, owed: number): Js => pure`{ next = ${place}; owed = ${owed}; break dispatch; }`;

/** A computed jump, such as RETURN, first compares its target with so many of the places that it has gone to before. */
const MOST_GUESSES = 4;

/**
 * How many operations may be written out. Each takes 300 to 400 bytes of the 60 KB of bytecode that V8 will optimise,
 * so they get only the room that the statements leave.
 */
const roomForOpenCode = ({ statements }: Trace): number => (MOST_STATEMENTS - statements.length) / 2;

/** A character of source makes at most about a byte of that bytecode. */
const LONGEST_SOURCE = 55_000;

/** What is known of a statement once it has been compiled. */
interface Entry {
  effect: Effect;
  /** It can be entered part way, so its cost cannot be put off. */
  hasSteps?: boolean;
  /** The cycles of this statement and of those just before it, which no code has yet added to `spent`. */
  owed: number;
  readonly guesses: readonly Place[];
}

export class OptimisedBuilder extends RegionBuilder {
  private readonly entries = new Map<Place, Entry>();
  private readonly region: Region = { kind: 'optimised', labels: this.labels, run: () => undefined, margin: 0 };
  private current: Entry = { effect: 'pure', owed: 0, guesses: [] };
  private isNearest = false;
  private room = 0;

  override charge(cycles: number | Js): Js {
    if (cycles instanceof Js) return super.charge(cycles);
    const entry = this.current;
    this.region.margin += cycles;
    return js`${new Deferred(() => (entry.effect === 'machine' ? super.charge(cycles) : addToSpent(cycles)))}`;
  }

  mayOpenCode(): boolean {
    return this.isNearest && this.room-- > 0;
  }

  jump(place: Place | Js): Js {
    const from = this.current;
    const nextLabel = this.labels.size;
    const goTo = (target: Place): Js => js`{ ${new Deferred(() => this.goTo(target, from, nextLabel))} }`;
    if (place instanceof Place) return goTo(place);
    const guesses = from.guesses.map((guess) => pure`if (next === ${guess}) ${goTo(guess)}`);
    return js`{ next = ${place}; ${lines(guesses)} ${new Deferred(() => exitTo(js`next`, from.owed))} }`;
  }

  resumeAt(step: Place): Js {
    const entry = this.current;
    entry.hasSteps = true;
    this.entries.set(step, entry);
    const arrive = (): Js => (entry.effect === 'machine' ? js`${this.updateClock(0)} ${this.arriveAt(step.id)}` : js``);
    return js`${this.entryPoint(step)} at = ${step.id}; ${new Deferred(arrive)}`;
  }

  /** Undefined if the code would be too long for V8 to optimise, and the trace could be shorter. */
  build(trace: Trace): Region | undefined {
    const { basic, region } = this;
    this.room = roomForOpenCode(trace);
    const code = trace.statements.map((_, index) => this.compileEntry(trace, index));
    // Each label's code follows a block of that name, so a jump forward is a `break`, and needs no `switch`.
    const labels = [...this.labels.values()];
    const blocks = labels.map((label) => js`to${label}: {`).reverse();
    const cases = labels.map((label) => js`case ${label}: break to${label};`);
    const next = js<Place>`next`;
    const catchUp = (at: number, spent: number): void => this.catchUp(basic.places.all[at], spent);
    const source = js`function optimised(entry) {
      ${LOCAL_ARRAYS}
      let label = entry | 0, at = 0, spent = 0, owed = 0, next;
      ${declarations(this.temporaries)}
      try {
        choose: for (;;) {
          dispatch: { ${lines(blocks)} switch (label) { ${lines(cases)} } for (;;) { ${lines(code)} break; } }
          ${this.updateClock(js`owed`)}
          label = ${js.field(next, 'optimisedLabel')} | 0;
          ${this.arriveAt(js`at`)}
          if (${js.field(next, 'optimised')} !== ${region} | ${this.isShortOfTime}) return next;
        }
      } catch (problem) {
        ${catchUp}(at, spent);
        ${js.field(basic.runtime, 'caught')} = problem;
      }
    }`;
    if (trace.statements.length > 1 && render(source, () => 'k00').length > LONGEST_SOURCE) return undefined;
    region.run = link(this.dumped('optimised', source));
    return region;
  }

  private get isShortOfTime(): Js {
    return js`(${this.basic.clock.countdown}[0] - spent | 0) <= ${new Deferred(() => js`${this.region.margin}`)}`;
  }

  private updateClock(owed: number | Js): Js {
    return js`${super.charge(js`spent + ${owed} | 0`)} spent = 0;`;
  }

  private compileEntry({ statements, nearest, entryPoints, targets }: Trace, index: number): Js {
    const place = statements[index];
    const isEntryPoint = entryPoints.has(place);
    const owedBefore = this.current.owed;
    const start = isEntryPoint ? js`${addToSpent(owedBefore)} ${this.entryPoint(place)}` : js``;
    const entry: Entry = { effect: 'pure', owed: 0, guesses: [...(targets.get(place) ?? [])].slice(0, MOST_GUESSES) };
    this.current = entry;
    this.isNearest = nearest.has(place);
    this.entries.set(place, entry);

    const { code, price } = this.compileStatement(place);
    this.region.margin += price;
    entry.effect = code.effect;
    const owed = (isEntryPoint ? 0 : owedBefore) + price;
    const seesMachine = entry.effect === 'machine';
    if (!seesMachine && !entry.hasSteps) entry.owed = owed;
    const before = seesMachine
      ? js`${this.updateClock(owed)} ${this.arriveAt(place.id)}`
      : addToSpent(owed - entry.owed);
    const following = this.basic.places.after(place);
    const after = entry.effect === 'pure' ? js`` : js`if (${this.isShortOfTime}) ${exitTo(following, entry.owed)}`;
    const runsOn = following === statements.at(index + 1);
    const end = runsOn ? js`` : this.jump(following);
    if (!runsOn) this.current = { ...entry, owed: 0 };
    return js`${start} ${new Caption(place)} at = ${place.id}; ${before} ${code} ${after} ${end}`;
  }

  /** Gives a place the next label. The code up to the label after it is a loop, in case it jumps back here. */
  private entryPoint(place: Place): Js {
    this.addLabel(place);
    return js`break; } } for (;;) {`;
  }

  /** @param nextLabel The first label after the jump. */
  private goTo(place: Place, from: Entry, nextLabel: number): Js {
    const label = this.labels.get(place);
    if (label === undefined) return exitTo(place, from.owed);
    const isBack = label < nextLabel;
    const check = isBack || from.effect !== 'pure' ? js`if (${this.isShortOfTime}) ${exitTo(place, 0)}` : js``;
    const back = label === nextLabel - 1 ? js`continue;` : js`label = ${label}; continue choose;`;
    return js`${addToSpent(from.owed)} ${check} ${isBack ? back : js`break to${label};`}`;
  }

  /** An error has come while the runtime and the clock were out of date. Leaves them as baseline code would have. */
  private catchUp(place: Place, spent: number): void {
    const entry = this.entries.get(place);
    if (!entry || entry.effect === 'machine') return;
    this.basic.runtime.at = place.id;
    this.basic.clock.cycles += spent + entry.owed;
  }
}
