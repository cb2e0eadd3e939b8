/** Whether a file is a PC's, and for which of its BASICs. */
import type { ProgramFile } from '#engine/computer.ts';
import { codeOf, isBlank, isNumbered, readsAsBasic, sourceLines } from '#engine/listing/article.ts';
import { PROMPT_TALK } from '#engine/listing/numbered-lines.ts';
import { anyOf, countLines, startingWith, SURENESS, type Recogniser, type Sample } from '#engine/recogniser.ts';
import { isGwProgram, piecesOf, readGwProgram } from './gwbasic/file-format.ts';
import { isQuickBasicBinary } from './quickbasic/binary-file.ts';

const PC = anyOf(
  startingWith('LOCATE COLOR SCREEN WHILE WEND OPEN CLOSE RANDOMIZE PSET PRESET PAINT BEEP WIDTH SYSTEM SWAP'),
  startingWith('DEFINT DEFSNG DEFDBL DEFSTR CHAIN COMMON FIELD LSET PALETTE'),
  /INKEY\$|\bKEY\s+O(?:N|FF)|\bLINE\s*(?:\(|-|INPUT)|\bUSING\b|\bDEF\s+SEG|&H[\dA-F]|\bON\s+ERROR/,
  /\b(?:STRING|SPACE|INPUT|TIME|DATE)\$|\bINSTR\s*\(|\bTIMER\b/,
);

const TANDY = anyOf(
  /\bSCREEN\s*[3-6]\b|\bCLEAR\s*[^:,]*,[^:,]*,[^:,]*,|\b(?:SOUND|BEEP)\s+O(?:N|FF)/,
  /\bPLAY *(?:""|[A-Z][\w.]*\$(?:\([^()]*\))?) *,/,
  startingWith('NOISE'),
);

/** The same, in GW-BASIC's tokens. */
const TANDY_TOKENS =
  /\xc8 *[\x14-\x17]|\x92[^:,]*,[^:,]*,[^:,]*,|[\xc4\xc5] *[\x95\xdd]|\xfe\x93 *(?:[A-Z][\w.]*\$(?:\([^()]*\))? *)?,|\xfe\xa4/;

const QBASIC = anyOf(
  /^\s*\d*\s*(?:DECLARE|SUB|FUNCTION|CONST|TYPE|REDIM)\s+[A-Z]|\bEND\s+(?:IF|SUB|SELECT)\b|\bSELECT\s+CASE\b/,
  /(?:^\s*\d*|:)\s*(?:DO|LOOP)(?:\s+WHILE|\s+UNTIL|\s*:|\s*$)|\bDIM\s+SHARED\b|\bAS\s+(?:INTEGER|LONG|STRING)\b/,
  /\bEXIT\s+(?:FOR|DO|DEF)\b|\bEND\s+DEF\b|\bAS\s+(?:SINGLE|DOUBLE)\b|\b[LU]BOUND\s*\(|\bDEFLNG\b|\bFREEFILE\b/,
  /\bSCREEN\s+1[1-3]\b|\b(?:[UL]CASE|[LR]TRIM)\$|(?:^\s*\d*|:)\s*SLEEP\s*(?:\d|:|$)/,
);

/** Lines that no prose has, and no numbered listing. */
const QBASIC_BLOCK = /^\s*(?:END (?:SUB|FUNCTION|SELECT|IF|TYPE)\s*$|DECLARE (?:SUB|FUNCTION) |CONST \w+[%&!#$]? *=)/;

const words = [PC, QBASIC];

/** Most of an article's unnumbered lines are prose; most of a QBasic program's are statements. */
function looksLikeQbasic(lines: readonly string[]): boolean {
  const unnumbered = lines.filter((line) => !isBlank(line) && !isNumbered(line));
  const statements = unnumbered.filter((line) => readsAsBasic(line) || QBASIC.test(codeOf(line)));
  const numbered = lines.filter((line) => isNumbered(line) && readsAsBasic(line));
  const isMostlyCode = statements.length > 0 && statements.length >= 0.4 * unnumbered.length;
  return isMostlyCode && (statements.length >= 0.2 * numbered.length || countLines(statements.map(codeOf), QBASIC) > 0);
}

function hasTandyTokens(file: ProgramFile): boolean {
  // Strings, remarks and long numbers could hold any byte.
  const isCode = (piece: string): boolean => piece.length === 1 || piece.startsWith('\xfe');
  const code = readGwProgram(file).lines.map(({ tokens }) => piecesOf(tokens).filter(isCode).join(''));
  return countLines(code, TANDY_TOKENS) > 0;
}

/** The lines with no number, less a transcript's commands and a heading that only looks like a label. */
function unnumberedIn(lines: readonly string[]): string[] {
  const isHeading = (line: string, index: number): boolean => {
    const label = index === 0 && /^\s*(\w+):\s*$/.exec(line)?.[1];
    return !!label && countLines(lines.map(codeOf), new RegExp(`\\b${label}\\b`, 'i')) === 1;
  };
  return lines
    .filter((line) => !isBlank(line))
    .filter((line, index) => !isNumbered(line) && !PROMPT_TALK.test(line) && !isHeading(line, index));
}

function isQbasic(sample: Sample): boolean {
  const { body, code, leader } = sample;
  if (countLines(body, QBASIC_BLOCK) > 0) return true;
  const source = sourceLines(body).map((index) => body[index]);
  if (code.length === 0) return looksLikeQbasic(source) || (source.some(readsAsBasic) && !!sample.listingIn('qbasic'));
  if (countLines(code, QBASIC) > 0 && sample.lead(code) >= 0) return true;
  const unnumbered = unnumberedIn(source);
  // QBasic would take `l00A=5` for an assignment.
  if (unnumbered.every((line) => /^\s*l\d+[A-Z]/.test(line))) return false;
  // QBasic also joins wrapped lines, but only an underscore asks for that.
  const asQbasic = sample.listingIn('qbasic');
  if (asQbasic && unnumberedIn(asQbasic).length + countLines(source, / _$/) > 0) return true;
  // It is wrapped, or in an article, or has a fault either way.
  const isMostlyUnnumbered = leader === 'gwbasic' && unnumbered.length > code.length;
  const seemsQbasic = looksLikeQbasic(source) && (isMostlyUnnumbered || countLines(unnumbered.map(codeOf), QBASIC) > 0);
  return seemsQbasic && !(leader && sample.listingIn(leader));
}

/** A numbered listing with no telling word is taken for GW-BASIC's. */
export const recogniseGwBasic: Recogniser = {
  words,
  bytes: ({ bytes }) => (isGwProgram(bytes) ? SURENESS.likely : SURENESS.no),
  listing: ({ code }) => (code.length > 0 ? SURENESS.possible : SURENESS.no),
  yieldsTo: () => true,
};

export const recogniseTandy: Recogniser = {
  words,
  bytes: (file) => (isGwProgram(file.bytes) && hasTandyTokens(file) ? SURENESS.certain : SURENESS.no),
  listing: ({ code }) => (countLines(code, TANDY) > 0 ? SURENESS.possible : SURENESS.no),
};

export const recogniseQBasic: Recogniser = {
  words,
  bytes: (file) => (isQuickBasicBinary(file.bytes) ? SURENESS.certain : SURENESS.no),
  listing: (sample) => (isQbasic(sample) ? SURENESS.likely : SURENESS.no),
};
