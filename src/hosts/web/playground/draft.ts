/** A program and its disk. Links, backups and the browser's storage keep it in this form, so fields may only be added. */
import { hasEnding } from '#base/disk.ts';
import { DIALECT_OPTIONS, dialectNamed, formOf } from '#dialects/index.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { OptionValues } from '#engine/environment.ts';
import { editedContainer } from '#tools/convert/convert.ts';
import { fieldsOf, fromBase64, type PackedFile } from '../contents.ts';

export interface Draft {
  readonly name: string;
  readonly dialect: string;
  readonly text: string;
  /** In base64, the file that `text` is a listing of. It may hold more than its listing, so it runs until an edit. */
  readonly original?: string;
  /** In base64, the tape that `text` came from, once that has been edited. */
  readonly tape?: string;
  /** The values of those options that are limits. */
  readonly fileLimits?: OptionValues;
  /** The disk, by path. A folder's path ends in a slash. */
  readonly files?: readonly PackedFile[];
}

export const extensionOf = (name: string): string => /\.[^.]*$/.exec(name)?.[0] ?? '';

export const stemOf = (name: string): string => name.slice(0, name.length - extensionOf(name).length);

const base64Of = (value: unknown): string | undefined =>
  typeof value === 'string' && fromBase64(value).length > 0 ? value : undefined;

const countOf = (value: unknown, most: number): number | undefined =>
  Number.isInteger(value) ? Math.max(1, Math.min(Number(value), most)) : undefined;

function parseFile(value: unknown): PackedFile {
  const { name, base64 } = fieldsOf(value);
  if (typeof name !== 'string' || !/^(?:(?!\.\.?(?:\/|$))[^/]+(?:\/|$)){1,64}$/.test(name))
    throw new SyntaxError('not a path');
  return { name, base64: base64Of(base64) ?? '' };
}

export function limitsOf(value: unknown): OptionValues {
  const limits = [...DIALECT_OPTIONS].filter(([, { isLimit }]) => isLimit);
  return Object.fromEntries(limits.map(([key, { highest = 1 }]) => [key, countOf(fieldsOf(value)[key], highest)]));
}

/** Throws when the value is not a draft. */
export function parseDraft(value: unknown): Draft {
  const { name, dialect, text, original, tape, fileLimits, files } = fieldsOf(value);
  if (typeof name !== 'string' || typeof dialect !== 'string' || typeof text !== 'string')
    throw new SyntaxError('not a draft');
  return {
    name,
    dialect: dialectNamed(dialect).name,
    text,
    original: base64Of(original),
    tape: base64Of(tape),
    fileLimits: fileLimits ? limitsOf(fileLimits) : undefined,
    files: Array.isArray(files) ? files.map(parseFile) : undefined,
  };
}

/** What changes in a draft when its text is edited. */
export function edit({ original, tape }: Draft, text: string): Partial<Draft> {
  return { text, original: undefined, tape: original && formOf(fromBase64(original))?.container ? original : tape };
}

/** The editor's text as a file. An assembler tells source from a binary by the name. */
export function textFileOf({ name, dialect, text }: Draft): ProgramFile {
  const { endings } = dialectNamed(dialect).editor;
  return { name: hasEnding(name, endings) ? name : stemOf(name) + endings[0], bytes: new TextEncoder().encode(text) };
}

export const isBlank = ({ text, original }: Draft): boolean => original === undefined && text.trim() === '';

/**
 * The file to run or download. Undefined while the editor is blank.
 * @throws InputError when the text cannot go back on its tape.
 */
export function fileOf(draft: Draft): ProgramFile | undefined {
  const { name, dialect, original, tape } = draft;
  if (isBlank(draft)) return undefined;
  if (original !== undefined) return { name, bytes: fromBase64(original) };
  const listing = textFileOf(draft);
  if (!tape) return listing;
  return editedContainer({ name, bytes: fromBase64(tape) }, listing, dialectNamed(dialect)) ?? listing;
}
