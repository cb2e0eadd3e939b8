/** Tells a program, and an earlier output of each kind, from any other file. */
import { isUtf8 } from 'node:buffer';
import { statSync, utimesSync } from 'node:fs';
import { hasEnding } from '#base/disk.ts';
import { formOf, isProgramName } from '#dialects/index.ts';
import { readHead } from '../files.ts';

export type OutputKind = 'printer' | 'report' | 'screenshot' | 'memory' | 'gif' | 'wav' | 'saveKeys' | 'page';

const HEAD_BYTES = 2 ** 17;
/** CHIP-8's, and the Oric's. */
const MEMORY_SIZES = [2 ** 12, 2 ** 16];

/** A line that only a listing would have: a numbered statement, or one of QBasic's. */
const STATEMENTS = [
  /^\W{0,3}\d+ *(?=[A-Z?']).{0,255}?(?:PRINT|REM\b|CLS\b|INPUT|GO(?:TO|SUB)|DATA\b|THEN|END\s*$|[\w$%)] ?[=("]|:[A-Z])/im,
  /^\W{0,40}(?:L?PRINT *(?:"|[\w$%]+ *(?:[-+*/;(]|$))|CLS\s*$|DIM \w|FOR \w+%? ?=|DECLARE (?:SUB|FUNCTION)|END (?:IF|SUB)\s*$)/im,
];

/** How a file of each kind starts, and the ending that says a file is meant to be one. */
const SIGNS: Readonly<Record<Exclude<OutputKind, 'printer' | 'memory'>, [start: RegExp, name?: RegExp]>> = {
  report: [/^\{\s*"dialect":/, /\.json$/i],
  screenshot: [/^\x89PNG/, /\.png$/i],
  gif: [/^GIF8/, /\.gif$/i],
  wav: [/^RIFF.{4}WAVE/s, /\.wav$/i],
  saveKeys: [/^\{Seed -?\d+\}/, /\.keys$/i],
  page: [/^<!doctype html/i, /\.html?$/i],
};

/**
 * What LLIST printed cannot be told from a program by its text. So a printout's time of change is given these
 * microseconds within its tenth of a second, which it loses when anything else writes to it.
 */
const PRINTOUT_MICROSECONDS = 1983;

export function markAsPrintout(path: string): void {
  const time = Math.floor(Date.now() / 100) / 10 + PRINTOUT_MICROSECONDS / 1e6;
  try {
    if (statSync(path).isFile()) utimesSync(path, time, time);
  } catch {
    // Unmarked, a printed listing is only guarded as a program is.
  }
}

const isMarked = (path: string): boolean => Math.abs((statSync(path).mtimeMs % 100) * 1000 - PRINTOUT_MICROSECONDS) < 2;

/** The printer's file is UTF-8 with LF line ends, and no byte order mark. */
const isPrinterText = (head: Buffer): boolean =>
  !/\ufeff|[^\P{Cc}\t\n\f]/u.test(head.toString()) && (head.length === HEAD_BYTES || isUtf8(head));

/** Why an output of this kind may not replace the file; undefined if it may. */
export function whyKept(path: string, kind: OutputKind): string | undefined {
  const head = readHead(path, HEAD_BYTES);
  const text = head.toString('latin1');
  if (text === '' || (kind === 'printer' && isMarked(path))) return undefined;
  if (isProgramName(path) || hasEnding(path, ['.bi', '.asc'])) return 'is a program';
  const [start, name] = kind === 'printer' || kind === 'memory' ? [] : SIGNS[kind];
  if (start?.test(text)) return undefined;
  if (formOf(head)) return 'is a program';
  if (kind === 'memory' && MEMORY_SIZES.includes(head.length) && text.includes('\0\0')) return undefined;
  // UTF-16 has a zero beside each plain letter.
  if (STATEMENTS.some((statement) => statement.test(text.replaceAll('\0', '')))) return 'is a program';
  if (kind === 'printer' ? isPrinterText(head) : name?.test(path)) return undefined;
  return 'is a file of another kind';
}
