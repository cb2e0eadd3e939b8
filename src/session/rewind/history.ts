import { OPAQUE } from '#base/snapshot.ts';

/** A list that grows at one end and is forgotten at the other. An entry keeps its position, counted from the first ever. */
export class History<Entry> {
  readonly [OPAQUE] = true;
  /** How many entries lie before the moment that the machine is at. */
  position = 0;
  private entries: Entry[] = [];
  private start = 0;

  /** The position after the last entry. */
  get end(): number {
    return this.start + this.entries.length;
  }

  /** In a replay the entry is there already, so this only moves past it. */
  add(entry: Entry): void {
    if (this.position++ === this.end) this.entries.push(entry);
  }

  at(position: number): Entry | undefined {
    return this.entries.at(position - this.start);
  }

  /** The position after the last entry that passes a test. */
  endOf(passes: (entry: Entry) => boolean): number {
    return this.start + this.entries.findLastIndex(passes) + 1;
  }

  /** Removes and gives the entries from `position` on. */
  cut(): Entry[] {
    return this.entries.splice(this.position - this.start);
  }

  /** Removes and gives the entries before a position. */
  forget(position: number): Entry[] {
    const forgotten = this.entries.splice(0, position - this.start);
    this.start += forgotten.length;
    return forgotten;
  }
}
