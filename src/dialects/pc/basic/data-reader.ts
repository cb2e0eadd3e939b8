import type { Clock } from '#base/clock.ts';
import { fail } from '#base/errors.ts';
import type { Item } from '#dialects/microsoft/basic.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Place, Places } from '#engine/program/places.ts';
import type { Part } from '#engine/runtime/part.ts';
import type { Numbers } from './basic.ts';
import { COSTS } from './costs.ts';

export function splitItems(text: Bytes): Item[] {
  return Array.from(`,${text}`.matchAll(/,[ \t]*(?:"([^"]*)"?)?([^,]*)/g), (match) => {
    const quoted = match.at(1);
    const isQuoted = quoted !== undefined;
    return { text: quoted ?? match[2], isQuoted, isMalformed: isQuoted && match[2].trim() !== '' };
  });
}

/** Reads values from the items of DATA and INPUT. */
export class ItemParser {
  constructor(
    private readonly clock: Clock,
    private readonly numbers: Numbers,
  ) {}

  /** Undefined if the item is not of the type. */
  parse({ text, isQuoted, isMalformed }: Item, type: ValueType): unknown {
    this.clock.cycles += COSTS.readItem;
    if (isMalformed) return undefined;
    if (type === STRING) return isQuoted ? text : text.replace(/[ \t]+$/, '');
    const numeral = this.numbers.readNumeral(text);
    return isQuoted || numeral.rest ? undefined : this.numbers.valueOfNumeral(numeral, type);
  }
}

/** READ's pointer into the program. */
export class DataReader implements Part {
  /** The DATA statement being read. Errors in an item are reported there. */
  protected place: Place | undefined = undefined;
  protected searchFrom: Place | undefined = undefined;
  protected items: Item[] = [];
  protected used = 0;

  constructor(
    protected readonly places: Places,
    protected readonly parser: ItemParser,
  ) {}

  read(type: ValueType): unknown {
    return this.parser.parse(this.next(), type) ?? fail('syntax');
  }

  clear(): void {
    this.restore();
  }

  restore(from?: Place): void {
    this.searchFrom = from;
    this.items = [];
    this.used = 0;
  }

  protected next(): Item {
    if (this.used === this.items.length) this.findData();
    return this.items[this.used++];
  }

  /** Whether the search for DATA passes over a statement. */
  protected isHidden?(place: Place): boolean;

  private findData(): void {
    for (const [place, { keyword, lexemes }] of this.places.from(this.searchFrom ?? this.places.start)) {
      if (keyword !== 'DATA' || this.isHidden?.(place)) continue;
      this.searchFrom = this.places.after(place);
      this.used = 0;
      this.place = place;
      this.items = splitItems(lexemes[0].raw ?? '');
      return;
    }
    fail('outOfData');
  }
}
