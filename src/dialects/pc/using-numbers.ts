/** A number in a field of PRINT USING, such as `**$#,###.##-`. */
import { fail } from '../../core/errors.ts';
import type { Bytes } from '../../core/line-store.ts';
import type { ValueType } from '../../core/values.ts';
import { DOUBLE_DIGITS, readNumeral, SINGLE_DIGITS } from '../../numbers/numeral.ts';

const MOST_DIGITS = 24;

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

export function numberInField({ text, precision }: UsingNumber, field: Bytes, rules: UsingRules): Bytes {
  const [, lead, whole, fraction, carets, trail] = /^(\+?)([*$#,]*)(\.#*|)(\^*)(.?)$/.exec(field) as RegExpExecArray;
  const money = whole.includes('$') ? '$' : '';
  const places = whole.length - money.length;
  const decimals = fraction === '' ? undefined : fraction.length - 1;
  if (places + (decimals ?? 0) > MOST_DIGITS) fail('illegalQuantity');

  const { digits, exponent, isNegative } = readNumeral(text);
  const number = { digits, point: digits === '' ? 0 : digits.length + exponent };
  const isDouble = precision === 'double';
  const letter = isDouble ? 'D' : 'E';
  const signFor = (mark: string, blank: string): string => (isNegative ? '-' : mark === '+' ? '+' : blank);
  let sign = trail ? '' : signFor(lead, '');
  const room = field.length - sign.length - money.length - trail.length;

  // With no place of its own, the sign takes a digit's.
  const before = Math.max(0, places - (lead || trail || money ? 0 : 1));
  let body = carets
    ? scientific(number, before, decimals, carets.replace('^', letter))
    : fixed(number, decimals, whole.includes(','));
  const isBareZero = carets !== '' && digits === '' && decimals === undefined;
  if (isBareZero ? isDouble || !rules.dropsCharacters : body.startsWith('.') && body.length < room) body = `0${body}`;

  const fits = body.length <= room;
  if (!fits && rules.dropsCharacters && precision === 'integer' && money && number.point === 5) sign = '';
  const isHuge = number.point > (precision === 'single' ? SINGLE_DIGITS : DOUBLE_DIGITS);
  if (!fits && !carets && rules.shortensHuge && isHuge) {
    return `%${numberInField({ text, precision }, `${lead}${whole}${fraction}^^^^${trail}`, rules).replace('%', '')}`;
  }
  const shown = sign + money + body + (trail && signFor(trail, ' '));
  return fits ? shown.padStart(field.length, whole.startsWith('*') ? '*' : ' ') : `%${shown}`;
}
