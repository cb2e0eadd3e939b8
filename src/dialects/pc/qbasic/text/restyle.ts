/**
 * Rewrites the example of a keyword that GW-BASIC shares, as QBasic's programmers wrote: a statement to a line, labels
 * in place of line numbers, and the spaces that its editor put in. It knows only as much BASIC as the examples use.
 */
import { lexemesOf } from '#engine/program/language.ts';
import { isWord, type Lexeme } from '#grammar/tokens.ts';
import { scan } from './scanner.ts';

const NUMBERED = /^(\d+) (.*)$/gm;
/** An example with one of these is about line numbers, and keeps them. */
const NEEDS_NUMBERS = /\b(?:L?LIST|ERL|RUN|EDIT|DELETE|RENUM)\b(?!\$)/;
/** Names that are no variables. */
const IN_CAPITALS = /^(?:BF?|CONT|LOAD|NEW|SAVE)$/;
const JUMPS: readonly string[] = ['GOTO', 'GOSUB', 'THEN', 'ELSE', 'RESTORE', 'RESUME', 'RETURN'];
const BEFORE_POINT = /^(?:PSET|PRESET|LINE|CIRCLE|PAINT|VIEW|WINDOW|GET|PUT|AND|OR|NOT|IF|PRINT|[-+*/=<>,;]+)$/;

/** The space keeps a first name from being taken for a label. */
const lexemesIn = (line: string): Lexeme[] => lexemesOf(scan, ` ${line}`, 1);

function spell({ kind, text, raw = '' }: Lexeme): string {
  if (kind === 'string') return `"${text}"`;
  return kind === 'name' && !IN_CAPITALS.test(text) ? text.toLowerCase() : text + raw;
}

function hasSpaceBefore(lexemes: readonly Lexeme[], index: number): boolean {
  const [earlier, previous, lexeme, next] = [-2, -1, 0, 1].map((step): Lexeme | undefined => lexemes[index + step]);
  if (!previous || isWord(previous, '(', '#', 'TAB(', 'SPC(') || isWord(lexeme, ')', ':')) return false;
  if (isWord(lexeme, ',', ';')) return isWord(previous, ',');
  const joinsPoints = (before?: Lexeme, after?: Lexeme): boolean =>
    isWord(before, ')', 'LINE') && isWord(after, '(', 'STEP');
  if (isWord(lexeme, '-')) return !joinsPoints(previous, next) || isWord(previous, 'LINE');
  if (isWord(previous, '-')) return !joinsPoints(earlier, lexeme) && (earlier?.kind !== 'word' || isWord(earlier, ')'));
  return !isWord(lexeme, '(') || (previous.kind === 'word' && BEFORE_POINT.test(previous.text));
}

/** @param labelOf Names the line that a jump goes to. */
function layOut(lexemes: readonly Lexeme[], labelOf?: (number: string, isHandler: boolean) => string): string {
  let isJump = false;
  const words = lexemes.map((lexeme, index) => {
    const previous = lexemes[index - 1];
    isJump =
      lexeme.kind === 'word'
        ? isWord(lexeme, ...JUMPS) || (isJump && isWord(lexeme, ','))
        : isJump && lexeme.kind === 'number';
    const space = hasSpaceBefore(lexemes, index) ? ' ' : '';
    if (!labelOf || !isJump || lexeme.kind !== 'number') return space + spell(lexeme);
    const label = labelOf(lexeme.text, isWord(lexemes[index - 2], 'ERROR'));
    return isWord(previous, 'THEN', 'ELSE') ? ` GOTO ${label}` : ` ${label}`;
  });
  return words.join('');
}

/** What follows an IF belongs to it, and stays on its line. */
function statementsOf(lexemes: readonly Lexeme[]): Lexeme[][] {
  const statements: Lexeme[][] = [[]];
  for (const lexeme of lexemes) {
    const last = statements[statements.length - 1];
    if (isWord(lexeme, ':') && !isWord(last[0], 'IF')) statements.push([]);
    else last.push(lexeme);
  }
  return statements;
}

export function restyle(example: string): string {
  if (!/^\d+ /.test(example)) return example;
  if (NEEDS_NUMBERS.test(example))
    return example.replace(NUMBERED, (_, number: string, text: string) => `${number} ${layOut(lexemesIn(text))}`);
  const labels = new Map<string, string>();
  const labelOf = (number: string, isHandler: boolean): string => {
    if (!labels.has(number)) labels.set(number, isHandler ? 'Handler' : `Part${labels.size + 1}`);
    return labels.get(number) as string;
  };
  const lines = Array.from(example.matchAll(NUMBERED), ([, number, text]) => ({
    number,
    statements: statementsOf(lexemesIn(text)).map((each) => layOut(each, labelOf)),
  }));
  let depth = 0;
  const indent = (statement: string): string => {
    if (/^(?:NEXT|WEND)\b/.test(statement)) depth--;
    return '  '.repeat(/^(?:FOR|WHILE)\b/.test(statement) ? depth++ : depth) + statement;
  };
  return lines
    .flatMap(({ number, statements }) => [
      ...(labels.has(number) ? [`${labels.get(number)}:`] : []),
      ...statements.map(indent),
    ])
    .join('\n');
}
