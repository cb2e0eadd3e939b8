import type { Basic } from '#dialects/microsoft/basic.ts';
import { Definer } from '#engine/compile/keyword.ts';
import type { MachineCode } from '../firmware/machine-code.ts';
import type { Oric } from '../firmware/oric.ts';
import type { RomReads } from '../firmware/rom-bytes.ts';
import type { Sedoric } from '../sedoric/sedoric.ts';
import type { Console } from './console.ts';
import type { Timing } from './costs.ts';
import type { OricDataReader } from './data-reader.ts';
import type { Formulas } from './formulas.ts';
import type { ItemParser } from './items.ts';
import type { OricProgram } from './program.ts';
import type { Ram } from './ram.ts';
import type { OricRepl } from './repl.ts';
import type { OricSemantics } from './semantics.ts';
import type { OricStorage } from './storage.ts';
import type { Cassette } from './tape/cassette.ts';
import type { Version } from './version.ts';

/** Oric BASIC, of either version, in its machine. */
export interface OricBasic extends Basic<Oric, OricProgram> {
  readonly version: Version;
  readonly semantics: OricSemantics;
  readonly timing: Timing;
  readonly console: Console;
  readonly storage: OricStorage;
  readonly items: ItemParser;
  readonly data: OricDataReader;
  readonly cassette: Cassette;
  readonly sedoric: Sedoric;
  readonly machineCode: MachineCode;
  readonly formulas: Formulas;
  readonly romReads: RomReads;
  readonly ram: Ram;
  readonly repl: OricRepl;
}

export const define = new Definer<OricBasic>();
