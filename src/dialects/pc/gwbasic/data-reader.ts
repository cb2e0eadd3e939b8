/** READ as GW-BASIC did it. Its pointer moved on only when the whole statement was done. */
import type { Item } from '#dialects/microsoft/basic.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Place, Places } from '#engine/program/places.ts';
import { readMbfNumeral } from '#numbers/mbf-numeral.ts';
import type { Numbers } from '../basic/basic.ts';
import { DataReader, type DataItem, type DataStatement, type ItemParser } from '../basic/data-reader.ts';
import { ErrorElsewhere } from '../basic/error-trap.ts';
import { isClause } from './clauses.ts';
import type { StringSpace } from './memory/string-space.ts';
import type { GwProgram } from './program.ts';

export class GwDataReader extends DataReader {
  /** Where a READ began that has not reached its end. */
  private unfinished: DataStatement | undefined = undefined;
  private usedBefore = 0;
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
    if (this.unfinished) {
      this.statement = this.unfinished;
      this.used = this.usedBefore;
    }
    this.unfinished = this.statement;
    this.usedBefore = this.used;
  }

  /** As much of the item as makes sense. A string stays in its DATA statement. */
  override read(type: ValueType): unknown {
    const item = this.next();
    const value = this.parser.recall(item, type);
    this.isItemBad = value === undefined;
    if (value === undefined) return this.startOf(item, type);
    return type === STRING && this.strings.isWatched ? this.borrow(item, value as Bytes) : value;
  }

  /** What follows a value was looked at after the variable had it, and a fault is reported in the DATA's line. */
  checkItem(): void {
    if (this.isItemBad) throw new ErrorElsewhere('syntax', this.statement.place as Place);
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

  private borrow({ text }: DataItem, value: Bytes): Bytes {
    const place = this.statement.place as Place;
    const offset = this.program.lines[place.line].tokens.indexOf(text, place.offset);
    return this.strings.borrow(value, this.program.addressOf(place.line, offset));
  }

  private startOf({ text, isQuoted }: Item, type: ValueType): unknown {
    return type === STRING ? text : this.numbers.valueOfNumeral(readMbfNumeral(isQuoted ? '' : text), type);
  }
}
