import type { Reference, Target } from '../../../grammar/ast.ts';
import type { Compiler } from '../../core/compiler.ts';
import type { ProgramFile, SourceFault } from '../../core/dialect.ts';
import type { BasicError } from '../../core/errors.ts';
import type { Js } from '../../core/js.ts';
import { Definer } from '../../core/keyword.ts';
import type { Statement } from '../../core/language.ts';
import type { Bytes, Line } from '../../core/line-store.ts';
import type { Place } from '../../core/places.ts';
import { Stack } from '../../core/stack.ts';
import type { Semantics, ValueType } from '../../core/values.ts';
import { Variables, type Storage } from '../../core/variables.ts';
import { writeDosListing } from '../../formats/listing.ts';
import { format, valueOf } from '../../numbers/ieee.ts';
import type { Numeral } from '../../numbers/numeral.ts';
import type { TypedName } from '../common/basic.ts';
import { PcBasic, type Traits } from '../pc/basic.ts';
import { COSTS } from '../pc/costs.ts';
import { QBASIC_DISPLAY } from '../pc/display-rules.ts';
import { Display } from '../pc/display.ts';
import { messageOf } from '../pc/errors.ts';
import { QBASIC_KEYS } from '../pc/events/trapped-keys.ts';
import type { TypedValue } from '../pc/macro.ts';
import { withSuffix } from '../pc/names.ts';
import { INTEGER } from '../pc/types.ts';
import { compileArraySpan } from './compile/array-bytes.ts';
import { insideOf } from './compile/entry.ts';
import { find, resolve } from './compile/references.ts';
import { qbSemantics } from './compile/semantics.ts';
import { compileTransfer } from './compile/transfer.ts';
import { CallStack } from './data/call-stack.ts';
import { layoutByName } from './data/layouts.ts';
import { DataMemory } from './data/memory.ts';
import { Pointers } from './data/pointers.ts';
import { OUT_OF_STACK, QB_MESSAGES } from './errors.ts';
import { QBASIC_FILES } from './files.ts';
import { QbInspector } from './inspector.ts';
import { Module } from './module.ts';
import { RandomNumbers } from './random.ts';
import type { Blocks } from './text/blocks.ts';
import { faultsOf } from './text/check.ts';
import { Outline, type Context } from './text/outline.ts';
import type { QbProgram, SourceLine } from './text/program.ts';
import { readSource, readWrappedSource } from './text/source.ts';
import { convertValue, DOUBLE, LIMITS, LONG, toSingle, WIDE_SINGLE } from './types.ts';

/** QBasic had menus for these, so a program may use them as names. */
const COMMANDS: readonly string[] = ['CONT', 'LLIST', 'LOAD', 'NEW', 'SAVE'];
/** For each byte of text, at a guess: 100 KB a second on a 486. */
const LOADING_COST = 1000;
/** For each byte that CLEAR or RUN makes zero. */
const WIPING_COST = 2;
const GOSUB_STACK_BYTES = 32768;
/** QBasic's variables are in its data memory, not in the engine's slots. */
const NO_SLOTS: Storage = { makeRoomForVariable() {}, makeRoomForArray() {} };

const TRAITS: Traits = {
  messages: QB_MESSAGES,
  redo: 'Redo from start',
  double: DOUBLE,
  longestString: LIMITS.longestString,
  unsigned: (value: number, type) => (type === INTEGER ? value & 0xffff : convertValue(value, LONG) >>> 0),
  files: QBASIC_FILES,
  hasNamesInMacros: false,
  // The PC's clock moved in steps of 55 ms. Without them, a program that times a short loop never divides by zero.
  hasTickingTimer: false,
  callsHandlersLate: false,
  waitsForWholeTune: true,
  hasFullScreenInput: false,
};

/** QBasic 1.1, with GW-BASIC's prompt in place of its editor. */
export class QBasic extends PcBasic<QbProgram> {
  readonly traits = TRAITS;
  readonly keyNumbers = QBASIC_KEYS;
  readonly display = new Display(this.machine, this.console.keys, QBASIC_DISPLAY);
  readonly semantics: Semantics = qbSemantics;
  override readonly stack = new Stack(GOSUB_STACK_BYTES, OUT_OF_STACK);
  readonly dataMemory = new DataMemory(this.machine.bus.ram);
  readonly calls = new CallStack(this.dataMemory, this.stack, this.places);
  readonly pointers = new Pointers(this.dataMemory, this.machine.bus);
  readonly random = new RandomNumbers();
  readonly variables: Variables = new Variables(NO_SLOTS);
  /** What holds at the statement that is being compiled, and the blocks around it. */
  context!: Context;
  blocks!: Blocks;
  private analysed: Module | undefined = undefined;
  private readonly directOutlines = new WeakMap<Line, Outline>();

  /** The program is read through when it is first needed, and again after each change. */
  get module(): Module {
    if (!this.analysed) {
      this.analysed = new Module(this);
      this.analysed.faults = faultsOf(this, this.analysed.outline);
    }
    return this.analysed;
  }

  /** A line that has no number goes by its place in the file. */
  override get lineNumber(): number | undefined {
    if (this.isInDirectMode) return undefined;
    return this.places.lineOf(this.place)?.number ?? this.program.originOf(this.place.line).row;
  }

  load(file: ProgramFile): void {
    const lines = readSource(file, this.environment);
    this.takeSource(lines);
    // A numbered listing with faults may only have been wrapped by a page.
    const numbered = lines.filter(({ number }) => number !== undefined).length;
    if (numbered < lines.length / 4 || numbered === this.program.lines.length || this.faults().length === 0) return;
    const notices: string[] = [];
    const joined = readWrappedSource(file, this.language, {
      ...this.environment,
      notice: (each) => notices.push(each),
    });
    this.takeSource(joined ?? lines);
    if (this.faults().length > 0) this.takeSource(lines);
    else for (const notice of notices) this.environment.notice(notice);
  }

  private takeSource(lines: readonly SourceLine[]): void {
    this.program.loadSource(lines);
    this.programEdited(true);
  }

  /** A program that runs itself again and again must use up time. */
  override loadByCommand(file: ProgramFile): void {
    this.clock.cycles += file.bytes.length * LOADING_COST;
    super.loadByCommand(file);
  }

  faults(): SourceFault[] {
    return this.module.faults.map(({ reason, place, offset }) => {
      const { row, text, indent } = this.program.originOf(place.line);
      return {
        message: messageOf(reason, QB_MESSAGES),
        line: row,
        column: indent + offset + 1,
        source: this.toUnicode(text),
      };
    });
  }

  inspect(): QbInspector {
    return new QbInspector(this);
  }

  savedAs(): Uint8Array {
    const texts = this.program.lines.map((line) => this.program.textOf(line));
    return writeDosListing(texts);
  }

  override start(): void {
    const faults = this.faults();
    super.start();
    if (faults.length === 0) return;
    const line = this.places.lineOf(this.module.faults[0].place)?.number ?? faults[0].line;
    const message = `${faults[0].message} in ${line}`;
    this.console.announce(message);
    this.halt({ kind: 'failed', failure: { message, line, statement: faults[0].source.trim(), faults } });
  }

  override clear(): void {
    this.calls.unwind();
    super.clear();
    const arrays = this.analysed?.main.lastingArrays ?? [];
    if (!this.isAtPrompt) this.clock.cycles += this.dataMemory.usedBytes * WIPING_COST + arrays.length * COSTS.variable;
    this.dataMemory.wipeVariables();
    for (const array of arrays) array.erase();
    this.random.restart();
  }

  override programEdited(isReplaced?: boolean): void {
    super.programEdited(isReplaced);
    this.analysed = undefined;
  }

  override beginStatement(compiler: Compiler): void {
    super.beginStatement(compiler);
    const { contexts, blocks, context } = this.outlineAround(compiler.place);
    this.context = contexts.get(compiler.place) ?? context;
    this.blocks = blocks;
  }

  protected override readStatement(tokens: Bytes, offset: number): Statement {
    const statement = super.readStatement(tokens, offset);
    const name = statement.keyword === 'CALL' ? statement.lexemes[0].text : '';
    if (!COMMANDS.includes(name) || this.program.definesSub(name)) return statement;
    return { ...statement, keyword: name, operands: statement.operands.slice(1) };
  }

  /** RESUME tries a clause's test again. */
  protected override get failedStatement(): Place {
    const { keyword } = this.places.statementAt(this.place) ?? {};
    return keyword === 'ELSEIF' || keyword === 'CASE' ? insideOf(this, this.place) : super.failedStatement;
  }

  /** An error in the formula of a DEF FN belongs to the statement that used it. */
  protected override trap(error: BasicError): Place | undefined {
    const isInFormula = (): boolean =>
      this.analysed?.outline.contexts.get(this.failedStatement)?.procedure?.heading.formula !== undefined;
    while (this.calls.frame !== 0 && isInFormula()) this.at = this.calls.leave().id;
    return super.trap(error);
  }

  typedName(written: string): TypedName {
    const { letterTypes } = this.context;
    const { type } = find(this, written, false)?.layout ?? layoutByName(written, letterTypes);
    return { name: withSuffix(written, letterTypes), type };
  }

  override typeOf(reference: Reference): ValueType {
    return resolve(this, reference)[1].layout.type;
  }

  arrayBytes(compiler: Compiler<QBasic>, array: Reference): Js {
    return compileArraySpan(compiler, array);
  }

  override compileTransfer(compiler: Compiler<QBasic>, keyword: 'GET' | 'PUT', file: Js, variable: Target): void {
    compileTransfer(compiler, keyword, file, variable);
  }

  valueAtPointer(pointer: Bytes): TypedValue | undefined {
    return this.pointers.valueAt(pointer);
  }

  toSingle(value: number): number {
    return toSingle(value);
  }

  format(value: number, type: ValueType): Bytes {
    if (type === WIDE_SINGLE) return format(toSingle(value), false);
    return format(value, type === DOUBLE || type.bank === 'integers');
  }

  valueOfNumeral(numeral: Numeral, type: ValueType): number {
    return convertValue(valueOf(numeral), type);
  }

  lineNumberIn(stored: Bytes): number | undefined {
    return /^\d+$/.test(stored) ? Number(stored) : undefined;
  }

  /** That of the program, or of the direct command. */
  private outlineAround(place: Place): Outline {
    const { outline } = this.module;
    const direct = place.isDirect && this.places.lineOf(place);
    if (!direct) return outline;
    const own = this.directOutlines.get(direct) ?? new Outline(this, this.places.at(place.line, 0), outline.context);
    this.directOutlines.set(direct, own);
    return own;
  }
}

export const define = new Definer<QBasic>();
