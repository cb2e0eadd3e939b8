import { STRING, type ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Place, Places } from '#engine/program/places.ts';
import { DataReader, type ItemParser } from '../basic/data-reader.ts';
import { ErrorElsewhere } from '../basic/error-trap.ts';
import { isClause } from './clauses.ts';
import type { StringSpace } from './memory/string-space.ts';
import type { GwProgram } from './program.ts';

export class GwDataReader extends DataReader {
  constructor(
    places: Places,
    parser: ItemParser,
    private readonly program: GwProgram,
    private readonly strings: StringSpace,
  ) {
    super(places, parser);
  }

  /** A string that is READ stays in its DATA statement. An item that will not do is reported there, and stays unread. */
  override read(type: ValueType): unknown {
    const item = this.next();
    const place = this.place as Place;
    let value: unknown;
    try {
      value = this.parser.parse(item, type);
    } finally {
      if (value === undefined) this.putBack();
    }
    if (value === undefined) throw new ErrorElsewhere('syntax', place);
    if (type !== STRING || !this.strings.isWatched) return value;
    const offset = this.program.lines[place.line].tokens.indexOf(item.text, place.offset);
    return this.strings.borrow(value as Bytes, this.program.addressOf(place.line, offset));
  }

  protected override isHidden(place: Place): boolean {
    return isClause(this.places, place);
  }
}
