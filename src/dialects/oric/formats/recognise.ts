/** Whether a file is an Oric's, and whether it uses something that only works properly on the Atmos. */
import { bytesToString } from '#base/charset.ts';
import { JMP, JSR } from '#chips/6502/opcodes.ts';
import { codeOf, isNumbered } from '#engine/listing/article.ts';
import { anyOf, countLines, startingWith, SURENESS, type Recogniser, type Sample } from '#engine/recogniser.ts';
import { entriesOf, ROM_1_0, ROM_1_1 } from '../firmware/rom-map.ts';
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

/** Counts the JSRs and JMPs to a ROM's well-known routines. */
function callsTo(entries: ReadonlyMap<number, unknown>, { data }: TapePart): number {
  const isEntry = (at: number): boolean => entries.has(data[at] | (data[at + 1] << 8));
  return data.filter((byte, at) => (byte === JSR || byte === JMP) && isEntry(at + 1)).length;
}

/** On the Oric-1, a program ends when it loads a block of memory that does not start by itself. */
function tapeNeedsAtmos(parts: readonly TapePart[]): boolean {
  const [older, newer] = [ROM_1_0, ROM_1_1].map(entriesOf);
  const lead = parts.reduce((sum, part) => sum + callsTo(newer, part) - callsTo(older, part), 0);
  const later = parts.slice(parts.findIndex(({ kind, autoruns }) => kind === 'program' || autoruns) + 1);
  const code = parts.filter(({ kind }) => kind === 'program').flatMap(codeOfPart);
  if (parts.some(({ diskEntry }) => diskEntry !== undefined)) return true;
  return lead > 0 || needsAtmos(code) || later.some(({ kind, autoruns }) => kind !== 'program' && !autoruns);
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

export const recogniseAtmos: Recogniser = {
  words,
  bytes: (file) => (isTape(file.bytes) && tapeNeedsAtmos(readTape(file)) ? SURENESS.certain : SURENESS.no),
  listing(sample) {
    if (isForOsdk(sample)) return SURENESS.certain;
    return sample.lead(sample.code) > 0 && needsAtmos(sample.code) ? SURENESS.likely : SURENESS.no;
  },
};
