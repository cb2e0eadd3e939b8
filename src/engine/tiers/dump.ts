/** `--dump-code`: a region's JavaScript, laid out for a person to read. This text is never run. */
import type { Js } from '../compile/js.ts';
import { Caption, LOCAL_ARRAYS, render } from '../compile/link.ts';
import type { Interpreter } from '../interpreter.ts';
import { Place } from '../program/places.ts';

/** So many steps from the interpreter reach all that code names: `basic.storage.heap.scalarAddresses`. */
const DEEPEST_PART = 3;

/** A string or a comment, which stays as it is, or else one character. */
const PIECE = /"(?:[^"\\]|\\.)*"|'[^']*'|\/\/.*|[^]/g;

const escaped = (text: string): string =>
  text.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Each part, and each thing in one that has no name of its own, under the name of the field that holds it. */
function namesOfParts(basic: Interpreter): Map<unknown, string> {
  const names = new Map<unknown, string>([[basic, 'basic']]);
  let holders: object[] = [basic];
  for (let depth = 0; depth < DEEPEST_PART; depth++) {
    const fields = holders.flatMap((holder) => Object.entries(holder) as [string, unknown][]);
    holders = [];
    for (const [name, value] of fields) {
      if (typeof value !== 'object' || value === null || value instanceof Place || 'name' in value || names.has(value))
        continue;
      names.set(value, name);
      if (!Array.isArray(value) && !ArrayBuffer.isView(value)) holders.push(value);
    }
  }
  return names;
}

/** `line20`, or `line20_7` for the statement that starts at its seventh byte. */
function nameOfPlace({ program }: Interpreter, { line, offset, step, isDirect }: Place): string {
  const start = isDirect ? 'command' : line < program.lines.length ? `line${program.numberAt(line)}` : 'end';
  return `${start}${offset > 0 ? `_${offset}` : ''}${step > 0 ? `_step${step}` : ''}`;
}

/** A function's name, a variable's, the kind of a frame, or else the object's class. */
function ownName(constant: object): string {
  const { name, kind, message } = constant as Partial<Record<string, unknown>>;
  const given = [name, kind, message].find((each) => typeof each === 'string' && each !== '') as string | undefined;
  const word = given ?? constant.constructor.name.replace(/^./, (letter) => letter.toLowerCase());
  return word.replace(/\$\d+$/, '').replace(/[^\w$]+/g, '_');
}

/** Puts each statement on a line of its own, and indents blocks. */
function laidOut(source: string): string[] {
  const rows: string[] = [];
  let [row, depth, brackets] = ['', 0, 0];
  const endRow = (): void => {
    const text = row.replace(/"(?:[^"\\]|\\.)*"|\/\/.*|\s+/g, (piece) => piece.trim() || ' ').trim();
    if (text !== '' && text !== ';') rows.push('  '.repeat(depth) + text);
    row = '';
  };
  for (const [piece] of source.matchAll(PIECE)) {
    brackets += Number(piece === '(') - Number(piece === ')');
    const isBetween = brackets === 0 && (piece.startsWith('//') || ';{}'.includes(piece));
    if (isBetween && piece !== ';' && piece !== '{') endRow();
    if (isBetween && piece === '}') depth--;
    row += piece;
    if (isBetween) endRow();
    if (isBetween && piece === '{') depth++;
  }
  return rows;
}

export function dump(basic: Interpreter, tier: string, region: Js): string {
  const { places, program, toUnicode } = basic;
  const parts = namesOfParts(basic);
  const names = new Map<unknown, string>();
  const caption = (place: Place): string => {
    if (!places.lineOf(place)) return '// The end of the program\n';
    const number = place.isDirect ? '' : `${program.numberAt(place.line)} `;
    return `// ${number}${toUnicode(places.textAt(place)).trim()}\n`;
  };
  const nameOf = (constant: unknown): string => {
    if (typeof constant === 'string') return escaped(JSON.stringify(constant));
    if (constant instanceof Caption) return caption(constant.place);
    const object = constant as object;
    if (!names.has(object)) {
      const stem = object instanceof Place ? nameOfPlace(basic, object) : (parts.get(object) ?? ownName(object));
      const namesakes = [...names.values()].filter((name) => name.replace(/\$\d+$/, '') === stem).length;
      names.set(object, namesakes === 0 ? stem : `${stem}$${namesakes + 1}`);
    }
    return names.get(object) as string;
  };
  const source = render(region, nameOf)
    .replace(LOCAL_ARRAYS.parts[0], '')
    .replace(/^\(|\)$/g, '');
  return [`// The ${tier} tier`, ...laidOut(source), '', ''].join('\n');
}
