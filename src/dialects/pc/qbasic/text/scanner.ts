/** Reads lexemes from a line of source. */
import { comparisonOf } from '#dialects/microsoft/comparison.ts';
import { matchAt, QUOTED, skipBlanks, wordAt } from '#dialects/microsoft/lexing.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Lexeme } from '#grammar/tokens.ts';

const RESERVED = new Set(
  `ABS ACCESS ALIAS AND ANY APPEND AS ASC ATN BASE BEEP BINARY BLOAD BSAVE BYVAL CALL CALLS CASE CDBL CDECL CHAIN CHDIR
  CHR$ CINT CIRCLE CLEAR CLNG CLOSE CLS COLOR COM COMMAND$ COMMON CONST COS CSNG CSRLIN CVD CVDMBF CVI CVL CVS CVSMBF
  DATA DATE$ DECLARE DEF DEFDBL DEFINT DEFLNG DEFSNG DEFSTR DIM DO DOUBLE DRAW ELSE ELSEIF END ENVIRON ENVIRON$ EOF EQV
  ERASE ERDEV ERDEV$ ERL ERR ERROR EXIT EXP FIELD FILEATTR FILES FIX FOR FRE FREEFILE FUNCTION GET GOSUB GOTO HEX$ IF
  IMP INKEY$ INP INPUT INPUT$ INSTR INT INTEGER IOCTL IOCTL$ IS KEY KILL LBOUND LCASE$ LEFT$ LEN LET LINE LIST LOC
  LOCAL LOCATE LOCK LOF LOG LONG LOOP LPOS LPRINT LSET LTRIM$ MID$ MKD$ MKDIR MKDMBF$ MKI$ MKL$ MKS$ MKSMBF$ MOD NAME
  NEXT NOT OCT$ OFF ON OPEN OPTION OR OUT OUTPUT PAINT PALETTE PCOPY PEEK PEN PLAY PMAP POINT POKE POS PRESET PRINT PSET
  PUT RANDOM RANDOMIZE READ REDIM REM RESET RESTORE RESUME RETURN RIGHT$ RMDIR RND RSET RTRIM$ RUN SADD SCREEN SEEK SEG
  SELECT SETMEM SGN SHARED SHELL SIGNAL SIN SINGLE SLEEP SOUND SPACE$ SQR STATIC STEP STICK STOP STR$ STRIG STRING
  STRING$ SUB SWAP SYSTEM TAN THEN TIME$ TIMER TO TROFF TRON TYPE UBOUND UCASE$ UNLOCK UNTIL USING VAL VARPTR VARPTR$
  VARSEG VIEW WAIT WEND WHILE WIDTH WINDOW WRITE XOR`.split(/\s+/),
);

const WORD = /[A-Z][A-Z\d.]*[%&!#$]?/iy;
const NUMBER = /&H[\dA-F]+[%&]?|&O?[0-7]+[%&]?|(?:\d+\.?\d*|\.\d*)(?:[ED][+-]?\d+|[%&!#])?/iy;
const COMPARISON = /([<=>])(?: *(?!\1)[<=>])?/y;
const FIELD = /\.[A-Z][A-Z\d.]*[%&!#$]?/iy;
/** In a TYPE, a field may have a keyword's name. */
const FIELD_NAME = /[A-Z][A-Z\d]*(?=[ \t]+AS[ \t]+[A-Z])/iy;
const FUNCTION_NAME = /FN[ \t]+[A-Z][A-Z\d.]*[%&!#$]?/iy;
/** What the editor read as one keyword, however it was spaced, by the first letter. */
const PHRASES: Readonly<Partial<Record<string, readonly [RegExp, string]>>> = {
  D: [/DEF(?=[ \t]*FN)/iy, 'DEF FN'],
  E: [/ENDIF(?![A-Z\d.])/iy, 'END IF'],
  G: [/GO[ \t]+TO(?![A-Z\d.])/iy, 'GOTO'],
  S: [/SPC[ \t]*\(/iy, 'SPC('],
  T: [/TAB[ \t]*\(/iy, 'TAB('],
};
/** What the editor turned into something else. */
const SYNONYMS: Readonly<Partial<Record<string, string>>> = { '?': 'PRINT', '[': '(', ']': ')' };
const LABEL = /^[ \t]*([A-Z][A-Z\d.]*)[ \t]*:/i;
/** A line number was only a label, so it could have a fraction. */
export const FRACTIONAL_NUMBER = /^[ \t]*(\d+\.\d+)/;

/** The label that a line starts with, and where it ends. */
export function labelOf(line: Bytes): { name: string; end: number } | undefined {
  const match = LABEL.exec(line) ?? FRACTIONAL_NUMBER.exec(line);
  if (!match || RESERVED.has(match[1].toUpperCase()) || /^ENDIF$/i.test(match[1])) return undefined;
  return { name: match[1].toUpperCase(), end: match[0].length };
}

function lexemeOf(kind: Lexeme['kind'], text: string, offset: number, typed: Bytes): Lexeme {
  return { kind, text, offset, end: offset + typed.length };
}

function scanWord(line: Bytes, offset: number, written: Bytes, startsLine: boolean): Lexeme {
  const word = written.toUpperCase();
  const phrase = PHRASES[word[0]];
  let typed: Bytes;
  if (startsLine && (typed = matchAt(FIELD_NAME, line, offset))) return lexemeOf('name', word, offset, typed);
  if (phrase && (typed = matchAt(phrase[0], line, offset))) return lexemeOf('word', phrase[1], offset, typed);
  if (word === 'FN' && (typed = matchAt(FUNCTION_NAME, line, offset)))
    return lexemeOf('name', typed.replace(/\s/g, '').toUpperCase(), offset, typed);
  // The # of PRINT#1 is no suffix.
  const keyword = word.endsWith('#') ? word.slice(0, -1) : word;
  return RESERVED.has(keyword) ? wordAt(line, offset, keyword, keyword.length) : lexemeOf('name', word, offset, word);
}

function scanOther(line: Bytes, offset: number): Lexeme {
  const first = line[offset];
  let typed: Bytes;
  if (first === '.' && (typed = matchAt(FIELD, line, offset)))
    return lexemeOf('field', typed.slice(1).toUpperCase(), offset, typed);
  if (first === '"' && (typed = matchAt(QUOTED, line, offset)))
    return lexemeOf('string', typed.replaceAll('"', ''), offset, typed);
  if ('<=>'.includes(first) && (typed = matchAt(COMPARISON, line, offset)))
    return lexemeOf('word', typed.length > 1 ? comparisonOf(typed) : typed, offset, typed);
  if ((typed = matchAt(NUMBER, line, offset))) return lexemeOf('number', typed, offset, typed);
  return wordAt(line, offset, SYNONYMS[first] ?? first, 1);
}

export function scan(line: Bytes, from: number): Lexeme | undefined {
  const offset = skipBlanks(line, from === 0 ? (labelOf(line)?.end ?? 0) : from);
  if (offset >= line.length) return undefined;
  const written = matchAt(WORD, line, offset);
  return written ? scanWord(line, offset, written, from === 0) : scanOther(line, offset);
}

/** A statement that starts with a name is an assignment, a call, or a field of a TYPE. */
export function implied(lexemes: readonly Lexeme[]): string {
  let depth = 0;
  for (const { kind, text } of lexemes.slice(1)) {
    const word = kind === 'word' ? text : '';
    if (word.endsWith('(')) depth++;
    else if (word === ')') depth--;
    else if (depth === 0 && kind !== 'field') return word === '=' ? 'LET' : word === 'AS' ? 'AS' : 'CALL';
  }
  return 'CALL';
}
