/** Code that behaves differently on BASIC 1.0 (the Oric-1) and 1.1 (the Atmos). */
import { memoize } from 'es-toolkit';
import type { Remark, Survey } from '#engine/analysis/adviser.ts';

/** Each is looked for in a line as it is listed, with no spaces, and with nothing in its strings and remarks. */
const DIFFERENCES: readonly (readonly [pattern: RegExp, message: string, kind?: 'aside'])[] = [
  [/(?<=PRINT[^:]*)@/, 'PRINT @ is a syntax error on the Oric-1, and works on the Atmos'],
  [/TAB\(/, 'TAB(n) prints n-13 spaces on the Oric-1, and goes to column n on the Atmos'],
  [/PLOT|SCRN/, 'PLOT and SCRN are one column further right on the Oric-1 than on the Atmos', 'aside'],
  [/STR\$/, 'STR$ starts with the code for green ink on the Oric-1, and with a space on the Atmos', 'aside'],
  [
    /(?<=PRINT(?:(?!ELSE)[^:(@]|\([^():]*\))*),/,
    'a comma in PRINT is three spaces on the Oric-1, and the next zone of eight columns on the Atmos',
  ],
  [/(?<=POKE[^:,]*,[^:]*)#/, 'POKE of a hexadecimal value writes to the wrong address on the Oric-1'],
  [
    /(?<=(?:^|[^#.\dA-Z]|THEN|PRINT)[A-Z][A-Z\d]?)(?:'|ELSE)/,
    "a variable just before ELSE or ' is misread on the Oric-1",
  ],
  [/(?<=^|:)(?:'|ELSE)/, "a statement that starts with ' or ELSE is a syntax error on the Oric-1"],
  [/ELSE(?=[^:]*:)/, 'after a true IF, the Oric-1 skips the rest of the line, and the Atmos only to the next colon'],
  [/(?<=THEN.*THEN.*)ELSE/, 'when the first IF is false, the Oric-1 goes to this ELSE, and the Atmos to the next line'],
  [/(?<!RE)STORE|RECALL/, 'STORE and RECALL are only on the Atmos'],
  [/(?<=CLOAD[^:]*,)[JV]/, 'CLOAD can join and verify only on the Atmos'],
  [/DRAW0,0,/, 'DRAW 0,0 draws 256 dots on the Oric-1, and none on the Atmos'],
  [
    /(?<!GRAB:)HIMEM#(?:9[89A-F]|[AB][\dA-F])[\dA-F]{2}/,
    'HIMEM above #97FF is out of memory on the Atmos, unless after GRAB',
  ],
  [
    /(?:CALL|[DP]EEK\()(?:#[C-F][\dA-F]{3}|(?:49[2-9]|[56]\d\d)\d\d)/,
    'the two ROMs have different things at this address',
  ],
];

/** #9D is REM, and #91 is DATA. */
const PIECE = /"[^"]*"?|[\x9d'].*|\x91[^:]*|./gs;
/** No line that was typed is longer, and the patterns look back over all of it. */
const LONGEST_LINE = 255;

/** Each kind is reported once, where it first is. */
export function differences({ basic: { program } }: Survey): Remark[] {
  const remarks = new Map<string, Remark>();
  const wordOf = memoize((piece: string) => (piece === ' ' ? '' : program.detokenise(piece[0])));
  program.lines.forEach(({ tokens }, line) => {
    const pieces = tokens.slice(0, LONGEST_LINE).match(PIECE) ?? [];
    const code = pieces.map(wordOf).join('');
    for (const [pattern, message, kind] of DIFFERENCES) {
      const found = remarks.has(message) ? -1 : code.search(pattern);
      if (found < 0) continue;
      const at = pieces.flatMap((piece, index) => Array.from(wordOf(piece), () => index))[found];
      remarks.set(message, { line, offset: pieces.slice(0, at).join('').length, message, isAside: kind === 'aside' });
    }
  });
  return [...remarks.values()];
}
