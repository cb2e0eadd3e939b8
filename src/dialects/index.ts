/** The only list of the dialects, and the only file in this folder that the rest of typein imports. */
import { noop } from 'es-toolkit';
import { hasEnding } from '#base/disk.ts';
import { InputError } from '#base/errors.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect, DialectOption } from '#engine/dialect.ts';
import type { Form } from '#engine/form.ts';
import { chip8 } from './chip8/dialect.ts';
import { atmos, oric1 } from './oric/dialects.ts';
import { gwbasic, tandy } from './pc/gwbasic/dialects.ts';
import { qbasic } from './pc/qbasic/dialect.ts';

export { extend } from './microsoft/extend.ts';
export { codePageOf } from './pc/options.ts';

export const DIALECTS: readonly Dialect[] = [oric1, atmos, gwbasic, tandy, qbasic, chip8];

/** Whose prompt opens when nothing says otherwise. */
export const DEFAULT_DIALECT: Dialect = oric1;

/** Every dialect's options, each under its key. */
export const DIALECT_OPTIONS: ReadonlyMap<string, DialectOption> = new Map(
  DIALECTS.flatMap(({ options = {} }) => Object.entries(options)),
);

export const FORMS: readonly Form[] = DIALECTS.flatMap(({ forms = [] }) => forms);

export function dialectNamed(name: string, dialects: readonly Dialect[] = DIALECTS): Dialect {
  const dialect = dialects.find((each) => each.name === name.toLowerCase());
  if (dialect) return dialect;
  throw new InputError(`unknown dialect ${name}: choose from ${dialects.map((each) => each.name).join(', ')}`);
}

/** The form whose mark these bytes start with. Text has none. */
export const formOf = (bytes: Uint8Array, forms: readonly Form[] = FORMS): Form | undefined =>
  forms.find(({ matches }) => matches?.(bytes));

/** The file itself, or else the one that it is a recording of. @throws InputError when nothing can be heard. */
export function decoded(file: ProgramFile, onDamage: (message: string) => void = noop): ProgramFile {
  const recording = FORMS.find((form) => form.recording?.matches(file.bytes))?.recording;
  return recording ? { ...file, bytes: recording.decode(file, onDamage) } : file;
}

/** A recording may be far larger than any program. Undefined for any other name. */
export const largestMbOf = (name: string): number | undefined =>
  FORMS.find(({ recording, endings = [] }) => recording && hasEnding(name, endings))?.recording?.largestMb;

/** Whether the name alone says that a file is a program. */
export const isProgramName = (name: string): boolean =>
  DIALECTS.some(({ editor, recognise }) => hasEnding(name, [editor.endings[0]]) || recognise.names?.test(name)) ||
  FORMS.some(({ matches, endings = [] }) => matches && hasEnding(name, endings));
