/** A number in a field of PRINT USING, such as `**$#,###.##-`. */
import { fail } from '#base/errors.ts';
import type { ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { DOUBLE_DIGITS, readNumeral, SINGLE_DIGITS } from '#numbers/numeral.ts';

const MOST_DIGITS = 24;
const INTEGER_DIGITS = 5;

export interface UsingNumber {
  /** With every digit that the dialect would use. */
  readonly text: Bytes;
  readonly precision: 'integer' | 'single' | 'double';
}

export interface UsingRules {
  readonly numberField: RegExp;
  numberOf(value: unknown, type: ValueType): UsingNumber;
  /** GW-BASIC printed no digit for a single's zero in `##^^^^`, and lost the minus of a long integer after `$$`. */
  readonly dropsCharacters: boolean;
  /** QBasic gave an exponent to a number that has too many digits for both its field and its type. */
  readonly shortensHuge: boolean;
}

/** A sign may come first or last, but not both. */
export function numberField(carets: string): RegExp {
  const digits = String.raw`(?:(?:\*\*\$?|\$\$|#)[#,]*(?:\.#*)?|\.#+)(?:${carets})?`;
  return new RegExp(`\\+${digits}|${digits}[+-]?`, 'y');
}

/** A positive number: the first `point` digits stand before the point. Zero has no digits. */
interface Decimal {
  readonly digits: string;
  readonly point: number;
}

/** Keeps so many digits. A half goes up. */
function rounded({ digits, point }: Decimal, count: number): Decimal {
  if (count < 0) return { digits: '', point: 0 };
  const kept = digits.slice(0, count);
  if (digits.charAt(count) < '5') return { digits: kept, point: kept === '' ? 0 : point };
  const raised = String(BigInt(kept) + 1n);
  return { digits: raised, point: point + raised.length - kept.length };
}

function withPoint({ digits, point }: Decimal, decimals: number | undefined): [whole: string, fraction: string] {
  const before = Math.max(0, point);
  const all = ('0'.repeat(before - point) + digits).padEnd(before + (decimals ?? 0), '0');
  return [all.slice(0, before), decimals === undefined ? '' : `.${all.slice(before, before + decimals)}`];
}

function fixed(number: Decimal, decimals: number | undefined, hasCommas: boolean): string {
  const [whole, fraction] = withPoint(rounded(number, number.point + (decimals ?? 0)), decimals);
  if (whole === '' && !decimals) return `0${fraction}`;
  return (hasCommas ? whole.replace(/\B(?=(?:\d{3})+$)/g, ',') : whole) + fraction;
}

/** @param before How many digits stand before the point. */
function scientific(number: Decimal, before: number, decimals: number | undefined, exponentField: string): string {
  const { digits, point } = rounded(number, before + (decimals ?? 0));
  const power = number.digits === '' ? 0 : (digits === '' ? number.point : point) - before;
  const mantissa = withPoint({ digits, point: number.digits === '' ? 0 : before }, decimals).join('');
  const exponent = String(Math.abs(power)).padStart(exponentField.length - 2, '0');
  return `${mantissa}${exponentField[0]}${power < 0 ? '-' : '+'}${exponent}`;
}

/** A field's parts as they were written. Any may be empty. */
interface NumberPattern {
  /** A plus sign. */
  readonly lead: string;
  readonly whole: string;
  /** With its point. */
  readonly fraction: string;
  readonly carets: string;
  /** A sign. */
  readonly trail: string;
}

function partsOf(field: Bytes): NumberPattern {
  const [, lead, whole, fraction, carets, trail] = /^(\+?)([*$#,]*)(\.#*|)(\^*)(.?)$/.exec(field) as RegExpExecArray;
  return { lead, whole, fraction, carets, trail };
}

/** The digits, with their point, commas and exponent. */
function bodyOf(number: Decimal, { lead, whole, fraction, carets, trail }: NumberPattern, isDouble: boolean): string {
  const hasMoney = whole.includes('$');
  const places = whole.length - Number(hasMoney);
  const decimals = fraction === '' ? undefined : fraction.length - 1;
  if (places + (decimals ?? 0) > MOST_DIGITS) fail('illegalQuantity');
  if (!carets) return fixed(number, decimals, whole.includes(','));
  // With no place of its own, the sign takes a digit's.
  const before = Math.max(0, places - (lead || trail || hasMoney ? 0 : 1));
  return scientific(number, before, decimals, carets.replace('^', isDouble ? 'D' : 'E'));
}

export function numberInField(value: UsingNumber, field: Bytes, rules: UsingRules): Bytes {
  const { precision } = value;
  const parts = partsOf(field);
  const { lead, whole, fraction, carets, trail } = parts;
  const { digits, exponent, isNegative } = readNumeral(value.text);
  const number = { digits, point: digits === '' ? 0 : digits.length + exponent };

  const signFor = (mark: string, blank: string): string => (isNegative ? '-' : mark === '+' ? '+' : blank);
  const sign = trail ? '' : signFor(lead, '');
  const money = whole.includes('$') ? '$' : '';
  const ending = trail && signFor(trail, ' ');
  const room = field.length - sign.length - money.length - ending.length;

  const bare = bodyOf(number, parts, precision === 'double');
  const hasNoMantissa = carets !== '' && digits === '' && fraction === '';
  const gainsZero = hasNoMantissa
    ? precision === 'double' || !rules.dropsCharacters
    : bare.startsWith('.') && bare.length < room;
  const body = gainsZero ? `0${bare}` : bare;
  if (body.length <= room) return (sign + money + body + ending).padStart(field.length, whole[0] === '*' ? '*' : ' ');

  const isHuge = number.point > (precision === 'single' ? SINGLE_DIGITS : DOUBLE_DIGITS);
  if (isHuge && !carets && rules.shortensHuge) {
    return `%${numberInField(value, `${lead}${whole}${fraction}^^^^${trail}`, rules).replace('%', '')}`;
  }
  const losesSign = rules.dropsCharacters && precision === 'integer' && money && number.point === INTEGER_DIGITS;
  return `%${losesSign ? '' : sign}${money}${body}${ending}`;
}
