/** What `export` puts in a page for its script to read, as JSON. */
import { bytesToString, stringToBytes } from '#base/charset.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { ScriptEvent } from '#session/key-script.ts';
import type { Settings } from '#session/settings.ts';
import type { Hint } from '../status.ts';

export const CONTENTS_ID = 'contents';
export const NOTICES_ID = 'notices';

export interface PackedFile {
  readonly name: string;
  readonly base64: string;
}

export interface PackedProgram {
  readonly file: PackedFile;
  readonly dialect: string;
  /** The keys of a bundled game. */
  readonly hints?: readonly Hint[];
}

/** JSON has no Infinity. */
export type Speed = number | 'max';

/** What the command line's options say of every machine in the page. */
export interface Setup {
  readonly settings: Pick<Settings, 'seed' | 'seconds' | 'stay' | 'options'>;
  readonly speed: Speed;
  readonly keys: readonly ScriptEvent[];
  readonly files: readonly PackedFile[];
}

export interface PlayerContents {
  readonly setup: Setup;
  readonly program: PackedProgram;
  /** A hash of the program and its files, by which the browser finds what it has saved. */
  readonly fingerprint: string;
  readonly instructions?: string;
}

export interface Example extends PackedProgram {
  readonly title: string;
  readonly group: string;
}

export interface PlaygroundContents {
  readonly setup: Setup;
  readonly examples: readonly Example[];
  /** What the editor holds on a first visit. */
  readonly first: PackedProgram;
}

/** For reading JSON that may hold anything. */
export const fieldsOf = (value: unknown): Partial<Record<string, unknown>> => value ?? {};

export const toBase64 = (bytes: Uint8Array): string => btoa(bytesToString(bytes));

export const fromBase64 = (base64: string): Uint8Array => stringToBytes(atob(base64));

export const pack = ({ name, bytes }: ProgramFile): PackedFile => ({ name, base64: toBase64(bytes) });

export const unpack = ({ name, base64 }: PackedFile): ProgramFile => ({ name, bytes: fromBase64(base64) });
