import type { Clock } from '#base/clock.ts';
import { fail } from '#base/errors.ts';
import { opaque } from '#base/snapshot.ts';
import type { Item } from '#dialects/microsoft/basic.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Place, Places } from '#engine/program/places.ts';
import type { Part } from '#engine/runtime/part.ts';
import type { Numbers } from './basic.ts';
import { ESTIMATES, type Costs } from './costs.ts';

export function splitItems(text: Bytes): DataItem[] {
  return Array.from(`,${text}`.matchAll(/,[ \t]*(?:"([^"]*)"?)?([^,]*)/g), (match) => {
    const quoted = match.at(1);
    const isQuoted = quoted !== undefined;
    return { text: quoted ?? match[2], isQuoted, isMalformed: isQuoted && match[2].trim() !== '', known: undefined };
  });
}

/** An item of DATA, with the value that it last gave. Reading that again takes a hundredth of the time. */
export interface DataItem extends Item {
  known: { readonly type: ValueType; readonly value: unknown } | undefined;
}

/** A number with an exponent, or with this many digits, may print Overflow each time that it is read. */
const MAY_OVERFLOW = /[DE]|.{38}/is;

/** Reads values from the items of DATA and INPUT. */
export class ItemParser {
  constructor(
    private readonly clock: Clock,
    private readonly numbers: Numbers,
    private readonly costs: Costs,
  ) {}

  /** Undefined if the item is not of the type. */
  parse({ text, isQuoted, isMalformed }: Item, type: ValueType): unknown {
    this.clock.cycles += this.costOf(type);
    if (isMalformed) return undefined;
    if (type === STRING) return isQuoted ? text : text.replace(/[ \t]+$/, '');
    const numeral = this.numbers.readNumeral(text);
    return isQuoted || numeral.rest ? undefined : this.numbers.valueOfNumeral(numeral, type);
  }

  /** `parse`, for an item that may be read again. */
  recall(item: DataItem, type: ValueType): unknown {
    if (item.known?.type !== type) return this.learn(item, type);
    this.clock.spend(this.costOf(type));
    return item.known.value;
  }

  private costOf(type: ValueType): number {
    return ESTIMATES.readItem + (type === STRING ? 0 : this.costs.readNumber);
  }

  private learn(item: DataItem, type: ValueType): unknown {
    const value = this.parse(item, type);
    if (type === STRING || !MAY_OVERFLOW.test(item.text)) item.known = { type, value };
    return value;
  }
}

/** A DATA statement, split into its items. A pointer that is before any has no place, and no items. */
export interface DataStatement {
  readonly place: Place | undefined;
  readonly items: readonly DataItem[];
  /** Where the search for the next one starts. Undefined is the program's start. */
  readonly following: Place | undefined;
}

const NO_ITEMS: readonly DataItem[] = [];

/** READ's pointer into the program. */
export class DataReader implements Part {
  /** The statement being read. Errors in an item are reported there. */
  protected statement: DataStatement = { place: undefined, items: NO_ITEMS, following: undefined };
  protected used = 0;
  /** What each search has found, by where it started. */
  private readonly found = opaque(new Map<Place | undefined, DataStatement>());

  constructor(
    protected readonly places: Places,
    protected readonly parser: ItemParser,
  ) {}

  read(type: ValueType): unknown {
    return this.parser.recall(this.next(), type) ?? fail('syntax');
  }

  clear(): void {
    this.restore();
  }

  invalidateCode(): void {
    this.found.clear();
  }

  restore(from?: Place): void {
    this.statement = { place: undefined, items: NO_ITEMS, following: from };
    this.used = 0;
  }

  protected next(): DataItem {
    if (this.used === this.statement.items.length) this.moveOn();
    return this.statement.items[this.used++];
  }

  /** Whether the search for DATA passes over a statement. */
  protected isHidden?(place: Place): boolean;

  private moveOn(): void {
    const { following } = this.statement;
    this.statement = this.found.get(following) ?? this.search(following);
    this.used = 0;
  }

  private search(from: Place | undefined): DataStatement {
    for (const [place, { keyword, lexemes }] of this.places.from(from ?? this.places.start)) {
      if (keyword !== 'DATA' || this.isHidden?.(place)) continue;
      const items = splitItems(lexemes[0].raw ?? '');
      const statement = { place, items: opaque(items), following: this.places.after(place) };
      this.found.set(from, statement);
      return statement;
    }
    return fail('outOfData');
  }
}
