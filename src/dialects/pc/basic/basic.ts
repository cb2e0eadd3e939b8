/** The parts of GW-BASIC and of QBasic, as the keywords that they share see them. */
import type { CommonError, ErrorText } from '#base/errors.ts';
import type { Basic, NamingSemantics } from '#dialects/microsoft/basic.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import type { Js } from '#engine/compile/js.ts';
import { Definer } from '#engine/compile/keyword.ts';
import type { ValueType } from '#engine/compile/values.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Reference, Target } from '#grammar/ast.ts';
import type { Numeral } from '#numbers/numeral.ts';
import type { Pc } from '../hardware/pc.ts';
import type { Costs } from './costs.ts';
import type { DataReader, ItemParser } from './data-reader.ts';
import type { DisplayRules } from './display-rules.ts';
import type { Messages } from './errors.ts';
import type { KeyNumbers } from './events/trapped-keys.ts';
import type { RandomFile } from './files/random-file.ts';
import type { FileRules } from './files/rules.ts';
import type { TypedValue } from './macro.ts';
import type { PcParts } from './parts.ts';
import type { PcReporter } from './reporter.ts';
import type { QueueRules } from './sound/voice.ts';
import type { PcProgram } from './program.ts';

export type ProgramForm = 'text' | 'tokenised' | 'protected';

/** The small ways in which GW-BASIC and QBasic differ where they share code. One that is left out is false. */
export interface Traits {
  readonly messages: Messages;
  readonly costs: Costs;
  /** What INPUT says to a reply that will not do. */
  readonly redo: Bytes;
  /** Whether the cursor can leave a reply to INPUT, and take another line of the screen for it. */
  readonly hasFullScreenInput?: boolean;
  /** Whether INPUT asks again for a number that is too large, which is otherwise an error. */
  readonly asksAgainAfterOverflow?: boolean;
  /** Its own double-precision type. */
  readonly double: ValueType;
  readonly longestString: number;
  /** The bits that HEX$ and OCT$ show. */
  unsigned(value: unknown, type: ValueType): number;
  /** Finds the name and the value in what ENVIRON is given. */
  readonly settingForm: RegExp;
  readonly files: FileRules;
  readonly display: DisplayRules;
  readonly keyNumbers: KeyNumbers;
  /** The error when GOSUBs and loops have filled the stack. */
  readonly stackOverflow: CommonError | ErrorText;
  /** Whether MID$ checks where it is to write even when it writes nothing. */
  readonly checksEmptyMid?: boolean;
  /** Whether DRAW and PLAY take a variable by its name, as well as through VARPTR$. */
  readonly hasNamesInMacros?: boolean;
  /** Whether the numbers in those strings go round at sixteen bits. */
  readonly hasWordsInMacros?: boolean;
  /** Whether TIMER moves in the PC's steps of 55 ms. */
  readonly hasTickingTimer: boolean;
  /** Whether one more statement runs after an event is noticed, before its handler does. */
  readonly callsHandlersLate?: boolean;
  /** Whether PLAY in the foreground waits for the end of its last sound, or like SOUND only for its start. */
  readonly waitsForWholeTune?: boolean;
  readonly soundQueue: QueueRules;
}

/** A dialect's own kind of floating point. */
export interface Numbers {
  /** The nearest single. */
  toSingle(value: number): number;
  /** A number as STR$ gives it. */
  format(value: unknown, type: ValueType): Bytes;
  /** Reads the start of a text. */
  readNumeral(text: Bytes): Numeral;
  /** Whether INPUT must ask again for a number, of which it has given a warning. */
  refusesReply?(text: Bytes): boolean;
  valueOfNumeral(numeral: Numeral, type: ValueType): unknown;
  /** The value of the numeral that a text starts with. */
  valueOfText(text: Bytes, type: ValueType): unknown;
}

/**
 * A numeric array as the bytes that it has in memory, which is how GET, PUT and PALETTE USING see it. It runs from the
 * element that a statement names to the end of the array.
 */
export interface ArrayBytes {
  readonly length: number;
  readonly elementBytes: number;
  readonly holdsWholeNumbers: boolean;
  /** Fewer, if the array ends first. */
  read(first: number, length: number): Uint8Array;
  write(bytes: Uint8Array): void;
}

export interface PcSemantics extends NamingSemantics {
  /** The type of a variable, found without working out its subscripts. */
  typeOf(reference: Reference): ValueType;
  /** Code for the `ArrayBytes` of an array, from its first element or from the one that is named. */
  arrayBytes(compiler: Compiler, array: Reference): Js;
  /** QBasic's GET and PUT, which may name a variable. `seek` compiles the move to the record that is named. */
  compileTransfer?(
    compiler: Compiler,
    keyword: 'GET' | 'PUT',
    file: Js<RandomFile>,
    variable: Target | undefined,
    seek: () => void,
  ): void;
}

/** What LOAD and SAVE do with a file. */
export interface ProgramFiles {
  load(file: ProgramFile): void;
  /** QBasic has only text. */
  save(form: ProgramForm): Uint8Array;
}

export interface PcBasic<Store extends PcProgram = PcProgram> extends Basic<Pc, Store>, PcParts {
  readonly semantics: PcSemantics;
  readonly numbers: Numbers;
  readonly items: ItemParser;
  readonly data: DataReader;
  readonly reporter: PcReporter;
  readonly programFiles: ProgramFiles;
  /** Finds the variable that the three bytes of a VARPTR$ point at, for DRAW and PLAY. */
  readonly pointers: { valueAt(pointer: Bytes): TypedValue | undefined };
}

export const define = new Definer<PcBasic>();
