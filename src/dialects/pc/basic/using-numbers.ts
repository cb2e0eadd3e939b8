/** A number in a field of PRINT USING, such as `**$#,###.##-`. */
import { fail } from '#base/errors.ts';
import type { ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { DOUBLE_DIGITS, readNumeral, SINGLE_DIGITS } from '#numbers/numeral.ts';

const MOST_DIGITS = 24;
const INTEGER_DIGITS = 5;
const EXPONENT = '^^^^';

export interface UsingNumber {
  /** With every digit that the dialect would use. */
  readonly text: Bytes;
  readonly precision: 'integer' | 'single' | 'double';
}

export interface UsingRules {
  readonly numberField: RegExp;
  numberOf(value: unknown, type: ValueType): UsingNumber;
  /** Lays a number out. The two differ where it barely fits, or does not. */
  fill(value: UsingNumber, field: Bytes): Bytes;
  /** Whether a value is worked out before the text in front of its field is printed. */
  readonly takesValueFirst: boolean;
  /** Whether values must have just one comma or semicolon between them, and no TAB or SPC. */
  readonly separatesValues?: boolean;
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
  const raised = String(kept.length < DOUBLE_DIGITS ? Number(kept) + 1 : BigInt(kept) + 1n);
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

/** A field's parts. Any of its strings may be empty. */
interface NumberPattern {
  readonly width: number;
  /** A plus sign. */
  readonly lead: string;
  readonly whole: string;
  /** A dollar sign. */
  readonly money: string;
  /** How many digits there is room for before the point. */
  readonly places: number;
  /** Undefined if it has no point. */
  readonly decimals: number | undefined;
  readonly carets: string;
  /** A sign. */
  readonly trail: string;
}

/** A program has only a few fields, and prints in them again and again. */
const patterns = new Map<Bytes, NumberPattern>();
const MOST_PATTERNS = 256;

export function partsOf(field: Bytes): NumberPattern {
  let pattern = patterns.get(field);
  if (patterns.size === MOST_PATTERNS) patterns.clear();
  if (!pattern) patterns.set(field, (pattern = takeApart(field)));
  return pattern;
}

function takeApart(field: Bytes): NumberPattern {
  const [, lead, whole, fraction, carets, trail] = /^(\+?)([*$#,]*)(\.#*|)(\^*)(.?)$/.exec(field) as RegExpExecArray;
  const money = whole.includes('$') ? '$' : '';
  const places = whole.length - money.length;
  const decimals = fraction === '' ? undefined : fraction.length - 1;
  if (places + (decimals ?? 0) > MOST_DIGITS) fail('illegalQuantity');
  return { width: field.length, lead, whole, money, places, decimals, carets, trail };
}

function decimalOf({ text }: UsingNumber): Decimal {
  const { digits, exponent } = readNumeral(text);
  return { digits, point: digits === '' ? 0 : digits.length + exponent };
}

/**
 * @param before How many digits stand before the point.
 * @param carets One for each character of the exponent.
 */
function scientific(value: UsingNumber, before: number, { decimals, carets }: NumberPattern): string {
  const number = decimalOf(value);
  const { digits, point } = rounded(number, before + (decimals ?? 0));
  const power = number.digits === '' ? 0 : (digits === '' ? number.point : point) - before;
  const mantissa = withPoint({ digits, point: number.digits === '' ? 0 : before }, decimals).join('');
  const exponent = String(Math.abs(power)).padStart(carets.length - 2, '0');
  return `${mantissa}${value.precision === 'double' ? 'D' : 'E'}${power < 0 ? '-' : '+'}${exponent}`;
}

/** Puts the signs around the digits, and a zero before a bare point if there is room. It may overrun the field. */
function signed({ text }: UsingNumber, body: string, { width, lead, whole, money, trail }: NumberPattern): string {
  const signFor = (mark: string, blank: string): string => (text[0] === '-' ? '-' : mark === '+' ? '+' : blank);
  const start = (trail ? '' : signFor(lead, '')) + money;
  const rest = body + (trail && signFor(trail, ' '));
  const zero = body.startsWith('.') && start.length + rest.length < width ? '0' : '';
  return (start + zero + rest).padStart(width, whole[0] === '*' ? '*' : ' ');
}

const marked = (text: string, { width }: NumberPattern): string => (text.length > width ? `%${text}` : text);

/** With no place of its own, the sign takes a digit's. In GW-BASIC it may take the dollar's instead. */
const digitsBefore = ({ places, lead, trail }: NumberPattern): number => Math.max(0, places - (lead || trail ? 0 : 1));

export function fillAsGwBasic(value: UsingNumber, field: Bytes): Bytes {
  const pattern = partsOf(field);
  const { money, places, decimals, carets } = pattern;
  const number = decimalOf(value);
  if (carets) {
    const body = scientific(value, money ? places : digitsBefore(pattern), pattern);
    // A mantissa with no digits gets a zero, unless it is a single's and has no point either.
    return marked(signed(value, /^(?:\.[ED]|D)/.test(body) ? `0${body}` : body, pattern), pattern);
  }
  if (number.point > DOUBLE_DIGITS) return `% ${value.text.slice(1)}`;
  const text = signed(value, fixed(number, decimals, pattern.whole.includes(',')), pattern);
  const isShortSingle = value.precision === 'single' && decimals !== undefined && number.point <= SINGLE_DIGITS;
  const isLong = number.point >= INTEGER_DIGITS && (value.precision === 'integer' || isShortSingle);
  const losesSign = text.length > field.length && money && isLong;
  return losesSign ? `%${text.replace(/^[+-]/, '')}` : marked(text, pattern);
}

function withExponent(value: UsingNumber, pattern: NumberPattern): Bytes {
  const before = pattern.decimals ? digitsBefore(pattern) : Math.max(1, digitsBefore(pattern));
  const body = scientific(value, before, pattern);
  const fitting = pattern.carets.length === 4 ? body.replace(/(?<=[+-])\d\d(?=\d)/, '%') : body;
  return marked(signed(value, /^(?:\.?[ED])/.test(fitting) ? `0${fitting}` : fitting, pattern), pattern);
}

/** QBasic had already rounded the digits for the field, and forgot how many it dropped. Each cost a power of ten. */
function misread(value: UsingNumber, { decimals = 0 }: NumberPattern): UsingNumber {
  const number = decimalOf(value);
  const { digits, point } = rounded(number, number.point + decimals);
  const kept = digits.replace(/0+$/, '');
  const written = value.precision === 'integer' ? number.digits : number.digits.replace(/0+$/, '');
  return { ...value, text: `${value.text[0]}.${kept}E${point - (written.length - kept.length)}` };
}

/** A number that would be more than four characters too long gets an exponent instead. */
export function fillAsQBasic(value: UsingNumber, field: Bytes): Bytes {
  const pattern = partsOf(field);
  if (pattern.carets) return withExponent(value, pattern);
  const body = fixed(decimalOf(value), pattern.decimals, pattern.whole.includes(','));
  const text = signed(value, body, pattern);
  const excess = text.length - field.length;
  if (excess > EXPONENT.length) {
    const widened = { ...pattern, carets: EXPONENT, width: field.length + EXPONENT.length };
    return `%${withExponent(misread(value, pattern), widened)}`;
  }
  // A lone zero gives up its place to the sign.
  return marked(excess > 0 && /^0\.?$/.test(body) ? signed(value, body.slice(1), pattern) : text, pattern);
}
