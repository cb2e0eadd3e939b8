/** Finds a listing among the other lines of an article. */

/** Indexes into a file's lines; `end` is one past the last. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

const STATEMENT_WORDS = `BEEP CALL CHAIN CHAR CIRCLE CLEAR CLOAD CLOSE CLS COLOR COMMON CSAVE CURMOV CURSET DATA DEF DIM
  DOKE DRAW END ERASE ERROR EXPLODE FIELD FILL FOR GET GOSUB GOTO GRAB HIMEM HIRES IF INK INPUT KEY KILL LET LINE LIST
  LOAD LOCATE LORES LPRINT LSET MUSIC NEXT ON OPEN OPTION OUT PAINT PALETTE PAPER PATTERN PING PLAY PLOT POKE POP PRESET
  PRINT PSET PULL PUT RANDOMIZE READ RELEASE REM REPEAT RESTORE RESUME RETURN RSET RUN SAVE SCREEN SHOOT SOUND STOP SWAP
  SYSTEM TEXT TROFF TRON UNTIL VIEW WAIT WEND WHILE WIDTH WINDOW WRITE ZAP`.split(/\s+/);

const ASSIGNMENT = String.raw`[A-Z][\w.]*[$%!#&]?\s*(?:\(.*\))?\s*=`;
const STARTS_AS_BASIC = new RegExp(`^\\d* ?(?:[?':]|${ASSIGNMENT}|${STATEMENT_WORDS.join('|')})`, 'i');
/** Four plain words in a row, outside strings, remarks and DATA, and none of them BASIC's joining words. */
const PROSE = /(?:\b(?!(?:and|or|not|then|else|to|step|if|as|for|on|goto|mod)\b)[a-z]+ +){3}[a-z]+/;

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

const countIn = (lines: readonly string[], { start, end }: Span): number =>
  lines.slice(start, end).filter(readsAsBasic).length;

function richest(lines: readonly string[], spans: readonly Span[]): Span | undefined {
  const counts = spans.map((span) => countIn(lines, span));
  const most = counts.reduce((a, b) => Math.max(a, b), 1);
  return spans[counts.indexOf(most)];
}

/** The Markdown code block with the most BASIC in it. */
export function findFencedBlock(lines: readonly string[]): Span | undefined {
  const fences = lines.flatMap((line, index) => (/^\s*(?:```|~~~)[\w-]*\s*$/.test(line) ? [index] : []));
  const blocks = fences.flatMap((fence, i) => (i % 2 === 1 ? [{ start: fences[i - 1] + 1, end: fence }] : []));
  return richest(lines, blocks);
}

/** The longest run of numbered lines that starts and ends with BASIC. Blank lines do not break it. */
function findNumberedRun(lines: readonly string[]): Span | undefined {
  const runs: Span[] = [];
  let start: number | undefined;
  lines.forEach((line, index) => {
    if (isBlank(line)) return;
    if (!isNumbered(line)) start = undefined;
    else if (readsAsBasic(line)) {
      if (start === undefined) start = index;
      else runs.pop();
      runs.push({ start, end: index + 1 });
    }
  });
  return richest(lines, runs);
}

/** Where a file's numbered program is. A wholly numbered file loses no line. */
export function findNumberedProgram(lines: readonly string[]): Span | undefined {
  const isWhole = (part: readonly string[]): boolean => part.every((line) => isBlank(line) || isNumbered(line));
  if (isWhole(lines)) return { start: 0, end: lines.length };
  const block = findFencedBlock(lines);
  return block && isWhole(lines.slice(block.start, block.end)) ? block : findNumberedRun(lines);
}
