/** Reads the strings of DRAW and PLAY: single letters, each with any number that belongs to it. */
import { fail } from '#base/errors.ts';
import { signed } from '#base/words.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { widen, type Numeric } from '#numbers/mbf-double.ts';
import type { PcBasic } from './basic.ts';
import { fitInteger, within } from './types.ts';

export interface TypedValue {
  readonly type: ValueType;
  readonly value: unknown;
}

/** About what the original's stack had room for. */
const DEEPEST_NESTING = 100;
const HIGHEST_NUMBER = 99_999;
const LONGEST_NUMBER = 5;
/** VARPTR$ gives a type, which is never a character that prints, and an address. */
const POINTER_LENGTH = 3;
const [SPACE, ZERO, NINE, CAPITAL_A, SMALL_A, SMALL_Z] = Array.from(' 09Aaz', (character) => character.charCodeAt(0));
const AT_END = -1;

/** Spaces count for nothing, even inside a number, and letters are read as capitals. */
export class MacroReader {
  private offset = 0;
  /** What is left of each string that an X has interrupted. */
  private readonly outer: Bytes[] = [];

  constructor(
    private readonly basic: PcBasic,
    private text: Bytes,
  ) {}

  /** The next command's letter; undefined when all is read. After an X, call `include`. */
  command(): string | undefined {
    for (;;) {
      const letter = this.take();
      if (letter === '') {
        const rest = this.outer.pop();
        if (rest === undefined) return undefined;
        this.start(rest);
      } else if (letter !== ';') return letter;
    }
  }

  /** The next character, which stays unread. Empty at the end of a string. */
  peek(): string {
    const code = this.nextCode();
    return code === AT_END ? '' : String.fromCharCode(code);
  }

  take(): string {
    const character = this.peek();
    this.offset += character.length;
    return character;
  }

  /** Takes the next character if it is one of these. */
  accept(characters: string): boolean {
    const code = this.nextCode();
    let isOne = false;
    for (let index = 0; index < characters.length; index++) isOne ||= characters.charCodeAt(index) === code;
    if (isOne) this.offset++;
    return isOne;
  }

  /** Digits, `=name;` or `=` and a VARPTR$. Undefined if none comes next. */
  number(): number | undefined {
    return this.accept('=') ? this.wholeNumberOf(this.variable()) : this.digits();
  }

  signedNumber(): number | undefined {
    if (this.accept('-')) return 0 - (this.number() ?? fail('illegalQuantity'));
    return this.accept('+') ? (this.number() ?? fail('illegalQuantity')) : this.number();
  }

  /** Goes on in the string variable that comes next, and comes back at its end. */
  include(): void {
    const { type, value } = this.variable();
    if (type !== STRING) fail('typeMismatch');
    if (this.outer.length === DEEPEST_NESTING) fail('outOfMemory');
    this.outer.push(this.text.slice(this.offset));
    this.start(value as Bytes);
  }

  /** `peek` as a code. V8 compares those in place, and strings by a call. */
  private nextCode(): number {
    for (const { text } = this; this.offset < text.length; this.offset++) {
      const code = text.charCodeAt(this.offset);
      if (code !== SPACE) return code >= SMALL_A && code <= SMALL_Z ? code - SMALL_A + CAPITAL_A : code;
    }
    return AT_END;
  }

  private start(text: Bytes): void {
    this.text = text;
    this.offset = 0;
  }

  private digits(): number | undefined {
    let number = 0;
    let count = 0;
    for (let code; (code = this.nextCode()) >= ZERO && code <= NINE; this.offset++, count++) {
      number = number * 10 + code - ZERO;
    }
    if (count === 0) return undefined;
    if (!this.basic.traits.hasWordsInMacros) return within(number, 0, HIGHEST_NUMBER);
    // GW-BASIC looked at five characters at most, and those had to take in whatever ended the number.
    if (count + (this.nextCode() === AT_END ? 0 : 1) > LONGEST_NUMBER) fail('illegalQuantity');
    return signed(number);
  }

  private variable(): TypedValue {
    if (this.peek() < ' ') {
      const pointer = this.text.slice(this.offset, (this.offset += POINTER_LENGTH));
      return (pointer.length === POINTER_LENGTH && this.basic.pointers.valueAt(pointer)) || fail('illegalQuantity');
    }
    if (!this.basic.traits.hasNamesInMacros) fail('illegalQuantity');
    const value = this.named(0);
    return this.accept(';') ? value : fail('illegalQuantity');
  }

  /** A subscript is a number or a variable: the string is not tokenised, so it can hold no operator. */
  private named(depth: number): TypedValue {
    if (!/[A-Z]/.test(this.peek()) || depth === DEEPEST_NESTING) fail('illegalQuantity');
    let written = '';
    while (/[A-Z\d.]/.test(this.peek())) written += this.take();
    if (/[%!#$]/.test(this.peek())) written += this.take();
    const { variables, semantics } = this.basic;
    const name = semantics.typedName(written);
    const { type } = name;
    if (!this.accept('([')) return { type, value: variables.get(variables.scalar(name)) };

    const subscripts: number[] = [];
    do subscripts.push(this.digits() ?? this.wholeNumberOf(this.named(depth + 1)));
    while (this.accept(','));
    if (!this.accept(')]')) fail('syntax');
    const array = variables.array(name);
    const index = array.indexOf(...subscripts);
    return { type, value: array.elements[index] };
  }

  private wholeNumberOf({ type, value }: TypedValue): number {
    if (type === STRING) fail('typeMismatch');
    return fitInteger(this.basic.display.rules.round(widen(value as Numeric).head));
  }
}
