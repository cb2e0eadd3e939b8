/** Renumbering for the dialects that had no RENUM, as well as the one that did. */
import { BasicError, InputError } from '#base/errors.ts';
import { wordOf } from '#engine/analysis/uses.ts';
import type { Dialect } from '#engine/dialect.ts';
import type { Interpreter } from '#engine/interpreter.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Line } from '#engine/program/line-store.ts';
import { renumberedLines, type LineNotation } from '#engine/program/renumbering.ts';
import type { Lexeme } from '#grammar/tokens.ts';

const JUMP = /^GO(?:TO|SUB)$/;
const BEFORE_LINE = /^(?:GOTO|GOSUB|THEN|ELSE|RUN|RESTORE|RESUME|RETURN|L?LIST|EDIT)$/;

export function giveUp(cause: string): never {
  throw new InputError(`cannot renumber: ${cause}`);
}

function namesLine(before: readonly Lexeme[]): boolean {
  const last = wordOf(before.at(-1));
  if (/^[<=>]+$/.test(last)) return wordOf(before.at(-2)) === 'ERL';
  if (last === '-') return /LIST$/.test(wordOf(before.findLast((each) => !['', '-'].includes(wordOf(each)))));
  if (last === ',') return JUMP.test(wordOf(before.findLast((each) => !['', ','].includes(wordOf(each)))));
  return BEFORE_LINE.test(last);
}

/** Line numbers that are stored as their digits. */
const IN_DIGITS: Pick<LineNotation, 'read' | 'write'> = {
  read: (number, before) => (/^\d+$/.test(number.text) && namesLine(before) ? Number(number.text) : undefined),
  write: (number, old) => number + old.slice(old.trimEnd().length),
};

function refuseComputedJumps({ places }: Interpreter): void {
  for (const [place, { lexemes }] of places.from(places.start)) {
    const jump = lexemes.findIndex((lexeme) => /^(?:GOTO|GOSUB|THEN|ELSE|RUN)$/.test(wordOf(lexeme)));
    const destinations = jump < 0 ? [] : lexemes.slice(jump + 1);
    if (destinations.every(({ text }) => /^(?:\d+|,)$/.test(text))) continue;
    giveUp(`line ${places.lineOf(place)?.number} works out where it jumps to`);
  }
}

/** Whether a 0 here would stand for no line, as in RESUME 0, ERL=0 and ON KEY(1) GOSUB 0. */
function takesZeroForNone(before: readonly Lexeme[]): boolean {
  const words = before.slice(-8).map((lexeme) => wordOf(lexeme) || '_');
  return /(?:RESUME|ERROR GOTO|ERL [<=>]+|ON (?:KEY|TIMER|PLAY|PEN|STRIG|COM)(?: \( [^:]*\))? GOSUB)$/.test(
    words.join(' '),
  );
}

/** Only ERL that is printed, or compared with a line's number and nothing else, can be followed. */
function isFollowable({ keyword, lexemes }: Statement, at: number, notation: LineNotation): boolean {
  const [before, sign, number, after] = [-1, 1, 2, 3].map((step) => lexemes[at + step] as Lexeme | undefined);
  const standsApart = (lexeme?: Lexeme): boolean => !/^(?:[-+*/\\^<=>]+|MOD)$/.test(wordOf(lexeme));
  if (!standsApart(before)) return false;
  if (/^[<=>]+$/.test(wordOf(sign)))
    return (
      number?.kind === 'number' && standsApart(after) && notation.read(number, lexemes.slice(0, at + 2)) !== undefined
    );
  const isAlone = wordOf(before) !== '(' || wordOf(lexemes[at - 2]) === 'STR$';
  // GW-BASIC stored any number soon after ERL as a line's.
  const namesLater = lexemes.some(
    (each, index) => index > at && each.kind === 'number' && notation.read(each, lexemes.slice(0, index)) !== undefined,
  );
  return /^(?:L?PRINT|WRITE)/.test(keyword ?? '') && isAlone && standsApart(sign) && !namesLater;
}

function refuseHiddenNumbers({ places, program }: Interpreter, notation: LineNotation): void {
  const numbers = program.lines.flatMap(({ number }) => number ?? []);
  const isInOrder = numbers.every((number, index) => index === 0 || number > numbers[index - 1]);
  for (const [place, statement] of places.from(places.start)) {
    const words = statement.lexemes.map(wordOf);
    const line = places.lineOf(place)?.number ?? place.line + 1;
    const isLost = (word: string, at: number): boolean =>
      word === 'ERL' && (!isFollowable(statement, at, notation) || (!isInOrder && /^[<>]=?$/.test(words[at + 1])));
    if (words.some(isLost)) giveUp(`line ${line} uses ERL in a way that new numbers would change`);
    if (words.includes('MERGE')) giveUp(`line ${line} merges another file, whose numbers would no longer fit`);
  }
}

/** @throws InputError if the program would no longer do the same. */
export function renumberProgram(
  basic: Interpreter,
  declared: NonNullable<Dialect['lineNotation']>,
  first: number,
  step: number,
): void {
  const own = { ...IN_DIGITS, ...declared };
  if (own.isComputed) refuseComputedJumps(basic);
  refuseHiddenNumbers(basic, own);
  const numbers = basic.program.lines.flatMap(({ number }) => number ?? []);
  if (new Set(numbers).size < numbers.length) giveUp('two lines have the same number');
  const notation: LineNotation = {
    ...own,
    read(lexeme, before) {
      const number = own.read(lexeme, before);
      const isErl = number !== undefined && wordOf(before.at(-2)) === 'ERL';
      if (number === undefined || (!isErl && !takesZeroForNone(before))) return number;
      if (first === 0 && (number === 0 ? isErl : number === numbers[0]))
        giveUp(`line ${numbers[0]} cannot be line 0, which stands for no line in an error or event trap`);
      if (isErl && number === 0 && numbers[0] === 0) giveUp('ERL is compared with 0, which is also a line');
      if (number === 0 || number > own.highest) return undefined;
      if (isErl && !numbers.includes(number) && /^[<>]=?$/.test(wordOf(before.at(-1))))
        giveUp(`ERL is compared with ${number}, and there is no such line`);
      return number;
    },
  };
  const onMissing = (missing: number, { number }: Line): void => {
    const where = number === undefined ? 'a line' : `old line ${number}`;
    const index = (missing - first) / step;
    if (Number.isInteger(index) && index >= 0 && index < numbers.length)
      giveUp(`${where} names line ${missing}, which is missing now but would be another line`);
    basic.environment.notice(`there is no line ${missing}, so ${where} still names it`);
  };
  try {
    basic.program.replace(renumberedLines(basic, notation, { first, from: 0, step, onMissing }));
  } catch (problem) {
    if (!(problem instanceof BasicError)) throw problem;
    const cause =
      problem.reason === 'outOfMemory' ? 'the program would not fit in memory' : `lines go up to ${notation.highest}`;
    giveUp(`${cause}; try a smaller --first or --step`);
  }
}
