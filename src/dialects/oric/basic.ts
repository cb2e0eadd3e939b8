import type { Compiler } from '../../core/compiler.ts';
import type { Environment, ProgramFile } from '../../core/dialect.ts';
import { BasicError, fail, InputError } from '../../core/errors.ts';
import { js } from '../../core/js.ts';
import { Definer } from '../../core/keyword.ts';
import type { Language } from '../../core/language.ts';
import type { Bytes, Line } from '../../core/line-store.ts';
import { Stack } from '../../core/stack.ts';
import type { Task } from '../../core/task.ts';
import { STRING, type ValueType } from '../../core/values.ts';
import { Variables } from '../../core/variables.ts';
import type { NumberedLine } from '../../formats/listing.ts';
import { isTape } from '../../formats/tap.ts';
import { HIMEM_POINTER, RANDOM_SEED } from '../../machines/oric/addresses.ts';
import { ORIC_CHARSET } from '../../machines/oric/charset.ts';
import { Oric } from '../../machines/oric/oric.ts';
import { round } from '../../numbers/oric-real.ts';
import { readNumber, type NumberRead } from '../../numbers/oric-text.ts';
import { Basic, type TypedName } from '../common/basic.ts';
import type { Item } from '../common/data-reader.ts';
import { Console } from './console.ts';
import { costOfLiteral, COSTS } from './costs.ts';
import { OricDataReader } from './data-reader.ts';
import { nameOfError } from './errors.ts';
import { OricInspector } from './inspector.ts';
import { readListing } from './listing.ts';
import { MachineCode } from './machine-code.ts';
import { DATA_LINE, DIRECT_MODE, HIMEM_AT_BOOT, IF_FLAG, TRACE_FLAG } from './pointers.ts';
import { OricProgram } from './program.ts';
import { Prompt } from './prompt.ts';
import { DISK_SYSTEM, needsDiskSystem } from './sedoric.ts';
import { OricSemantics } from './semantics.ts';
import { OricStorage } from './storage.ts';
import { Cassette } from './tape/cassette.ts';
import { openTape } from './tape/parts.ts';
import { INTEGER, toInteger, typedName } from './types.ts';
import type { Version } from './version.ts';

/** Room for 25 GOSUBs or 10 FORs. */
const STACK_BYTES = 179;
/** The ROM sets four bytes; the last is as it powered up, and this is what recordings had. */
const BOOT_SEED = [0x80, 0x4f, 0xc7, 0x52, 0xff];

/** Oric BASIC, of either version, in its machine. */
export class OricBasic extends Basic<Oric, OricProgram> {
  readonly semantics = new OricSemantics();
  readonly storage: OricStorage = new OricStorage(this);
  override readonly data: OricDataReader = new OricDataReader(this);
  readonly variables: Variables = new Variables(this.storage);
  readonly stack = new Stack(STACK_BYTES);
  readonly console: Console;
  readonly cassette = new Cassette(this.environment);
  readonly ready: Prompt = new Prompt(this);
  private processor: MachineCode | undefined = undefined;
  /** Where the file starts, if it is a tape of machine code. */
  private entryPoint: number | undefined = undefined;

  constructor(
    language: Language,
    readonly version: Version,
    environment: Environment,
  ) {
    const oric = new Oric(version.model);
    super(language, oric, new OricProgram(oric, version.tokens), environment);
    this.console = new Console(oric, version, environment);
    oric.setWord(HIMEM_POINTER, version.himem);
    oric.setWord(HIMEM_AT_BOOT, version.himem);
    oric.memory.set(BOOT_SEED, RANDOM_SEED);
    oric.setWord(DATA_LINE, DIRECT_MODE);
    oric.ticks.onPaceChange = () => this.code.flush();
    this.program.replace([]);
    this.clear();
  }

  get machineCode(): MachineCode {
    return (this.processor ??= new MachineCode(this));
  }

  load(file: ProgramFile): void {
    if (isTape(file.bytes)) this.entryPoint = openTape(this, file);
    else this.loadListing(file);
  }

  override start(): void {
    this.ready.isFirst = false;
    super.start();
    if (this.entryPoint === undefined) return;
    this.goTo(this.places.setDirectLine(this.program.tokenise(`CALL ${this.entryPoint}`)));
  }

  override programEdited(isReplaced?: boolean): void {
    this.entryPoint = undefined;
    super.programEdited(isReplaced);
  }

  override clear(): void {
    super.clear();
    this.storage.clear();
  }

  memory(): Uint8Array {
    this.machine.ticks.updateCounters();
    if (!this.processor?.isRunning) this.storage.layOut();
    return this.machine.memory;
  }

  inspect(): OricInspector {
    return new OricInspector(this);
  }

  peek(address: number): number {
    if (this.storage.covers(address)) this.storage.layOut(address, address);
    return this.machine.read(address);
  }

  poke(address: number, byte: number): void {
    if (this.program.holds(address) || this.storage.covers(address)) this.storage.poke(address, byte);
    else this.machine.write(address, byte);
    if (address === TRACE_FLAG) this.code.flush();
  }

  /** Adds a cost that is known only as the program runs. */
  spend(cost: number): void {
    this.clock.cycles += this.priceOf(cost);
  }

  /** What TRON prints. */
  trace(line: number): void {
    this.console.print(`[${this.console.format(line)}]`);
  }

  typedName(written: string): TypedName {
    return typedName(written);
  }

  toUnicode(text: Bytes): string {
    return ORIC_CHARSET.toUnicode(text);
  }

  beginStatement(compiler: Compiler): void {
    const { offset, lexemes } = compiler.statement;
    const { machine, version } = this;
    const skipped = lexemes.at(0)?.raw?.length ?? 0;
    compiler.spend(COSTS.statement + COSTS.mark * lexemes.length + COSTS.skipByte * skipped);
    if (offset === 0) compiler.spend(COSTS.line);
    if (offset === 0 && !version.hidesRemarks) compiler.emit(js`${machine.memory}[${IF_FLAG}] = 0;`);
    if (machine.memory[TRACE_FLAG] < 0x80) return;
    const { number, tokens } = this.places.lineOf(compiler.place) as Line;
    // What follows THEN or ELSE counts as part of its IF.
    const isTraced = tokens[offset - 1] === ':' || (offset === 0 && number !== undefined);
    if (isTraced) compiler.emit(js`${this}.trace(${number ?? DIRECT_MODE});`);
  }

  /** Reads a number from text as the program runs. */
  readNumber(text: Bytes): NumberRead {
    this.spend(costOfLiteral(text));
    return readNumber(text);
  }

  tokenised({ number, text }: NumberedLine): Line {
    return { number, tokens: this.program.tokenise(this.console.visiblePart(text.trimStart())) };
  }

  override priceOf(cost: number): number {
    return Math.round(cost * this.version.slowness * this.machine.ticks.pace);
  }

  /** An item of DATA or INPUT as a value; undefined if it is not of the type. */
  valueOfItem({ text, isMalformed }: Item, type: ValueType): number | Bytes | undefined {
    if (type === STRING) return isMalformed ? undefined : text;
    const { value, isComplete } = this.readNumber(text);
    if (!isComplete) return undefined;
    return type === INTEGER ? toInteger(round(value)) : round(value);
  }

  valueOfData(item: Item, type: ValueType): number | Bytes {
    this.spend(COSTS.readData);
    const value = this.valueOfItem(item, type);
    if (value !== undefined) return value;
    this.at = this.places.findLine(this.machine.wordAt(DATA_LINE))?.id ?? this.at;
    return fail(this.version.badDataError);
  }

  /** The tick is an event only for a program that has hooked its interrupt. */
  protected override get nextEventAt(): number {
    return this.machine.hasInterruptHook && !this.processor?.isRunning ? this.machine.via.interruptAt : Infinity;
  }

  protected override serviceEvents(): void {
    if (this.clock.cycles >= this.nextEventAt) this.machineCode.interrupt();
  }

  protected prompt(): Task<Bytes> {
    return this.ready.converse();
  }

  protected printError({ reason }: BasicError): string {
    if (!this.isAtPrompt && needsDiskSystem(this, reason)) this.environment.unsupported(DISK_SYSTEM);
    return this.announce(`?${nameOfError(reason)} ERROR`);
  }

  protected printBreak(): void {
    this.processor?.leave();
    this.announce(' BREAK');
  }

  private loadListing(file: ProgramFile): void {
    const lines = readListing(this, file, this.environment);
    try {
      this.program.load(lines.map((line) => this.tokenised(line)));
    } catch (problem) {
      throw problem instanceof BasicError ? new InputError(`${file.name} is too large for an Oric's memory`) : problem;
    }
    this.programEdited(true);
  }

  /** Gives the words without 1.0's attribute before the line's number. */
  private announce(words: string): string {
    const { console, lineNumber } = this;
    const message = lineNumber === undefined ? words : `${words} IN ${console.format(lineNumber)}`;
    console.usePrinter(false);
    console.newLine();
    console.print(message);
    return message.replace(/[^ -~]/g, '');
  }
}

export const define = new Definer<OricBasic>();
