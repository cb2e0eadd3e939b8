/** Whether an Oric program uses something that only works properly on the Atmos. */
import { bytesToString } from '#base/charset.ts';
import { JMP, JSR } from '#chips/6502/opcodes.ts';
import { entriesOf, ROM_1_0, ROM_1_1 } from '../firmware/rom-map.ts';
import type { TapePart } from './tap.ts';
import { ATMOS_TOKENS } from './tokens.ts';

const ATMOS_SYNTAX = /(?:PRINT|\?)\s*@|TAB\(|(?:^\s*\d+|:)\s*(?:'|STORE|RECALL)|POKE[^:,]*,\s*#|CLOAD[^:]*,\s*[JV]/i;
const ADDRESS = /(?:CALL|[DP]OKE|[DP]EEK\s*\()\s*(#[\dA-F]+|\d+)/gi;
/** Key repeat, and the text window. */
const ATMOS_VARIABLES = [0x24e, 0x24f, 0x278, 0x27a, 0x27c, 0x27e];
/** A stored line: its link, its number and its tokens. */
const STORED_LINE = /.[^\0]..([^\0]*)\0?/gsy;

/** @param code Lines with their strings emptied, and with no remarks. */
export function needsAtmos(code: readonly string[]): boolean {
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
export function tapeNeedsAtmos(parts: readonly TapePart[]): boolean {
  const [older, newer] = [ROM_1_0, ROM_1_1].map(entriesOf);
  const lead = parts.reduce((sum, part) => sum + callsTo(newer, part) - callsTo(older, part), 0);
  const later = parts.slice(parts.findIndex(({ kind, autoruns }) => kind === 'program' || autoruns) + 1);
  const code = parts.filter(({ kind }) => kind === 'program').flatMap(codeOfPart);
  return lead > 0 || needsAtmos(code) || later.some(({ kind, autoruns }) => kind !== 'program' && !autoruns);
}
