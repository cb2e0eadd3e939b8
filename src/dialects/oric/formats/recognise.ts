/** Whether a file is an Oric's, and whether it uses something that only works properly on the Atmos. */
import { bytesToString } from '#base/charset.ts';
import { wordIn } from '#base/words.ts';
import { JMP, JSR } from '#chips/6502/opcodes.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { codeOf, isNumbered } from '#engine/listing/article.ts';
import { anyOf, countLines, startingWith, SURENESS, type Recogniser, type Sample } from '#engine/recogniser.ts';
import { entriesOf, ROM_1_0, ROM_1_1, type RomMap } from '../firmware/rom-map.ts';
import { hasDirectives, isOsdkSource } from './osdk.ts';
import { isTape, readTape, type TapePart } from './tap.ts';
import { ATMOS_TOKENS } from './tokens.ts';

const ORIC = anyOf(
  startingWith('PAPER INK PLOT HIRES LORES CURSET CURMOV DOKE REPEAT UNTIL EXPLODE SHOOT ZAP PING HIMEM GRAB'),
  startingWith('CLOAD CSAVE MUSIC PATTERN FILL CHAR TEXT PULL POP RELEASE'),
  /(?<!IN)(?:^|[^A-Z]|IF|UNTIL)KEY\$(?!\s*=\s*INKEY)|SCRN\s*\(|DEEK\s*\(|PRINT\s*@/,
  /(?:POKE|CALL|PEEK\s*\(|=)\s*#[\dA-F]|WAIT\s*\d+\s*(?::|$)|(?:^\d*|:|THEN|ELSE)\s*GET\s*[A-Z]\w*\$/,
  /POKE\s*(?:618|4[6-9]\d{3})\s*,|PLAY\s*\d+\s*,/,
);

const words = [ORIC];

const ATMOS_SYNTAX = /(?:PRINT|\?)\s*@|TAB\(|(?:^\s*\d+|:)\s*(?:'|STORE|RECALL)|POKE[^:,]*,\s*#|CLOAD[^:]*,\s*[JV]/i;
const ADDRESS = /(?:CALL|[DP]OKE|[DP]EEK\s*\()\s*(#[\dA-F]+|\d+)/gi;
/** Key repeat, and the text window. */
const ATMOS_VARIABLES = [0x24e, 0x24f, 0x278, 0x27a, 0x27c, 0x27e];
/** The commonest opcodes after a call. Pictures and packed data are full of bytes that only look like one. */
const LIKELY_NEXT = [0x20, 0x4c, 0x60, 0x68, 0x28, 0x58, 0x10, 0xd0, 0xf0, 0x85, 0x8d, 0xa0, 0xa2, 0xa5, 0xa9, 0xad];
/** With so many more calls to one ROM than to the other, a tape needs no trial. */
const SURE_LEAD = 3;
/** A stored line: its link, its number and its tokens. */
const STORED_LINE = /.[^\0]..([^\0]*)\0?/gsy;

/** @param code Lines with their strings emptied, and with no remarks. */
function needsAtmos(code: readonly string[]): boolean {
  const older = entriesOf(ROM_1_0);
  const newer = [...entriesOf(ROM_1_1).keys(), ...Object.keys(ROM_1_1.jumps).map(Number), ...ATMOS_VARIABLES];
  const isNewer = (address: number): boolean => newer.includes(address) && !older.has(address);
  const addressesIn = (line: string): number[] =>
    Array.from(line.matchAll(ADDRESS), ([, number]) => Number(number.replace('#', '0x')));
  return code.some((line) => ATMOS_SYNTAX.test(line) || addressesIn(line).some(isNewer));
}

/** #9D is REM, and #91 is DATA. */
function codeOfPart({ data }: TapePart): string[] {
  return Array.from(bytesToString(data).matchAll(STORED_LINE), ([, tokens]) => {
    const code = tokens.replace(/"[^"]*"?|\x9d.*|(').*|\x91[^:]*/gs, '$1');
    return `0 ${ATMOS_TOKENS.detokenise(code)}`;
  });
}

/** Counts the calls to a ROM's routines that can be seen in a tape's bytes. */
function callsTo(rom: RomMap, parts: readonly TapePart[]): number {
  const entries = entriesOf(rom);
  const isCall = (byte: number, at: number, data: Uint8Array): boolean =>
    (byte === JSR || byte === JMP) &&
    entries.has(wordIn(data, at + 1)) &&
    (at + 3 === data.length || LIKELY_NEXT.includes(data[at + 3]));
  return parts.reduce((count, { data }) => count + data.filter(isCall).length, 0);
}

/** Says whether a tape gets through its first moments on a model. */
export type Trial = (model: 'oric1' | 'atmos', tape: ProgramFile) => boolean;

/** On the Oric-1, a BASIC program ends when it loads a block of memory that does not start by itself. */
function basicNeedsAtmos(parts: readonly TapePart[], mayLoadByCode: boolean): boolean {
  const first = parts.findIndex(({ kind, autoruns }) => kind === 'program' || autoruns);
  const code = parts.filter(({ kind }) => kind === 'program').flatMap(codeOfPart);
  const loadsBlock = parts.slice(first + 1).some(({ kind, autoruns }) => kind !== 'program' && !autoruns);
  return needsAtmos(code) || (loadsBlock && (!mayLoadByCode || code.some((line) => line.includes('CLOAD'))));
}

function tapeNeedsAtmos(tape: ProgramFile, suits: Trial): boolean {
  const parts = readTape(tape);
  if (parts.some(({ diskEntry }) => diskEntry !== undefined)) return true;
  const [older, newer] = [ROM_1_0, ROM_1_1].map((rom) => callsTo(rom, parts));
  const lead = newer - older;
  const needs = lead >= (older === 0 ? 1 : SURE_LEAD) || basicNeedsAtmos(parts, lead < 0);
  const hasCode = parts.some((part) =>
    part.kind === 'program' ? codeOfPart(part).some((line) => line.includes('CALL')) : part.autoruns,
  );
  if (!hasCode || (needs ? lead : -lead) >= SURE_LEAD) return needs;
  return needs ? suits('atmos', tape) || !suits('oric1', tape) : !suits('oric1', tape) && suits('atmos', tape);
}

/** A PC's listings also have remarks with no number, but never after a semicolon or two slashes. */
function isForOsdk(sample: Sample): boolean {
  const { lines } = sample;
  if (hasDirectives(lines)) return true;
  const remarks = Math.sign(countLines(lines, /^\s*(?:;|\/\/)/));
  return isOsdkSource(lines) && sample.lead(lines.filter(isNumbered).map(codeOf)) + remarks > 0;
}

export const recogniseOric1: Recogniser = {
  words,
  bytes: ({ bytes }) => (isTape(bytes) ? SURENESS.likely : SURENESS.no),
  listing: (sample) => (sample.lead(sample.code) > 0 ? SURENESS.likely : SURENESS.no),
  yieldsTo: (other) => other === 'atmos',
};

export const atmosRecogniser = (suits: Trial): Recogniser => ({
  words,
  bytes: (file) => (isTape(file.bytes) && tapeNeedsAtmos(file, suits) ? SURENESS.certain : SURENESS.no),
  listing(sample) {
    if (isForOsdk(sample)) return SURENESS.certain;
    return sample.lead(sample.code) > 0 && needsAtmos(sample.code) ? SURENESS.likely : SURENESS.no;
  },
});
