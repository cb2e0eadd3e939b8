import { fail } from '../../core/errors.ts';
import type { Bytes } from '../../core/line-store.ts';
import type { Place, Places } from '../../core/places.ts';

/** One value in a DATA statement, or in a reply to INPUT. */
export interface Item {
  /** Without its quotes or leading spaces. */
  readonly text: Bytes;
  readonly isQuoted: boolean;
  /** Something follows its closing quote. */
  readonly isMalformed: boolean;
}

export function splitItems(text: Bytes): Item[] {
  return Array.from(`,${text}`.matchAll(/,[ \t]*(?:"([^"]*)"?)?([^,]*)/g), (match) => {
    const quoted = match.at(1);
    const isQuoted = quoted !== undefined;
    return { text: quoted ?? match[2], isQuoted, isMalformed: isQuoted && match[2].trim() !== '' };
  });
}

/** READ's pointer into the program. */
export class DataReader {
  /** The DATA statement being read. Errors in an item are reported there. */
  place: Place | undefined = undefined;
  private searchFrom: Place | undefined = undefined;
  private items: Item[] = [];
  private used = 0;

  /** @param isHidden Whether the search for DATA passes over a statement. */
  constructor(
    private readonly places: Places,
    private readonly isHidden?: (place: Place) => boolean,
  ) {}

  restore(from?: Place): void {
    this.searchFrom = from;
    this.items = [];
    this.used = 0;
  }

  next(): Item {
    if (this.used === this.items.length) this.findData();
    return this.items[this.used++];
  }

  /** The last item would not do, so the next READ meets it again. */
  putBack(): void {
    this.used--;
  }

  private findData(): void {
    for (const [place, { keyword, lexemes }] of this.places.from(this.searchFrom ?? this.places.start)) {
      if (keyword !== 'DATA' || this.isHidden?.(place)) continue;
      this.restore(this.places.after(place));
      this.place = place;
      this.items = splitItems(lexemes[0].raw ?? '');
      return;
    }
    fail('outOfData');
  }
}
