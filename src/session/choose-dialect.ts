/** Works out a file's dialect: first by its format, then by the words that it uses. */
import { InputError } from '#base/errors.ts';
import { dialectNamed } from '#dialects/index.ts';
import { needsAtmos, tapeNeedsAtmos } from '#dialects/oric/formats/model.ts';
import { hasDirectives, isOsdkSource } from '#dialects/oric/formats/osdk.ts';
import { isTape, readTape } from '#dialects/oric/formats/tap.ts';
import { isGwProgram, piecesOf, readGwProgram } from '#dialects/pc/gwbasic/file-format.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { codeOf, fencedLines, isBlank, isNumbered, readsAsBasic, sourceLines } from '#engine/listing/article.ts';
import { isQuickBasicBinary } from '#engine/listing/foreign.ts';
import { numberedRows, PROMPT_TALK } from '#engine/listing/numbered-lines.ts';
import { readText } from '#engine/listing/text.ts';
import { Session } from './session.ts';

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** Matches a word only where a statement starts, and not as the start of a variable being assigned. */
function statement(words: string): RegExp {
  const start = String.raw`(?:^\s*\d*|:|THEN|ELSE)\s*`;
  return new RegExp(`${start}(?:${words.replaceAll(' ', '|')})(?![\\w.]*[$%!#]?\\s*(?:\\([^:]*\\)\\s*)?=)`);
}

const ORIC = anyOf(
  statement('PAPER INK PLOT HIRES LORES CURSET CURMOV DOKE REPEAT UNTIL EXPLODE SHOOT ZAP PING HIMEM GRAB'),
  statement('CLOAD CSAVE MUSIC PATTERN FILL CHAR TEXT PULL POP RELEASE'),
  /(?<!IN)(?:^|[^A-Z]|IF|UNTIL)KEY\$(?!\s*=\s*INKEY)|SCRN\s*\(|DEEK\s*\(|PRINT\s*@/,
  /(?:POKE|CALL|PEEK\s*\(|=)\s*#[\dA-F]|WAIT\s*\d+\s*(?::|$)|(?:^\d*|:|THEN|ELSE)\s*GET\s*[A-Z]\w*\$/,
  /POKE\s*(?:618|4[6-9]\d{3})\s*,|PLAY\s*\d+\s*,/,
);

const PC = anyOf(
  statement('LOCATE COLOR SCREEN WHILE WEND OPEN CLOSE RANDOMIZE PSET PRESET PAINT BEEP WIDTH SYSTEM SWAP'),
  statement('DEFINT DEFSNG DEFDBL DEFSTR CHAIN COMMON FIELD LSET PALETTE'),
  /INKEY\$|\bKEY\s+O(?:N|FF)|\bLINE\s*(?:\(|-|INPUT)|\bUSING\b|\bDEF\s+SEG|&H[\dA-F]|\bON\s+ERROR/,
  /\b(?:STRING|SPACE|INPUT|TIME|DATE)\$|\bINSTR\s*\(|\bTIMER\b/,
);

const TANDY = anyOf(
  /\bSCREEN\s*[3-6]\b|\bCLEAR\s*[^:,]*,[^:,]*,[^:,]*,|\b(?:SOUND|BEEP)\s+O(?:N|FF)/,
  /\bPLAY *(?:""|[A-Z][\w.]*\$(?:\([^()]*\))?) *,/,
  statement('NOISE'),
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

const count = (lines: readonly string[], pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length;

function dialectOfNumbered(lines: readonly string[]): string {
  const code = lines.map(codeOf);
  if (count(code, ORIC) > count(code, PC) + count(code, QBASIC)) return needsAtmos(code) ? 'atmos' : 'oric1';
  if (count(code, QBASIC) > 0) return 'qbasic';
  return count(code, TANDY) > 0 ? 'tandy' : 'gwbasic';
}

/** Most of an article's unnumbered lines are prose; most of a QBasic program's are statements. */
function looksLikeQbasic(lines: readonly string[]): boolean {
  const unnumbered = lines.filter((line) => !isBlank(line) && !isNumbered(line));
  const statements = unnumbered.filter((line) => readsAsBasic(line) || QBASIC.test(codeOf(line)));
  const numbered = lines.filter((line) => isNumbered(line) && readsAsBasic(line));
  const isMostlyCode = statements.length > 0 && statements.length >= 0.4 * unnumbered.length;
  return isMostlyCode && (statements.length >= 0.2 * numbered.length || count(statements.map(codeOf), QBASIC) > 0);
}

function dialectOfTokenised(file: ProgramFile): string {
  // Strings, remarks and long numbers could hold any byte.
  const isCode = (piece: string): boolean => piece.length === 1 || piece.startsWith('\xfe');
  const code = readGwProgram(file).lines.map(({ tokens }) => piecesOf(tokens).filter(isCode).join(''));
  return count(code, TANDY_TOKENS) > 0 ? 'tandy' : 'gwbasic';
}

/** A PC's listings also have remarks with no number, but never after a semicolon or two slashes. */
function isForOsdk(lines: readonly string[]): boolean {
  if (hasDirectives(lines)) return true;
  if (!isOsdkSource(lines)) return false;
  const code = lines.filter(isNumbered).map(codeOf);
  const votes = count(code, ORIC) + Math.sign(count(lines, /^\s*(?:;|\/\/)/));
  return votes > count(code, PC) + count(code, QBASIC);
}

/** The program that a dialect makes of a file, if it loads there and would start. */
function soundListing(dialect: string, file: ProgramFile): string[] | undefined {
  const { computer } = new Session({ dialect: dialectNamed(dialect) });
  try {
    computer.load(file);
    return computer.faults?.().length ? undefined : computer.listing();
  } catch (problem) {
    if (problem instanceof InputError) return undefined;
    throw problem;
  }
}

/** The lines with no number, less a transcript's commands and a heading that only looks like a label. */
function unnumberedIn(lines: readonly string[]): string[] {
  const isHeading = (line: string, index: number): boolean => {
    const label = index === 0 && /^\s*(\w+):\s*$/.exec(line)?.[1];
    return !!label && count(lines.map(codeOf), new RegExp(`\\b${label}\\b`, 'i')) === 1;
  };
  return lines
    .filter((line) => !isBlank(line))
    .filter((line, index) => !isNumbered(line) && !PROMPT_TALK.test(line) && !isHeading(line, index));
}

function dialectOfText(file: ProgramFile): string {
  const all = readText(file, true).lines;
  if (isForOsdk(all)) return 'atmos';
  const fenced = fencedLines(all);
  const lines = fenced.length > 0 ? fenced.map((index) => all[index]) : all;
  if (count(lines, QBASIC_BLOCK) > 0) return 'qbasic';
  const numbered = numberedRows(lines).map((index) => lines[index]);
  const source = sourceLines(lines).map((index) => lines[index]);
  if (numbered.length === 0) {
    if (looksLikeQbasic(source) || (source.some(readsAsBasic) && soundListing('qbasic', file))) return 'qbasic';
    throw new InputError(`${file.name} is not a program: it has no lines that read as BASIC`);
  }
  const dialect = dialectOfNumbered(numbered);
  const unnumbered = unnumberedIn(source);
  // QBasic would take `l00A=5` for an assignment.
  if (unnumbered.every((line) => /^\s*l\d+[A-Z]/.test(line)) || dialect === 'qbasic') return dialect;
  // QBasic also joins wrapped lines, but only an underscore asks for that.
  const asQbasic = soundListing('qbasic', file);
  if (asQbasic && unnumberedIn(asQbasic).length + count(source, / _$/) > 0) return 'qbasic';
  // It is wrapped, or in an article, or has a fault either way.
  const isMostlyUnnumbered = dialect === 'gwbasic' && unnumbered.length > numbered.length;
  const seemsQbasic = looksLikeQbasic(source) && (isMostlyUnnumbered || count(unnumbered.map(codeOf), QBASIC) > 0);
  return seemsQbasic && !soundListing(dialect, file) ? 'qbasic' : dialect;
}

export function chooseDialect(file: ProgramFile): string {
  if (/\.(?:ch8|c8|asm)$/i.test(file.name)) return 'chip8';
  if (isGwProgram(file.bytes)) return dialectOfTokenised(file);
  if (isQuickBasicBinary(file)) return 'qbasic';
  if (isTape(file.bytes)) return tapeNeedsAtmos(readTape(file)) ? 'atmos' : 'oric1';
  return dialectOfText(file);
}
