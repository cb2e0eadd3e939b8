/** What the editor holds. Links and the browser's storage keep it in this form, so fields may only be added. */
import type { ProgramFile } from '../../../core/dialect.ts';
import { dialectNamed } from '../../../session/dialects.ts';
import { fromBase64 } from '../contents.ts';

export interface Draft {
  readonly name: string;
  readonly dialect: string;
  readonly text: string;
  /** In base64, the file that `text` is a listing of. A tape holds more than its listing, so this runs until an edit. */
  readonly original?: string;
}

const ASSEMBLY = /\.asm$/i;
const EXTENSION = /\.[^.]*$/;

/** Throws when the JSON is not a draft. */
export function parseDraft(json: string): Draft {
  const { name, dialect, text, original } = (JSON.parse(json) ?? {}) as Partial<Record<string, unknown>>;
  if (typeof name !== 'string' || typeof dialect !== 'string' || typeof text !== 'string')
    throw new SyntaxError('not a draft');
  const draft = { name, dialect: dialectNamed(dialect).name, text };
  return typeof original === 'string' && fromBase64(original).length > 0 ? { ...draft, original } : draft;
}

/** The editor's text as a file. CHIP-8 tells source from a binary by the name. */
export function textFileOf({ name, dialect, text }: Draft): ProgramFile {
  const [extension, fits] = dialect === 'chip8' ? ['.asm', ASSEMBLY] : ['.bas', /\.(?:bas|txt|md)$/i];
  return {
    name: fits.test(name) ? name : name.replace(EXTENSION, '') + extension,
    bytes: new TextEncoder().encode(text),
  };
}

/** The file to run or save. Undefined while the editor is blank. */
export function fileOf(draft: Draft): ProgramFile | undefined {
  if (draft.original !== undefined) return { name: draft.name, bytes: fromBase64(draft.original) };
  return draft.text.trim() === '' ? undefined : textFileOf(draft);
}
