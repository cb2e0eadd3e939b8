/** The text that an exported page shows before its program starts. */
import { existsSync } from 'node:fs';
import { InputError } from '#base/errors.ts';
import { codePageOf } from '#dialects/index.ts';
import { readText } from '#engine/listing/text.ts';
import type { ExportOptions } from '../commands/export.ts';
import { readNamedFile } from '../files.ts';

/** A line of a paragraph that its author wrapped by hand: long, and not a row of a table. */
const WRAPPED = /^(?!.*\S {3})\S.{59,}$/;

/** A page's number or a heading is not worth a dialog. */
const FEWEST_WORDS = 4;

const hasWords = (lines: readonly string[]): boolean =>
  (lines.join(' ').match(/\p{L}+/gu)?.length ?? 0) >= FEWEST_WORDS;

/** Joins the lines of such paragraphs, so that a phone can wrap them to its own width. */
function tidy(lines: readonly string[]): string {
  const trimmed = lines.map((line) => line.trimEnd()).filter((line) => !/^\s*(?:```|~~~)[\w-]*$/.test(line));
  const ended = trimmed.map(
    (line, at) => line + (WRAPPED.test(line) && /^\p{L}/u.test(trimmed[at + 1] ?? '') ? ' ' : '\n'),
  );
  return ended
    .join('')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+/, '')
    .trimEnd();
}

/** @param article The lines that loading skipped as prose. */
export function instructionsOf({ text, textFile, dialectOptions }: ExportOptions, article: readonly string[]): string {
  if (text && /^\S+\.\w+$/.test(text) && existsSync(text))
    throw new InputError(`--text takes the words themselves: for a file, use --text-file ${text}`);
  if (textFile === undefined) return text ?? (hasWords(article) ? tidy(article) : '');
  const { lines, isUnicode } = readText({ name: textFile, bytes: readNamedFile(textFile) });
  const codepage = codePageOf(dialectOptions);
  return tidy(
    isUnicode ? lines : lines.map((line) => line.replace(/[\x80-\xff]/g, (byte) => codepage.toUnicode(byte))),
  );
}
