/** READ as GW-BASIC did it. Its pointer moved on only when the whole statement was done. */
import type { Item } from '#dialects/microsoft/basic.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Place, Places } from '#engine/program/places.ts';
import { readMbfNumeral } from '#numbers/mbf-numeral.ts';
import type { Numbers } from '../basic/basic.ts';
import { DataReader, type ItemParser } from '../basic/data-reader.ts';
import { ErrorElsewhere } from '../basic/error-trap.ts';
import { isClause } from './clauses.ts';
import type { StringSpace } from './memory/string-space.ts';
import type { GwProgram } from './program.ts';

interface Pointer {
  readonly place: Place | undefined;
  readonly searchFrom: Place | undefined;
  readonly items: Item[];
  readonly used: number;
}

export class GwDataReader extends DataReader {
  /** Where a READ began that has not reached its end. */
  private unfinished: Pointer | undefined = undefined;
  private isItemBad = false;

  constructor(
    places: Places,
    parser: ItemParser,
    private readonly numbers: Numbers,
    private readonly program: GwProgram,
    private readonly strings: StringSpace,
  ) {
    super(places, parser);
  }

  begin(): void {
    if (this.unfinished) Object.assign(this, this.unfinished);
    const { place, searchFrom, items, used } = this;
    this.unfinished = { place, searchFrom, items, used };
  }

  /** As much of the item as makes sense. A string stays in its DATA statement. */
  override read(type: ValueType): unknown {
    const item = this.next();
    const value = this.parser.parse(item, type);
    this.isItemBad = value === undefined;
    if (value === undefined) return this.startOf(item, type);
    if (type !== STRING || !this.strings.isWatched) return value;
    const place = this.place as Place;
    const offset = this.program.lines[place.line].tokens.indexOf(item.text, place.offset);
    return this.strings.borrow(value as Bytes, this.program.addressOf(place.line, offset));
  }

  /** What follows a value was looked at after the variable had it, and a fault is reported in the DATA's line. */
  checkItem(): void {
    if (this.isItemBad) throw new ErrorElsewhere('syntax', this.place as Place);
  }

  finish(): void {
    this.unfinished = undefined;
  }

  override restore(from?: Place): void {
    super.restore(from);
    this.unfinished = undefined;
  }

  protected override isHidden(place: Place): boolean {
    return isClause(this.places, place);
  }

  private startOf({ text, isQuoted }: Item, type: ValueType): unknown {
    return type === STRING ? text : this.numbers.valueOfNumeral(readMbfNumeral(isQuoted ? '' : text), type);
  }
}
