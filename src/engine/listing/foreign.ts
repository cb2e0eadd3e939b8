/** What people bring that is not for these machines: other kinds of file, and other BASICs. */
import { bytesToString } from '#base/charset.ts';
import { codeOf } from './article.ts';

/** A boot sector, which is the furthest that any mark lies. */
const MARKED_BYTES = 512;

const UNPACK = 'take the program out of it first';
const SAVE_AS_TEXT = 'save the listing as plain text';
const NOT_OURS = 'which typein does not run';

const KINDS: readonly (readonly [mark: RegExp, what: string])[] = [
  // UTF-16 text and JPEG pictures start with the same bytes.
  [
    /^\xfe(?!\xff(?=..\0)(?:.{4})?\0)|^\xff(?!.\xff|\xfe...\0)/s,
    'a tokenised GW-BASIC program: typein list prints it as text',
  ],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|II\*\0|MM\0\*|RIFF.{4}WEBP)/s, 'a picture, not a program'],
  [/^RIFF.{4}WAVE/s, 'a sound recording: name it on the command line, or open it by itself'],
  [/^PK\x03\x04.*\[Content_Types|^(?:\xd0\xcf\x11\xe0|\{\\rtf|%PDF-)/s, `a document: ${SAVE_AS_TEXT}`],
  [/^PK(?:\x03\x04|\x05\x06)/, `a zip archive: ${UNPACK}`],
  [/^(?:\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ)|^.{257}ustar[\0 ]/s, `an archive: ${UNPACK}`],
  [/^(?:MFM_DISK|ORICDISK)/, 'an Oric disk image: name it on the command line, or open it by itself'],
  [/^(?:\xeb.\x90|(?=.*\0).{510}\x55\xaa)/s, `a disk image: ${UNPACK}`],
  [/^(?:(?:[^\0]\0){4}|(?:\0[^\0]){4})/, 'UTF-16 text with no byte order mark: save it as UTF-8'],
  [/^(?:MZ.[\0\x01]|\x7fELF)/s, 'a program in machine code, not BASIC'],
  [/^\x16\x16/, 'an Oric tape: choose an Oric as its dialect'],
  [/^\xfd.{0,6}\0/s, 'a block of memory that BSAVE wrote, not a program'],
  [/^(?:\x01[\x04\x08\x10\x1c].[\x04\x08\x10\x1c]|C64)(?=.*\0)/s, `for a Commodore, ${NOT_OURS}`],
  [/^(?:\x13\0\0|ZXTape!)/, `for a ZX Spectrum, ${NOT_OURS}`],
  [/^\r\0[^\0]/, `for a BBC Micro, ${NOT_OURS}`],
];

/** What a file that is no listing is, and what to do about it, in words that follow "NAME is". */
export function describeForeign(bytes: Uint8Array, name: string = ''): string | undefined {
  const start = bytesToString(bytes.subarray(0, MARKED_BYTES));
  // Only its name tells one from any other of DOS's executables.
  if (/\.qlb$/i.test(name) && start.startsWith('MZ')) return `a Quick Library of compiled code, ${NOT_OURS}`;
  return KINDS.find(([mark]) => mark.test(start))?.[1];
}

/** Statements that none of our BASICs has. */
const OTHER_BASICS: Readonly<Record<string, string>> = {
  'an Apple II': String.raw`(?:HOME|HGR2?) ?(?::|$)|(?:[HV]TAB|HPLOT) ?\w+ ?(?:[,:]|$)`,
  'a Commodore 64': String.raw`POKE ?5328[01] ?,|SYS ?\d+ ?(?::|$)`,
  'a ZX Spectrum': String.raw`BORDER \d|RANDOMIZE USR|PRINT AT \w+,`,
  'a TRS-80': String.raw`PRINT ?@[^,;:]+, ?(?:""|USING)|(?:RE)?SET ?\([^:=]+,[^:=]+\) ?(?::|$)`,
  'a BBC Micro': String.raw`DEF ?PROC|ENDPROC$|VDU ?\d+[,;]`,
};

/** The machine that a numbered listing seems to be for, if it is not one of ours. */
export function otherMachineOf(lines: readonly string[]): string | undefined {
  const code = lines.map(codeOf).join('\n');
  const isUsed = (statements: string): boolean => new RegExp(`(?:^\\d+|:) ?(?:${statements})`, 'im').test(code);
  return Object.keys(OTHER_BASICS).find((machine) => isUsed(OTHER_BASICS[machine]));
}
