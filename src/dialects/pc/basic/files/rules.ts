/** Where GW-BASIC's files and printing differ from QBasic's. */
import type { ErrorText } from '#base/errors.ts';
import type { Parameter } from '#engine/compile/parameters.ts';
import type { ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { UsingRules } from '../using-numbers.ts';
import type { Mode } from './channel.ts';

export interface FileRules {
  /** The highest file number, unless `--files` says otherwise. */
  readonly files: number;
  /** The longest record, unless `--record-length` says otherwise. */
  readonly recordLength: number;
  /** What closing a text file adds to it. */
  readonly endMark: string;
  /** Whether BSAVE writes its header again after the bytes. */
  readonly repeatsHeader?: boolean;
  /** How far a file counts the columns of a line before it starts again from 1. */
  readonly columns: number;
  /** What TAB and SPC take. */
  readonly spacing: Parameter<number>;
  readonly modes: readonly Mode[];
  /** What a file's number is taken as. */
  readonly number: Parameter<number>;
  /** Whether INPUT # finds nothing in a record that ran past the end of its file. */
  readonly endsInRecord?: boolean;
  /** Whether a PRINT # or INPUT # that runs off the end of a record leaves the place in it as it was. */
  readonly rewindsRecord?: boolean;
  /** Whether a comma ends only a line that has something on it, and does so however narrow the line is. */
  readonly sparesEmptyLine?: boolean;
  /** Which of the two opens for RANDOM, which is the mode when OPEN names none. */
  readonly randomDevice: 'KYBD' | 'SCRN';
  /** The error for reading a file that is open for writing. */
  readonly ifWriteOnly: ErrorText;
  /** The type of a record's number and of LOF, and the highest that a number can be. */
  readonly positionType: ValueType;
  readonly lastPosition: number;
  /** Whether a record's number loses its fraction, and is not rounded. */
  readonly truncatesPosition?: boolean;
  /** Each file number has a buffer for good. Its fields outlast CLOSE. */
  readonly keepsFields?: boolean;
  /** Two files count as one if they have the same name, in whatever folders. */
  readonly goesByName: boolean;
  /** A number after WIDTH must stand alone: `WIDTH 39+1` is an Illegal function call. */
  readonly takesBareWidth?: boolean;
  /** The error for a GET, PUT, INPUT$ or WIDTH whose file is not open. */
  readonly ifNotOpen: ErrorText;
  readonly using: UsingRules;
}

export const END_OF_FILE = '\x1a';

/** DOS's text ended at a Ctrl-Z. */
export const textIn = (bytes: Bytes): Bytes => bytes.split(END_OF_FILE, 1)[0];
