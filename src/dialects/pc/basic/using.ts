/** PRINT USING's format strings. */
import { fail } from '#base/errors.ts';
import { matchAt } from '#dialects/microsoft/lexing.ts';
import type { ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { OutputDevice } from './output.ts';
import { partsOf, type UsingRules } from './using-numbers.ts';

const STRING_FIELD = /[!&]|\\ *\\/y;
const FIELD_STARTS = '#.+*$!&\\';

/** One statement's way through its format, which starts again for as long as there are values. */
export class Using {
  private offset = 0;
  private hasField = false;

  constructor(
    private readonly device: OutputDevice,
    private readonly format: Bytes,
    private readonly rules: UsingRules,
  ) {
    if (format === '') fail('illegalQuantity');
  }

  printText(text: Bytes): void {
    // A number's field that is too long is refused before the value's type is looked at.
    partsOf(this.fieldOf(this.rules.numberField));
    const field = this.takeField(STRING_FIELD);
    this.device.write(field === '&' ? text : text.slice(0, field.length).padEnd(field.length));
  }

  printNumber(value: unknown, type: ValueType): void {
    const { rules } = this;
    this.device.write(rules.fill(rules.numberOf(value, type), this.takeField(rules.numberField)));
  }

  /** Prints the plain text up to the next field, or to the end of the format. */
  printPlainText(): void {
    const { format } = this;
    let text = '';
    while (this.offset < format.length && !this.isAtField) {
      if (format[this.offset] === '_' && this.offset + 1 < format.length) this.offset++;
      text += format[this.offset++];
    }
    this.device.write(text);
    if (this.offset === format.length && !this.hasField) fail('illegalQuantity');
  }

  /** Prints the text before the next value's field. */
  findField(): void {
    this.printPlainText();
    if (this.offset < this.format.length) return;
    this.offset = 0;
    this.printPlainText();
  }

  private get isAtField(): boolean {
    if (!FIELD_STARTS.includes(this.format[this.offset])) return false;
    return (this.fieldOf(this.rules.numberField) || this.fieldOf(STRING_FIELD)) !== '';
  }

  private fieldOf(kind: RegExp): Bytes {
    return matchAt(kind, this.format, this.offset);
  }

  private takeField(kind: RegExp): Bytes {
    const field = this.fieldOf(kind) || fail('typeMismatch');
    this.offset += field.length;
    this.hasField = true;
    return field;
  }
}
