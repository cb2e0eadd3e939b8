/** Tells the lines of a listing from those of the article around it, by their looks. */

const STATEMENT_WORDS =
  `BEEP BLOAD BSAVE CALL CHAIN CHAR CIRCLE CLEAR CLOAD CLOSE CLS COLOR COMMON CSAVE CURMOV CURSET DATA DEF DIM
  DOKE DRAW END ERASE ERROR EXPLODE FIELD FILL FOR GET GOSUB GOTO GRAB HIMEM HIRES IF INK INPUT KEY KILL LET LINE LIST
  LOAD LOCATE LORES LPRINT LSET MUSIC NEXT ON OPEN OPTION OUT PAINT PALETTE PAPER PATTERN PING PLAY PLOT POKE POP PRESET
  PRINT PSET PULL PUT RANDOMIZE READ RELEASE REM REPEAT RESTORE RESUME RETURN RSET RUN SAVE SCREEN SHOOT SOUND STOP SWAP
  SYSTEM TEXT TROFF TRON UNTIL VIEW WAIT WEND WHILE WIDTH WINDOW WRITE ZAP`.split(/\s+/);

const ASSIGNMENT = String.raw`[A-Z][\w.]*[$%!#&]?\s*(?:\(.*\))?\s*=`;
/** These count only as whole words, since QBasic needed a space after them. */
const QBASIC_WORDS = 'CASE|CONST|DECLARE|DO|ELSEIF|EXIT|FUNCTION|LOOP|REDIM|SELECT|SHARED|SHELL|SLEEP|STATIC|SUB|TYPE';
const STARTS_AS_BASIC = new RegExp(
  `^\\d* ?(?:[?':]|${ASSIGNMENT}|${STATEMENT_WORDS.join('|')}|(?:${QBASIC_WORDS})\\b)`,
  'i',
);
/** A word in lower case that is none of BASIC's joining words. */
const PLAIN = String.raw`\b(?!(?:and|or|xor|not|then|else|to|step|if|as|for|on|goto|gosub|mod|while|until)\b)[a-z]+`;
/** Four plain words in a row, or a whole sentence. */
const PROSE = new RegExp(
  `(?:${PLAIN} ){3}[a-z]|^(?=.* ${PLAIN} ${PLAIN})(?!.* then )[A-Z][a-z]+(?:,? [a-z\\d]+)+[.?:]$`,
);
const THREE_WORDS = new RegExp(
  `(?:\\b[A-Z][a-z']+|${PLAIN}) +${PLAIN} +${PLAIN}\\b|[a-z]+,? +[a-z]+,? +[a-z]+[.?]\\s*$`,
);

/** No machine took a longer line, and some of the patterns that judge one are slow on a very long one. */
const JUDGED_CHARACTERS = 255;

export const isBlank = (line: string): boolean => line.trim() === '';

export const isNumbered = (line: string): boolean => /^\s*\d/.test(line);

/** The start of a line with its strings emptied and its spaces single, and with no remark or DATA. */
export function codeOf(line: string): string {
  const code = line.replace(/"[^"]*"?/g, '""').replace(/(REM|').*|(DATA)[^:]*/gi, '$1$2');
  return code.trim().slice(0, JUDGED_CHARACTERS).replace(/\s+/g, ' ');
}

export function readsAsBasic(line: string): boolean {
  const code = codeOf(line);
  return STARTS_AS_BASIC.test(code) && !PROSE.test(code);
}

/** A sentence, or most of one, outside any string or remark. */
export function isProse(line: string): boolean {
  const words = line.slice(0, JUDGED_CHARACTERS).replace(/"[^"]*"?|(?<![a-z])'.*/g, '""');
  return THREE_WORDS.test(words) && !readsAsBasic(line);
}

const FENCE = /^\s*(?:```|~~~(?!~))([\w-]*)\s*$/;

export const isFence = (line: string): boolean => FENCE.test(line);

/** The indexes of the lines in those Markdown code blocks that hold BASIC. */
export function fencedLines(lines: readonly string[]): number[] {
  const fences = lines.flatMap((line, index) => (isFence(line) ? [index] : []));
  return fences.flatMap((end, nth) => {
    if (nth % 2 === 0) return [];
    const start = fences[nth - 1] + 1;
    const block = lines.slice(start, end);
    const isOther = /sh$|shell|console|output/i.test(lines[start - 1].trim());
    return !isOther && block.some(readsAsBasic) ? block.map((_, index) => start + index) : [];
  });
}

/**
 * The indexes of the lines of a program that needs no line numbers: its code blocks, or else all but the prose above
 * and below it.
 */
export function sourceLines(lines: readonly string[]): number[] {
  const fenced = fencedLines(lines);
  if (fenced.length > 0) return fenced;
  const isInside = (line?: string): boolean => line !== undefined && !isBlank(line) && !isProse(line);
  let [start, end] = [lines.findIndex(readsAsBasic), lines.findLastIndex(readsAsBasic) + 1];
  if (start < 0 || !lines.slice(0, start).some(isProse)) start = 0;
  if (end === 0 || !lines.slice(end).some(isProse)) end = lines.findLastIndex((line) => !isBlank(line)) + 1;
  while (isInside(lines[start - 1])) start--;
  while (isInside(lines[end])) end++;
  return Array.from({ length: end - start }, (_, index) => start + index);
}
