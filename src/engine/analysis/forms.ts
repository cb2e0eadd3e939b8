/** Reads a keyword's syntax, as its help gives it: the forms that it has, and the arguments of each. */
import type { KeywordEntry } from '../compile/keyword.ts';

export interface Form {
  readonly text: string;
  /** Where each argument starts and ends in the text. */
  readonly parameters: readonly (readonly [start: number, end: number])[];
  /** How many arguments it takes. */
  readonly least: number;
  readonly most: number;
}

/** Splits at each mark that is outside the kinds of bracket that `opening` lists. Gives the pieces' ends. */
function piecesOf(text: string, from: number, to: number, mark: string, opening: string): [number, number][] {
  const closing = [...opening].map((bracket) => ')]}'['([{'.indexOf(bracket)]);
  const pieces: [number, number][] = [];
  let [start, depth] = [from, 0];
  for (let at = from; at < to; at++) {
    depth += Number(opening.includes(text[at])) - Number(closing.includes(text[at]));
    if (depth !== 0 || text[at] !== mark) continue;
    pieces.push([start, at]);
    start = at + 1;
  }
  return [...pieces, [start, to]];
}

/** Leaves out the blanks and the square brackets around an argument. */
function tightened(text: string, [start, end]: [number, number]): [number, number] {
  const piece = text.slice(start, end);
  const from = start + piece.search(/[^\s[\]]|$/);
  return [from, Math.max(from, start + piece.search(/[\s[\]]*$/))];
}

function withoutOptions(text: string): string {
  const shorter = text.replace(/\[[^[\]]*\]/g, '');
  return shorter === text ? text : withoutOptions(shorter);
}

/** @param isBracketed Its arguments stand in brackets, as a function's do. */
export function formOf(text: string, name: string, isBracketed: boolean): Form {
  const argumentsIn = (form: string): [number, number][] => {
    const from = isBracketed ? form.indexOf('(') + 1 : form.startsWith(name) ? name.length : 0;
    const to = isBracketed ? form.lastIndexOf(')') : form.length;
    const pieces = piecesOf(form, from, to, ',', '({').map((piece) => tightened(form, piece));
    return pieces.filter(([start, end]) => end > start && form.slice(start, end) !== '...');
  };
  const parameters = argumentsIn(text);
  const most = text.includes('...') ? Infinity : parameters.length;
  return { text, parameters, least: argumentsIn(withoutOptions(text)).length, most };
}

export function formsOf({ name, kind, syntax }: KeywordEntry): Form[] {
  const texts = piecesOf(syntax, 0, syntax.length, '|', '([{').map(([start, end]) => syntax.slice(start, end).trim());
  return texts.map((text) => formOf(text, name, kind === 'function'));
}
