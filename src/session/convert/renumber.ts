/** Renumbering for the dialects that had no RENUM, as well as the one that did. */
import type { Lexeme } from '../../../grammar/tokens.ts';
import { BasicError, InputError } from '../../core/errors.ts';
import type { Interpreter } from '../../core/interpreter.ts';
import type { Line } from '../../core/line-store.ts';
import { renumberedLines, type LineNotation } from '../../dialects/common/renumbering.ts';
import { GwBasic } from '../../dialects/gwbasic/basic.ts';
import { STORED_LINE_NUMBERS } from '../../dialects/gwbasic/renumbering.ts';
import { OricBasic } from '../../dialects/oric/basic.ts';
import { HIGHEST_LINE as HIGHEST_ON_ORIC } from '../../dialects/oric/program.ts';
import { HIGHEST_LINE as HIGHEST_ON_PC } from '../../dialects/pc/basic.ts';

const JUMP = /^GO(?:TO|SUB)$/;
const BEFORE_LINE = /^(?:GOTO|GOSUB|THEN|ELSE|RUN|RESTORE|RESUME|RETURN|L?LIST|EDIT)$/;

const wordIn = (lexeme: Lexeme | undefined): string => (lexeme?.kind === 'word' ? lexeme.text : '');

function namesLine({ text }: Lexeme, before: readonly Lexeme[]): boolean {
  const last = wordIn(before.at(-1));
  // These zeros stand for no line.
  if (Number(text) === 0 && (last === 'RESUME' || wordIn(before.at(-3)) === ')')) return false;
  if (/^[<=>]+$/.test(last)) return wordIn(before.at(-2)) === 'ERL' && Number(text) > 0;
  if (last === '-') return /LIST$/.test(wordIn(before.findLast((each) => !['', '-'].includes(wordIn(each)))));
  if (last === ',') return JUMP.test(wordIn(before.findLast((each) => !['', ','].includes(wordIn(each)))));
  return BEFORE_LINE.test(last);
}

/** Line numbers that are stored as their digits. */
const inDigits = (highest: number): LineNotation => ({
  highest,
  read: (number, before) => (/^\d+$/.test(number.text) && namesLine(number, before) ? Number(number.text) : undefined),
  write: (number, old) => number + old.slice(old.trimEnd().length),
});

/** The Oric's GOTO takes any expression. */
function refuseComputedJumps({ places }: OricBasic): void {
  for (const [place, { lexemes }] of places.from(places.start)) {
    const jump = lexemes.findIndex((lexeme) => /^(?:GOTO|GOSUB|THEN|ELSE|RUN)$/.test(wordIn(lexeme)));
    const destinations = jump < 0 ? [] : lexemes.slice(jump + 1);
    if (destinations.every(({ text }) => /^(?:\d+|,)$/.test(text))) continue;
    throw new InputError(`cannot renumber: line ${places.lineOf(place)?.number} works out where it jumps to`);
  }
}

export function renumberProgram(basic: Interpreter, first: number, step: number): void {
  if (basic instanceof OricBasic) refuseComputedJumps(basic);
  const notation =
    basic instanceof GwBasic
      ? STORED_LINE_NUMBERS
      : inDigits(basic instanceof OricBasic ? HIGHEST_ON_ORIC : HIGHEST_ON_PC);
  const onMissing = (missing: number, { number }: Line): void =>
    basic.environment.notice(
      `there is no line ${missing}, so ${number ? `old line ${number}` : 'a line'} still names it`,
    );
  try {
    basic.program.replace(renumberedLines(basic, notation, { first, from: 0, step, onMissing }));
  } catch (problem) {
    if (!(problem instanceof BasicError)) throw problem;
    const cause =
      problem.reason === 'outOfMemory' ? 'the program would not fit in memory' : `lines go up to ${notation.highest}`;
    throw new InputError(`cannot renumber: ${cause}; try a smaller --first or --step`);
  }
}
