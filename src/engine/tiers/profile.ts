import type { Place, Places } from '../program/places.ts';

/** V8 does not optimise a function of over 60 KB of bytecode, and takes long over one near that. */
export const MOST_STATEMENTS = 150;
const NEAREST_STATEMENTS = 30;

/** The statements that go into one optimised region. */
export interface Trace {
  /** In the order of the text. */
  readonly statements: Place[];
  /** Those that control reaches soonest from the hot place, which are likely to be its loop. */
  readonly nearest: ReadonlySet<Place>;
  readonly entryPoints: Set<Place>;
  /** Where each statement has been seen to jump. */
  readonly targets: ReadonlyMap<Place, ReadonlySet<Place>>;
}

/** Which statements have run, and where their jumps went. */
export class Profile {
  private readonly ran = new Set<Place>();
  private readonly targets = new Map<Place, Set<Place>>();

  constructor(private readonly places: Places) {}

  /** Control came in at `first` and fell through to `last`. */
  noteRun(first: Place, last: Place): void {
    const { places, ran } = this;
    const [start, end] = [places.startOfStatement(first), places.startOfStatement(last)];
    if (ran.has(start) && ran.has(end)) return;
    for (const [place] of places.from(start)) {
      ran.add(place);
      if (place.line > end.line || (place.line === end.line && place.offset >= end.offset)) return;
    }
  }

  noteJump(from: Place, to: Place): void {
    const start = this.places.startOfStatement(from);
    this.targets.set(start, (this.targets.get(start) ?? new Set<Place>()).add(to));
  }

  /** The statements that control has been seen to reach from a place, the nearest first. */
  traceFrom(start: Place, most: number): Trace {
    const { places, targets } = this;
    const entryPoints = new Set([start]);
    const found = new Set<Place>();
    for (const entryPoint of entryPoints) {
      let place = places.startOfStatement(entryPoint);
      for (; this.ran.has(place) && !found.has(place) && found.size < most; place = places.after(place)) {
        found.add(place);
        for (const target of targets.get(place) ?? []) entryPoints.add(target);
      }
    }
    const statements = [...found].sort((a, b) => a.line - b.line || a.offset - b.offset);
    return { statements, nearest: new Set([...found].slice(0, NEAREST_STATEMENTS)), entryPoints, targets };
  }
}
