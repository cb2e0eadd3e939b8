import type { Reference } from '../../../grammar/ast.ts';
import type { Compiler } from '../../core/compiler.ts';
import type { ProgramFile } from '../../core/dialect.ts';
import { fail } from '../../core/errors.ts';
import { js, type Js } from '../../core/js.ts';
import { Definer } from '../../core/keyword.ts';
import type { Bytes, Line } from '../../core/line-store.ts';
import type { Place } from '../../core/places.ts';
import type { Task } from '../../core/task.ts';
import { STRING, type Semantics, type ValueType } from '../../core/values.ts';
import { Variables } from '../../core/variables.ts';
import type { NumberedLine } from '../../formats/listing.ts';
import type { Numeric } from '../../numbers/mbf-double.ts';
import { RandomNumbers } from '../../numbers/mbf-random.ts';
import { round, type Warnings } from '../../numbers/mbf-single.ts';
import { format } from '../../numbers/mbf-text.ts';
import type { Numeral } from '../../numbers/numeral.ts';
import { wordInText } from '../../numbers/word.ts';
import type { TypedName } from '../common/basic.ts';
import type { Item } from '../common/data-reader.ts';
import { PcBasic, type ProgramForm, type Traits } from '../pc/basic.ts';
import { GW_BASIC_DISPLAY } from '../pc/display-rules.ts';
import { Display } from '../pc/display.ts';
import { ErrorElsewhere } from '../pc/error-trap.ts';
import { messageOf, MESSAGES } from '../pc/errors.ts';
import { GW_BASIC_KEYS, TANDY_KEYS } from '../pc/events/trapped-keys.ts';
import type { TypedValue } from '../pc/macro.ts';
import { ALL_SINGLE, withSuffix, type LetterTypes } from '../pc/names.ts';
import { convertValue, gwSemantics } from './arithmetic.ts';
import { compileImage } from './array-image.ts';
import { lineNumberIn, valueOfNumeral } from './constants.ts';
import { offerFaultyLine } from './corrections.ts';
import { GW_BASIC_FILES } from './files.ts';
import { GwInspector } from './inspector.ts';
import { withAccounting } from './memory/accounting.ts';
import { DataSegment } from './memory/data-segment.ts';
import { Layout } from './memory/layout.ts';
import { StringSpace } from './memory/string-space.ts';
import { loadProgram, openProgram, writeProgram } from './program-files.ts';
import type { GwProgram } from './program.ts';
import { readLineNumber } from './tokeniser.ts';
import { DOUBLE, LIMITS, toWord, TYPES_BY_SUFFIX } from './types.ts';

const SIGNIFICANT_LETTERS = 40;
/** The tokens of a word, a single and a double. Meeting one lost the digits that had been read. */
const STARTS_STORED_NUMBER = /^[\x1c\x1d\x1f]/;

const TRAITS: Traits = {
  messages: MESSAGES,
  redo: '?Redo from start',
  double: DOUBLE,
  longestString: LIMITS.longestString,
  unsigned: toWord,
  files: GW_BASIC_FILES,
  hasNamesInMacros: true,
  hasTickingTimer: true,
  // Between statements it called the handlers first, and only then looked for new events.
  callsHandlersLate: true,
  waitsForWholeTune: false,
  hasFullScreenInput: true,
};

const TANDY_TRAITS: Traits = { ...TRAITS, waitsForWholeTune: true };

/** GW-BASIC 3.23, or Tandy's version of it. */
export class GwBasic extends PcBasic<GwProgram> {
  readonly traits = this.machine.model.adapter === 'tandy' ? TANDY_TRAITS : TRAITS;
  readonly keyNumbers = this.machine.model.adapter === 'tandy' ? TANDY_KEYS : GW_BASIC_KEYS;
  readonly display = new Display(this.machine, this.console.keys, GW_BASIC_DISPLAY);
  readonly semantics: Semantics = withAccounting(gwSemantics);
  readonly layout: Layout = new Layout(this);
  readonly strings: StringSpace = new StringSpace(this);
  readonly variables: Variables = new Variables(this.layout);
  readonly warnings: Warnings = {
    overflow: () => this.warn('overflow'),
    divisionByZero: () => this.warn('divisionByZero'),
  };
  readonly random = new RandomNumbers();
  letterTypes = ALL_SINGLE;
  private readonly dataSegment = new DataSegment(this);

  load(file: ProgramFile): void {
    openProgram(this, file);
  }

  override loadByCommand(file: ProgramFile): void {
    loadProgram(this, file);
  }

  inspect(): GwInspector {
    return new GwInspector(this);
  }

  savedAs(form: ProgramForm): Uint8Array {
    return writeProgram(this.program, form, (message) => this.environment.notice(message));
  }

  override clear(): void {
    super.clear();
    this.setLetterTypes(ALL_SINGLE);
    this.random.restart();
    this.strings.clear();
    this.variables.arrayBase = 0;
    this.variables.isBaseDeclared = false;
  }

  override trace(isOn: boolean): void {
    this.program.isTraced = isOn;
    this.code.flush();
  }

  override beginStatement(compiler: Compiler): void {
    super.beginStatement(compiler);
    const { place } = compiler;
    if (!this.program.isTraced || place.offset > 0 || place.isDirect) return;
    compiler.emit(js`${this.console}.write(${`[${this.places.lineOf(place)?.number}]`});`);
  }

  /** It looked for the next colon, so what follows THEN is passed over with its IF. */
  override afterFailed(failed: Place): Place {
    let next = this.places.after(failed);
    while (this.isClause(next)) next = this.places.after(next);
    return next;
  }

  /** It noted only where the whole IF began, so RESUME tests the condition again. */
  protected override get failedStatement(): Place {
    const failed = super.failedStatement;
    let start = failed;
    for (const [place, { keyword }] of this.places.from(this.places.at(failed.line, 0))) {
      if (!this.isClause(place)) start = keyword === 'IF' ? place : failed;
      if (place === failed) break;
    }
    return start;
  }

  override isClause(place: Place): boolean {
    const tokens = this.places.lineOf(place)?.tokens ?? '';
    return place.offset > 0 && tokens[place.offset - 1] !== ':' && tokens[place.offset] !== ':';
  }

  /** Compiled code has the old types built in, so it goes. */
  setLetterTypes(types: LetterTypes): void {
    if (types !== this.letterTypes) this.code.flush();
    this.letterTypes = types;
  }

  typedName(written: string): TypedName {
    const whole = withSuffix(written, this.letterTypes);
    const suffix = whole.slice(-1);
    return { name: whole.slice(0, -1).slice(0, SIGNIFICANT_LETTERS) + suffix, type: TYPES_BY_SUFFIX[suffix] };
  }

  toSingle(value: number): number {
    return round(value, this.warnings);
  }

  format(value: Numeric): Bytes {
    return format(value);
  }

  /** VAL, and a READ or INPUT into a double, take even a short number in double precision. */
  valueOfNumeral(numeral: Numeral, type: ValueType): Numeric {
    if (STARTS_STORED_NUMBER.test(numeral.rest)) return convertValue(0, type, this.warnings);
    const isDouble = numeral.isDouble || (type === DOUBLE && numeral.suffix !== '!');
    return convertValue(valueOfNumeral({ ...numeral, isDouble }, this.warnings), type, this.warnings);
  }

  arrayBytes(compiler: Compiler, array: Reference): Js {
    return compileImage(this, compiler, array);
  }

  lineNumberIn(stored: Bytes): number | undefined {
    return lineNumberIn(stored);
  }

  override refuseIfProtected(): void {
    if (!this.program.isProtected) return;
    this.environment.notice('this program was saved protected: "typein list" shows it, and SAVE with ,A frees it');
    fail('illegalQuantity');
  }

  /** `1 0 PRINT` is line 10. Line 0 kept the space after its number. */
  override tokenised(typed: NumberedLine): Line {
    const { number, end } = readLineNumber(typed.text, 0, typed.number);
    const text = typed.text.slice(end);
    return super.tokenised({ number, text: number === 0 ? ` ${text}` : text });
  }

  /** It finished the printer's line before it said Ok. */
  protected override prompt(): Task<Bytes> {
    const [printer] = this.files.printers;
    if (printer.column > 1) printer.newLine();
    offerFaultyLine(this);
    return super.prompt();
  }

  valueAtPointer(pointer: Bytes): TypedValue | undefined {
    return this.dataSegment.valueAt(wordInText(pointer, 1), pointer.charCodeAt(0));
  }

  /** A string that is READ stays in its DATA statement. */
  override valueOfData(item: Item, type: ValueType): unknown {
    const value = this.valueOrPutBack(item, type);
    const { place } = this.data;
    if (type !== STRING || !place || !this.strings.isWatched) return value;
    const offset = this.program.lines[place.line].tokens.indexOf(item.text, place.offset);
    return this.strings.borrow(value as Bytes, this.program.addressOf(place.line, offset));
  }

  /** The error is laid at the DATA statement's door. */
  protected override refuseData(): never {
    throw new ErrorElsewhere('syntax', this.data.place ?? this.place);
  }

  private valueOrPutBack(item: Item, type: ValueType): unknown {
    try {
      return super.valueOfData(item, type);
    } catch (problem) {
      this.data.putBack();
      throw problem;
    }
  }

  /** With an error handler, these are errors like any other. */
  private warn(reason: 'overflow' | 'divisionByZero'): void {
    if (this.errorTrap.handler) fail(reason);
    this.console.writeLine(messageOf(reason, MESSAGES));
  }
}

export const define = new Definer<GwBasic>();
