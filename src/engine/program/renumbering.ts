/** Numbers a program's lines afresh, and changes its jumps to match. */
import { fail } from '#base/errors.ts';
import type { Interpreter } from '#engine/interpreter.ts';
import type { Bytes, Line } from '#engine/program/line-store.ts';
import type { Lexeme } from '#grammar/tokens.ts';

/** How a dialect writes the number of a line in a statement. */
export interface LineNotation {
  readonly highest: number;
  /** GOTO takes any expression. */
  readonly isComputed?: boolean;
  /** @param before The lexemes that come before it on its line. */
  read(number: Lexeme, before: readonly Lexeme[]): number | undefined;
  /** @param old What it takes the place of. */
  write(number: number, old: Bytes): Bytes;
}

export interface Numbering {
  readonly first: number;
  /** Lines before this one keep their numbers. */
  readonly from: number;
  readonly step: number;
  /** Hears of a jump to a line that is not there, whose number is left alone. */
  onMissing(missing: number, line: Line): void;
}

function redirected(
  { language: { definition } }: Interpreter,
  { tokens }: Line,
  notation: LineNotation,
  numberFor: (old: number) => number,
): Bytes {
  const before: Lexeme[] = [];
  let result = '';
  let copied = 0;
  for (let lexeme = definition.scan(tokens, 0); lexeme; lexeme = definition.scan(tokens, lexeme.end)) {
    const old = lexeme.kind === 'number' ? notation.read(lexeme, before) : undefined;
    const turnsTrapOff = old === 0 && before.at(-2)?.text === 'ERROR' && before.at(-1)?.text === 'GOTO';
    before.push(lexeme);
    if (old === undefined || turnsTrapOff) continue;
    result += tokens.slice(copied, lexeme.offset);
    result += notation.write(numberFor(old), tokens.slice(lexeme.offset, lexeme.end));
    copied = lexeme.end;
  }
  return result + tokens.slice(copied);
}

export function renumberedLines(basic: Interpreter, notation: LineNotation, numbering: Numbering): Line[] {
  const { first, from, step } = numbering;
  const { lines } = basic.program;
  const numbered = lines.filter(({ number }) => number !== undefined);
  const kept = numbered.filter(({ number = 0 }) => number < from);
  const highest = first + (numbered.length - kept.length - 1) * step;
  const wouldOverlap = kept.some(({ number = 0 }) => number >= first);
  if (step === 0 || wouldOverlap || highest > notation.highest) fail('illegalQuantity');
  const fresh = new Map(
    numbered.map((line, index) => [line, index < kept.length ? line.number : first + (index - kept.length) * step]),
  );
  const numbers = new Map(numbered.map((line) => [line.number, fresh.get(line)]));
  return lines.map((line) => ({
    number: fresh.get(line),
    tokens: redirected(basic, line, notation, (old) => {
      if (!numbers.has(old)) numbering.onMissing(old, line);
      return numbers.get(old) ?? old;
    }),
  }));
}
