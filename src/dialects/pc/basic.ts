import type { Reference, Target } from '../../../grammar/ast.ts';
import type { Compiler } from '../../core/compiler.ts';
import type { ProgramFile } from '../../core/dialect.ts';
import { fail, type BasicError } from '../../core/errors.ts';
import type { Js } from '../../core/js.ts';
import { Definer } from '../../core/keyword.ts';
import type { Bytes, Line, LineStore } from '../../core/line-store.ts';
import type { Place } from '../../core/places.ts';
import { Stack } from '../../core/stack.ts';
import type { Task } from '../../core/task.ts';
import { STRING, type ValueType } from '../../core/values.ts';
import { Calendar } from '../../machines/pc/calendar.ts';
import type { NumberedLine } from '../../formats/listing.ts';
import { toMachine } from '../../machines/charset.ts';
import type { Pc } from '../../machines/pc/pc.ts';
import { readNumeral, type Numeral } from '../../numbers/numeral.ts';
import { Basic } from '../common/basic.ts';
import type { Item } from '../common/data-reader.ts';
import { Console } from './console.ts';
import { COSTS } from './costs.ts';
import type { Display } from './display.ts';
import { Prompt } from './editor/prompt.ts';
import { ErrorElsewhere, ErrorTrap } from './error-trap.ts';
import { messageOf, NO_RESUME, type Messages } from './errors.ts';
import { Events } from './events/events.ts';
import type { KeyNumbers } from './events/trapped-keys.ts';
import { FileTable } from './files/file-table.ts';
import type { FileRules } from './files/rules.ts';
import type { TypedValue } from './macro.ts';
import { Segment } from './segment.ts';
import { Music } from './sound/music.ts';

export const HIGHEST_LINE = 65529;
/** What ERL gives for a direct command. */
const NO_LINE = 65535;
/** More than the originals set aside, so that only a runaway program meets the limit. */
const STACK_BYTES = 32768;

export type ProgramForm = 'text' | 'tokenised' | 'protected';

/** The small ways in which GW-BASIC and QBasic differ where they share code. */
export interface Traits {
  readonly messages: Messages;
  /** What INPUT says to a reply that will not do. */
  readonly redo: Bytes;
  /** Whether the cursor can leave a reply to INPUT, and take another line of the screen for it. */
  readonly hasFullScreenInput: boolean;
  /** Its own double-precision type. */
  readonly double: ValueType;
  readonly longestString: number;
  /** The bits that HEX$ and OCT$ show. */
  unsigned(value: unknown, type: ValueType): number;
  readonly files: FileRules;
  /** Whether DRAW and PLAY take a variable by its name, as well as through VARPTR$. */
  readonly hasNamesInMacros: boolean;
  /** Whether TIMER moves in the PC's steps of 55 ms. */
  readonly hasTickingTimer: boolean;
  /** Whether one more statement runs after an event is noticed, before its handler does. */
  readonly callsHandlersLate: boolean;
  /** Whether PLAY in the foreground waits for the end of its last sound, or like SOUND only for its start. */
  readonly waitsForWholeTune: boolean;
}

/** What GW-BASIC and QBasic share: a PC, its console and the prompt. */
export abstract class PcBasic<Store extends LineStore = LineStore> extends Basic<Pc, Store> {
  readonly stack: Stack = new Stack(STACK_BYTES);
  readonly console: Console = new Console(
    this.machine,
    (text) => this.environment.print(text),
    () => this.traits.hasFullScreenInput,
  );
  readonly commandLine: Prompt = new Prompt(this);
  readonly segment = new Segment(this.machine.bus);
  readonly errorTrap = new ErrorTrap();
  readonly files: FileTable = new FileTable(this);
  readonly calendar = new Calendar(
    this.clock,
    this.machine.bus,
    this.environment.startTime,
    () => this.traits.hasTickingTimer,
  );
  readonly events: Events = new Events(this);
  readonly music = new Music(this.machine, (left) => this.events.noteTaken(left));
  /** DOS's environment. */
  readonly settings = new Map<Bytes, Bytes>([['COMSPEC', 'C:\\COMMAND.COM']]);
  abstract readonly traits: Traits;
  abstract readonly keyNumbers: KeyNumbers;
  abstract readonly display: Display;

  /** The nearest single. */
  abstract toSingle(value: number): number;

  /** A number as STR$ gives it. */
  abstract format(value: unknown, type: ValueType): Bytes;

  abstract valueOfNumeral(numeral: Numeral, type: ValueType): unknown;

  /** The line that a number in a stored line names, if it is one that can. */
  abstract lineNumberIn(stored: Bytes): number | undefined;

  /** The variable that the three bytes of a VARPTR$ point at, for DRAW and PLAY. */
  abstract valueAtPointer(pointer: Bytes): TypedValue | undefined;

  /** The type of a variable, found without working out its subscripts. */
  typeOf({ name }: Reference): ValueType {
    return this.typedName(name).type;
  }

  /** Code for the `ArrayBytes` of an array, from its first element or from the one that is named. */
  abstract arrayBytes(compiler: Compiler, array: Reference): Js;

  /** What LOAD does with a file. */
  loadByCommand(file: ProgramFile): void {
    this.load(file);
  }

  /** The file that SAVE writes. QBasic has only text. */
  abstract savedAs(form: ProgramForm): Uint8Array;

  /** QBasic's GET and PUT of a variable. `file` gives a RandomFile, already at its position. */
  compileTransfer?(compiler: Compiler, keyword: 'GET' | 'PUT', file: Js, variable: Target): void;

  fromUnicode(text: string): Bytes {
    return toMachine(text, this.machine.charset);
  }

  toUnicode(text: Bytes): string {
    return this.machine.codePage.toUnicode(text.replace(/[\t\n]/g, ' '));
  }

  beginStatement(compiler: Compiler): void {
    compiler.spend(COSTS.statement);
  }

  override stop(): void {
    this.announce('Break');
    super.end();
  }

  override clear(): void {
    super.clear();
    this.display.drawing?.restart();
    this.errorTrap.clear();
    this.events.clear();
    this.music.reset();
    this.files.clear();
  }

  override end(): void {
    this.files.closeAll();
    this.errorTrap.stopHandling();
    super.end();
  }

  override reachEnd(): void {
    const { place, places } = this;
    if (this.errorTrap.isHandling && !place.isDirect) throw new ErrorElsewhere(NO_RESUME, places.at(place.line - 1, 0));
    super.reachEnd();
  }

  /** Fails if the program may be neither shown nor changed. */
  refuseIfProtected?(): void;

  /** What TRON and TROFF do. */
  trace?(isOn: boolean): void;

  /** Where RESUME NEXT goes. */
  afterFailed(failed: Place): Place {
    return this.places.after(failed);
  }

  /** The statement that RESUME tries again. */
  protected get failedStatement(): Place {
    return this.places.startOfStatement(this.place);
  }

  protected override get nextEventAt(): number {
    return this.events.nextAt;
  }

  protected override serviceEvents(): void {
    this.events.service();
  }

  protected override trap(error: BasicError): Place | undefined {
    if (this.isAtPrompt) return undefined;
    const failed = this.failedStatement;
    if (error instanceof ErrorElsewhere) this.at = error.place.id;
    const { place } = this;
    const numbered = this.program.lines.findLast(({ number }, index) => index <= place.line && number !== undefined);
    return this.errorTrap.spring(error, place.isDirect ? NO_LINE : (numbered?.number ?? 0), failed, place);
  }

  override close(): void {
    this.files.shutDown();
  }

  /** An item of DATA or INPUT as a value; undefined if it is not of the type. */
  valueOfItem({ text, isQuoted, isMalformed }: Item, type: ValueType): unknown {
    this.clock.cycles += COSTS.readItem;
    if (isMalformed) return undefined;
    if (type === STRING) return isQuoted ? text : text.replace(/[ \t]+$/, '');
    const numeral = readNumeral(text);
    return isQuoted || numeral.rest ? undefined : this.valueOfNumeral(numeral, type);
  }

  valueOfData(item: Item, type: ValueType): unknown {
    return this.valueOfItem(item, type) ?? this.refuseData();
  }

  protected refuseData(): never {
    return fail('syntax');
  }

  protected prompt(): Task<Bytes> {
    return this.commandLine.converse();
  }

  /** The space after the number is not stored, and LIST puts one back. */
  tokenised({ number, text }: NumberedLine): Line {
    if (number > HIGHEST_LINE) fail('syntax');
    return { number, tokens: /^[ \t]*$/.test(text) ? '' : this.program.tokenise(text.replace(/^ /, '')) };
  }

  protected printError({ reason }: BasicError): string {
    this.commandLine.currentLine = this.lineNumber ?? this.commandLine.currentLine;
    return this.announce(messageOf(reason, this.traits.messages));
  }

  /** INPUT takes Ctrl+C without showing it. */
  protected printBreak(): void {
    this.music.stop();
    const { text } = this.machine;
    if (text.isEditing) this.console.list(this.located('Break'));
    else {
      this.console.write('^C');
      this.announce('Break');
    }
    text.isEditing = false;
  }

  private located(words: string): string {
    return this.lineNumber === undefined ? words : `${words} in ${this.lineNumber}`;
  }

  private announce(words: string): string {
    const message = this.located(words);
    this.console.announce(message);
    return message;
  }
}

export const define = new Definer<PcBasic>();
