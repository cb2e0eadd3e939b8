/** The file that stands in for a printer's paper. */
import { appendFileSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { epsonFilter } from '../formats/epson.ts';
import type { Charset } from '../machines/charset.ts';
import { writeResult } from './files.ts';
import { causeOf } from './messages.ts';

/** About ten thousand pages. */
const MOST_MB = 32;

/** @param named The file of `--printer`. With none, the first text makes a temporary one. */
export function openPrinter(
  named: string | undefined,
  charset: Charset,
  notice: (message: string) => void,
): (bytes: string) => void {
  const filter = epsonFilter();
  let path = named;
  let room = MOST_MB * 2 ** 20;
  if (named !== undefined) writeResult(named, '');

  return (bytes) => {
    const text = room < 0 ? '' : filter(bytes).replace(/[^\t\n\f]+/g, (run) => charset.toUnicode(run));
    if (text === '') return;
    try {
      if (path === undefined) {
        path = join(mkdtempSync(join(tmpdir(), 'typein-')), 'printer.txt');
        notice(`the printer's text is in ${path} (--printer names another file)`);
      }
      room -= Buffer.byteLength(text);
      if (room < 0) throw new Error(`it has printed ${MOST_MB} MB`);
      appendFileSync(path, text);
    } catch (problem) {
      room = -1;
      notice(`the printer has stopped: ${causeOf(problem)}`);
    }
  };
}
