/**
 * Code for statements that run often, wherever they lie. Looking at the clock before each
 * statement took two thirds of the time in a tight loop, so this code looks only when it goes
 * back, and runs only while there is time for all of it. Careful code does the rest of the slice,
 * so both stop at the same statement.
 */
import { BasicArray } from '../basic-array.ts';
import { Deferred, js, Js, lines, link, LOCAL_ARRAYS } from '../js.ts';
import { Place, type Region } from '../places.ts';
import { Stack } from '../stack.ts';
import { Variables } from '../variables.ts';
import { declarations, RegionBuilder } from './builder.ts';
import type { Neighbourhood } from './profile.ts';

/** The parts of an interpreter that know nothing of time. So do plain objects, functions and all that `ignoresTime`. */
const BANKS = [Array, Int16Array, Uint16Array, Int32Array, Float32Array, Float64Array, DataView];
const INERT_CLASSES = [...BANKS, Place, Stack, Variables, BasicArray];

/** Whether code can neither see the clock nor ask where it is: it is given no part of the machine. */
function isInert(value: unknown): boolean {
  if (value instanceof Js) return value.values.every(isInert);
  if (typeof value !== 'object' || value === null || value instanceof Deferred || 'ignoresTime' in value) return true;
  return Object.getPrototypeOf(value) === Object.prototype || INERT_CLASSES.some((type) => value instanceof type);
}

const spend = (cycles: number | Js): Js => (cycles === 0 ? js`` : js`spent = spent + ${cycles} | 0;`);

/** It only assigns, since V8 discards optimised code on meeting an operation that had never run. */
const leave = (place: Place | Js, owed: number): Js => js`{ next = ${place}; owed = ${owed}; break dispatch; }`;

/** A jump that is worked out, such as RETURN, first tries so many of the places that it has gone to before. */
const MOST_GUESSES = 4;

/** What is known of a statement once it has been compiled. */
interface Entry {
  isInert: boolean;
  /** It can be entered part way, so it must be paid for at its start. */
  hasSteps?: boolean;
  /** The cycles that it and the statements before it have taken, and that are not yet charged. */
  owed: number;
  readonly guesses: readonly Place[];
}

/** Inert code adds its cycles to a variable, `spent`, which goes to the clock before anything can look there. */
export class HotBuilder extends RegionBuilder {
  private readonly entries = new Map<Place, Entry>();
  private readonly region: Region = { run: () => undefined, margin: 0 };
  private current: Entry = { isInert: true, owed: 0, guesses: [] };

  override charge(cycles: number | Js): Js {
    const entry = this.current;
    if (cycles instanceof Js) entry.isInert = false;
    else this.region.margin += cycles;
    return js`${new Deferred(() => (entry.isInert ? spend(cycles) : super.charge(cycles)))}`;
  }

  jump(place: Place | Js): Js {
    const from = this.current;
    const nextLabel = this.labels.size;
    const goTo = (target: Place): Js => js`{ ${new Deferred(() => this.goTo(target, from, nextLabel))} }`;
    if (place instanceof Place) return goTo(place);
    const guesses = from.guesses.map((guess) => js`if (next === ${guess}) ${goTo(guess)}`);
    return js`{ next = ${place}; ${lines(guesses)} ${new Deferred(() => leave(js`next`, from.owed))} }`;
  }

  resumeAt(step: Place): Js {
    const entry = this.current;
    entry.hasSteps = true;
    this.entries.set(step, entry);
    const arrive = new Deferred(() => (entry.isInert ? js`` : js`${this.settle(0)} ${this.basic}.at = ${step.id};`));
    return js`${this.wayIn(step)} at = ${step.id}; ${arrive}`;
  }

  build(neighbourhood: Neighbourhood): Region {
    const { basic, region } = this;
    const code = neighbourhood.statements.map((_, index) => this.compileEntry(neighbourhood, index));
    // Each label's code follows a block of its own, so a jump forward is a `break`, and needs no `switch`.
    const labels = [...this.labels.values()];
    const blocks = labels.map((label) => js`to${label}: {`).reverse();
    const cases = labels.map((label) => js`case ${label}: break to${label};`);
    region.run = link<Region['run']>(js`function hot(way) {
      ${LOCAL_ARRAYS}
      let label = way | 0, at = 0, spent = 0, owed = 0, next;
      ${declarations(this.temporaries)}
      try {
        choose: for (;;) {
          dispatch: { ${lines(blocks)} switch (label) { ${lines(cases)} } for (;;) { ${lines(code)} break; } }
          ${this.settle(js`owed`)}
          if (next.hot !== ${region} || ${this.isShortOfTime}) { ${basic}.at = at; return next; }
          label = next.hotLabel | 0;
        }
      } catch (problem) {
        ${(at: number, spent: number) => this.catchUp(basic.places.all[at], spent)}(at, spent);
        throw problem;
      }
    }`);
    return region;
  }

  private get isShortOfTime(): Js {
    return js`(${this.basic.clock.countdown}[0] - spent | 0) <= ${new Deferred(() => js`${this.region.margin}`)}`;
  }

  private settle(owed: number | Js): Js {
    return js`${super.charge(js`spent + ${owed} | 0`)} spent = 0;`;
  }

  private compileEntry({ statements, waysIn, targets }: Neighbourhood, index: number): Js {
    const { basic } = this;
    const place = statements[index];
    const isWayIn = waysIn.has(place);
    const owedBefore = this.current.owed;
    const start = isWayIn ? js`${spend(owedBefore)} ${this.wayIn(place)}` : js``;
    const entry: Entry = { isInert: true, owed: 0, guesses: [...(targets.get(place) ?? [])].slice(0, MOST_GUESSES) };
    this.current = entry;
    this.entries.set(place, entry);
    const { code, price } = this.compileStatement(place);
    this.region.margin += price;
    entry.isInert &&= isInert(code);
    const owed = (isWayIn ? 0 : owedBefore) + price;
    if (entry.isInert && !entry.hasSteps) entry.owed = owed;

    const following = basic.places.after(place);
    const body = entry.isInert
      ? js`${spend(owed - entry.owed)} ${code}`
      : js`${this.settle(owed)} ${basic}.at = ${place.id}; ${code} if (${this.isShortOfTime}) ${leave(following, 0)}`;
    const runsOn = following === statements.at(index + 1);
    const end = runsOn ? js`` : this.jump(following);
    if (!runsOn) this.current = { ...entry, owed: 0 };
    return js`${start} at = ${place.id}; ${body} ${end}`;
  }

  /** Gives a place the next label. The stretch of code up to the label after it is a loop, in case it comes back here. */
  private wayIn(place: Place): Js {
    this.addLabel(place);
    return js`break; } } for (;;) {`;
  }

  /** @param nextLabel The first label after the jump. */
  private goTo(place: Place, from: Entry, nextLabel: number): Js {
    const label = this.labels.get(place);
    if (label === undefined) return leave(place, from.owed);
    const isBack = label < nextLabel;
    const look = isBack || !from.isInert ? js`if (${this.isShortOfTime}) ${leave(place, 0)}` : js``;
    const back = label === nextLabel - 1 ? js`continue;` : js`label = ${label}; continue choose;`;
    return js`${spend(from.owed)} ${look} ${isBack ? back : js`break to${label};`}`;
  }

  /** After an error in an inert statement, does what careful code would have done before it. */
  private catchUp(place: Place, spent: number): void {
    const entry = this.entries.get(place);
    if (!entry?.isInert) return;
    this.basic.at = place.id;
    this.basic.clock.cycles += spent + entry.owed;
  }
}
