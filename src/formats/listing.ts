/** Text listings, as people really save them. */
import type { Environment, ProgramFile } from '../core/dialect.ts';
import { InputError } from '../core/errors.ts';
import type { Bytes } from '../core/line-store.ts';
import { stringToBytes, type Charset } from '../machines/charset.ts';
import { findFencedBlock, findNumberedProgram, isBlank, type Span } from './article.ts';
import { otherMachineOf } from './foreign.ts';
import { readText, type TextFile } from './text.ts';

export interface NumberedLine {
  readonly number: number;
  /** All that follows the number. */
  readonly text: Bytes;
}

type Notices = Pick<Environment, 'notice'>;

const MOST_WARNINGS = 100;

/** Typography that no machine had, and that has a plain twin. */
const PLAIN_TWINS: Readonly<Partial<Record<string, string>>> = {
  '\u00a0': ' ',
  '‘': "'",
  '’': "'",
  '“': "'",
  '”': "'",
  '–': '-',
  '—': '-',
  '−': '-',
};

export function splitNumber(line: Bytes): NumberedLine | undefined {
  const match = /^[ \t]*(\d+)(.*)$/s.exec(line);
  return match ? { number: Number(match[1]), text: match[2] } : undefined;
}

function noteSkipped(name: string, lines: readonly string[], { start, end }: Span, notices: Notices): void {
  const skipped = [lines.slice(0, start), lines.slice(end)].flatMap((part, index) => {
    const offset = index === 0 ? 1 : end + 1;
    const first = part.findIndex((line) => !isBlank(line));
    const last = part.findLastIndex((line) => !isBlank(line));
    if (first < 0) return [];
    return first === last ? [`${offset + first}`] : [`${offset + first}-${offset + last}`];
  });
  if (skipped.length === 0) return;
  const noun = /^\d+$/.test(skipped.join()) ? 'line' : 'lines';
  notices.notice(`${name}: skipped ${noun} ${skipped.join(' and ')}; the program is lines ${start + 1}-${end}`);
}

/** The span's lines in the machine's character set. */
function extract(name: string, text: TextFile, span: Span, charset: Charset, notices: Notices): Bytes[] {
  noteSkipped(name, text.lines, span, notices);
  const lines = text.lines.slice(span.start, span.end);
  if (!text.isUnicode) return lines;
  const warnings = new Set<string>();
  return lines.map((line, index) =>
    line.replace(/[^\0-\x7f]/gu, (character) => {
      const own = charset.fromUnicode(character) ?? PLAIN_TWINS[character];
      if (own) return own;
      const warning = `${name}:${span.start + index + 1}: the machine has no ${character}, so it became ?`;
      if (!warnings.has(warning) && warnings.size < MOST_WARNINGS) {
        warnings.add(warning);
        notices.notice(warning);
      }
      return '?';
    }),
  );
}

export function readNumberedListing(
  file: ProgramFile,
  charset: Charset,
  highestNumber: number,
  notices: Notices,
  split: typeof splitNumber = splitNumber,
): NumberedLine[] {
  const text = readText(file);
  const span = findNumberedProgram(text.lines);
  if (!span) throw new InputError(`${file.name} is not a program: it has no numbered lines of BASIC`);
  const machine = otherMachineOf(text.lines.slice(span.start, span.end));
  if (machine) notices.notice(`${file.name} seems to be for ${machine}, whose BASIC typein does not have`);
  return extract(file.name, text, span, charset, notices).flatMap((each, index) => {
    const line = split(each);
    if (line && line.number > highestNumber) {
      throw new InputError(`${file.name}:${span.start + index + 1}: line numbers go up to ${highestNumber}`);
    }
    return line ?? [];
  });
}

/** For a dialect that needs no line numbers: the whole file, or its fenced block. */
export function readSourceListing(
  file: ProgramFile,
  charset: Charset,
  notices: Notices,
): { lines: Bytes[]; start: number } {
  const text = readText(file);
  const end = text.lines.findLastIndex((line) => !isBlank(line)) + 1;
  const span = findFencedBlock(text.lines) ?? { start: 0, end };
  return { lines: extract(file.name, text, span, charset, notices), start: span.start };
}

export function writeListing(lines: readonly Bytes[]): Uint8Array {
  return stringToBytes(lines.map((line) => `${line}\n`).join(''));
}

/** CR LF ends a line, and LF CR is a break inside one. */
export function writeDosListing(lines: readonly Bytes[], fileEnd: Bytes = ''): Uint8Array {
  return stringToBytes(lines.map((line) => `${line.replaceAll('\n', '\n\r')}\r\n`).join('') + fileEnd);
}
