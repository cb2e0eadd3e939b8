import type { Place, Places } from '../program/places.ts';

/** V8 does not optimise a function of over 60 KB of bytecode, and takes long over one near that. */
export const MOST_STATEMENTS = 150;
const NEAREST_STATEMENTS = 30;

/** The statements that go into one optimised region. */
export interface Trace {
  /** Each comes before those that it leads to, except where a loop closes. So few of their jumps go backwards. */
  readonly statements: Place[];
  /** Those that control reaches soonest from the hot place, which are likely to be its loop. */
  readonly nearest: ReadonlySet<Place>;
  readonly entryPoints: Set<Place>;
  /** Where each statement has been seen to jump. */
  readonly targets: ReadonlyMap<Place, ReadonlySet<Place>>;
}

/** Which statements have run, and where control went from them. */
export class Profile {
  /** The statements that have gone into a trace. */
  private readonly traced = new Set<Place>();
  private readonly fellThrough = new Set<Place>();
  private readonly targets = new Map<Place, Set<Place>>();
  /** For the last statement of each run, the earliest that has fallen through to it. */
  private readonly longestRuns = new Map<Place, Place>();

  constructor(private readonly places: Places) {}

  /** Control came in at `first` and fell through to `last`. */
  noteRun(first: Place, last: Place): void {
    const { places, longestRuns } = this;
    const [start, end] = [places.startOfStatement(first), places.startOfStatement(last)];
    const earliest = longestRuns.get(end);
    if (earliest && !start.isBefore(earliest)) return;
    longestRuns.set(end, start);
    for (const [place] of places.from(start)) {
      if (!place.isBefore(end)) return;
      this.fellThrough.add(place);
    }
  }

  noteJump(from: Place, to: Place): void {
    const start = this.places.startOfStatement(from);
    this.targets.set(start, (this.targets.get(start) ?? new Set<Place>()).add(to));
  }

  /**
   * The statements that control has been seen to reach from a place: the nearest, if there are too many.
   *
   * A first trace stops where an optimised region begins, since V8 may have warmed to that already. A trace from such a
   * region merges it with its neighbours. It stops at code that has never been hot, which V8 would deoptimise at.
   */
  traceFrom(start: Place, most: number): Trace {
    const { places, targets, traced } = this;
    const stopsAt = (place: Place): boolean =>
      start.optimised ? !traced.has(places.startOfStatement(place)) : place.optimised !== undefined;
    const entryPoints = new Set([start]);
    const found = new Set<Place>();
    for (const entryPoint of entryPoints) {
      let place = places.startOfStatement(entryPoint);
      for (; this.hasRun(place) && !found.has(place) && found.size < most; place = places.after(place)) {
        found.add(place);
        for (const target of targets.get(place) ?? []) if (!stopsAt(target)) entryPoints.add(target);
        if (!this.fellThrough.has(place) || stopsAt(places.after(place))) break;
      }
    }
    const statements = this.inReversePostorder(start, new Set(found));
    statements.forEach((place, index) => {
      traced.add(place);
      if (places.after(place) !== statements[index + 1]) entryPoints.add(places.after(place));
    });
    return { statements, nearest: new Set([...found].slice(0, NEAREST_STATEMENTS)), entryPoints, targets };
  }

  private hasRun(place: Place): boolean {
    return this.fellThrough.has(place) || this.longestRuns.has(place);
  }

  private inReversePostorder(entry: Place, unvisited: Set<Place>, order: Place[] = []): Place[] {
    const place = this.places.startOfStatement(entry);
    if (!unvisited.delete(place)) return order;
    for (const target of this.targets.get(place) ?? []) this.inReversePostorder(target, unvisited, order);
    if (this.fellThrough.has(place)) this.inReversePostorder(this.places.after(place), unvisited, order);
    order.unshift(place);
    return order;
  }
}
