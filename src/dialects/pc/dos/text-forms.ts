/** How today's editors save text, where that differs from what DOS wrote. */
import { bytesToString, stringToBytes } from '#base/charset.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { END_OF_FILE } from '../basic/files/rules.ts';
import type { CodePage } from '../hardware/charset.ts';

/** How much of a file's start is looked at. */
export const HEAD_BYTES = 4096;

const BYTE_ORDER_MARKS = { 'utf-8': '\xef\xbb\xbf', 'utf-16le': '\xff\xfe', 'utf-16be': '\xfe\xff' } as const;

export type Encoding = keyof typeof BYTE_ORDER_MARKS;

export interface TextForm {
  /** Set if the file starts with a byte order mark. Any other file is in the machine's code page. */
  readonly encoding?: Encoding;
  /** To DOS's BASICs only CR ended a line, and a bare LF was a break inside one. */
  readonly lfEndsLine: boolean;
  /** What a line that is appended ends with. */
  readonly lineEnd: Bytes;
  /** Whether a Ctrl-Z may be added. In other files it would hide whatever another tool adds later. */
  readonly takesEndMark: boolean;
}

export const DOS_TEXT: TextForm = { lfEndsLine: false, lineEnd: '\r\n', takesEndMark: true };

/** No editor writes a zero, or the LF CR with which GW-BASIC broke a line. */
const MADE_BY_PROGRAM = /\0|(?<!\r)\n\r(?!\n|$)/;

export const decode = (bytes: Bytes, encoding: Encoding): string =>
  new TextDecoder(encoding).decode(stringToBytes(bytes));

export function encode(text: Bytes, encoding: Encoding, { letters }: CodePage): Bytes {
  const unicode = text.replace(/[\x80-\xff]/g, (byte) => letters[byte.charCodeAt(0)]);
  if (encoding === 'utf-8') return bytesToString(new TextEncoder().encode(unicode));
  return unicode.replace(/./gs, (unit) => {
    const pair = [unit.charCodeAt(0) >> 8, unit.charCodeAt(0) & 255];
    return String.fromCharCode(...(encoding === 'utf-16le' ? pair.reverse() : pair));
  });
}

/** @param isOwn This run made the file, so its bytes mean what they did under DOS. */
export function formOf(head: Bytes, isOwn: boolean): TextForm {
  const marked = (Object.keys(BYTE_ORDER_MARKS) as Encoding[]).find((each) => head.startsWith(BYTE_ORDER_MARKS[each]));
  const [text, ...afterEndMark] = (marked ? decode(head, marked) : head).split(END_OF_FILE);
  const hasOnlyLf = !text.includes('\r') && text.includes('\n');
  if (isOwn || MADE_BY_PROGRAM.test(text)) return { ...DOS_TEXT, lfEndsLine: !text.includes('\r') };
  const isDos = afterEndMark.length > 0 || (!marked && !/(?<!\r)\n/.test(text));
  return { encoding: marked, lfEndsLine: true, lineEnd: hasOnlyLf ? '\n' : '\r\n', takesEndMark: isDos && !marked };
}

/** Whether it has letters beyond ASCII, and reads as UTF-8. The last letter may be cut off. */
export function looksLikeUtf8(head: Bytes): boolean {
  const text = new TextDecoder().decode(stringToBytes(head), { stream: true });
  return /[^\0-\x7f]/.test(text) && !/[\0\ufffd]/.test(text);
}
