/** Lists the opcodes of QuickBASIC's p-code that name things: variables, types and procedures. */
import type { Cursor } from './binary-file.ts';
import { OMITTED, tabTo, type LineText, type Lister } from './line-text.ts';

/** By a type's number. Any higher number is the name of a TYPE. */
const TYPE_NAMES = ['ANY', 'INTEGER', 'LONG', 'SINGLE', 'DOUBLE', 'STRING'];
const SUFFIXES = ['', '%', '&', '!', '#', '$'];
export const TYPE_STATEMENTS = ['', 'DEFINT', 'DEFLNG', 'DEFSNG', 'DEFDBL', 'DEFSTR'];
export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const KINDS = ['', 'SUB', 'FUNCTION', 'DEF'];
const PROCEDURE = { hasSuffix: 0x80, isCdecl: 0x8000 };
const PARAMETER = { hasSuffix: 0x200, isArray: 0x400, isSeg: 0x800, isByval: 0x1000, hasAs: 0x2000 };
/** Set in a count of subscripts or parameters. */
const NO_BRACKETS = 0x8000;
const LENGTH_IS_NAME = 0x8000;
const NO_BLOCK = 0xffff;
const REDIM = 0x1c;

const suffixOf = (type: number): string => SUFFIXES.at(type) ?? '';
const typeName = (line: LineText, type: number): string => TYPE_NAMES.at(type) ?? line.nameAt(type);
const variable = (line: LineText, type: number): string => line.name() + suffixOf(type);

/** In a declaration each dimension is two values. */
function boundsOf(values: readonly string[]): string[] {
  const uppers = values.filter((_, index) => index % 2 === 1);
  return uppers.map((upper, at) => (values[2 * at] === OMITTED ? upper : `${values[2 * at]} TO ${upper}`));
}

/** An array, an element of one, or the call of a function. */
function element(line: LineText, type: number, isDeclared: boolean = false): string {
  const count = line.code.word();
  const name = variable(line, type);
  if (count & NO_BRACKETS) return name;
  const values = line.pop(count);
  if (!isDeclared && line.code.peek() !== REDIM) return `${name}(${values.join(', ')})`;
  return `${name}(${boundsOf(values).join(', ')})${line.takePending()}`;
}

function assign(line: LineText, target: string): void {
  line.push(`${target} = ${line.fill('$1')}`);
}

/** It comes before the variable that it belongs to. */
function asClause(line: LineText, type: string): void {
  line.pending.push(` ${tabTo(line.code.word())}AS ${type}`);
}

function fixedString(line: LineText): void {
  const length = line.code.word() & LENGTH_IS_NAME ? line.name() : line.code.word();
  asClause(line, `STRING * ${length}`);
}

function declare(line: LineText, keyword: string): void {
  line.code.word();
  line.lead(line.isShared ? `${keyword} SHARED` : keyword);
}

function common(line: LineText): void {
  declare(line, 'COMMON');
  const block = line.code.word();
  if (block !== NO_BLOCK) line.write(`/${line.nameAt(block)}/ `);
}

function redim(line: LineText): void {
  line.lead(line.isShared ? 'REDIM SHARED' : 'REDIM', ', ');
  line.write(line.fill('$1'));
}

function parameter(line: LineText, heading: Cursor): string {
  const [name, flags, type] = [line.nameAt(heading.word()), heading.word(), heading.word()];
  const when = (flag: number, text: string): string => (flags & flag ? text : '');
  const passing = when(PARAMETER.isByval, 'BYVAL ') + when(PARAMETER.isSeg, 'SEG ');
  const clause = flags & PARAMETER.hasAs ? ` AS ${typeName(line, type)}` : '';
  return passing + name + when(PARAMETER.hasSuffix, suffixOf(type)) + when(PARAMETER.isArray, '()') + clause;
}

/** The start of a procedure or of a DEF FN, or its DECLARE. */
function heading(line: LineText, opener: 'DECLARE' | 'DEF' | 'procedure'): void {
  const words = line.code.counted();
  if (opener === 'DEF') words.word();
  const [name, flags, count] = [line.nameAt(words.word()), words.word(), words.word()];
  const kind = KINDS[(flags >> 8) & 3];
  const parameters = Array.from({ length: count & NO_BRACKETS ? 0 : count }, () => parameter(line, words));
  const alias = words.text((flags >> 10) & 31);
  const hasBrackets = count === 0 ? opener === 'DECLARE' : parameters.length > 0;
  const parts = [
    opener === 'DECLARE' && opener,
    kind,
    name + (flags & PROCEDURE.hasSuffix ? suffixOf(flags & 7) : ''),
    flags & PROCEDURE.isCdecl && 'CDECL',
    alias && `ALIAS "${alias}"`,
    hasBrackets && `(${parameters.join(', ')})`,
    opener === 'procedure' && line.section.isStatic && 'STATIC',
  ];
  line.write(parts.filter(Boolean).join(' ') + (opener === 'DECLARE' && hasBrackets ? ' ' : ''));
  if (opener === 'procedure') line.kind = kind;
}

function call(line: LineText, keyword: string): void {
  const values = line.pop(line.code.word()).join(', ');
  const name = line.name();
  if (keyword === '') line.write(values === '' ? name : `${name} ${values}`);
  else line.write(values === '' ? `${keyword} ${name}` : `${keyword} ${name}(${values})`);
}

/** As DEFINT A-C, X. */
export function typeStatement(keyword: string, letters: string): string {
  const runs = ALPHABET.replace(/./g, (letter) => (letters.includes(letter) ? letter : ' ')).match(/\w+/g) ?? [];
  return `${keyword} ${runs.map((run) => (run.length > 1 ? `${run[0]}-${run.slice(-1)}` : run)).join(', ')}`;
}

/** The letters are the top 26 bits of a long, and the type is the lowest three. */
function letterTypes(line: LineText): void {
  line.code.word();
  const bits = line.code.view(4).getUint32(0, true);
  const letters = ALPHABET.replace(/./g, (letter, at: number) => (bits << at < 0 ? letter : ''));
  line.write(typeStatement(TYPE_STATEMENTS.at(bits & 7) ?? '', letters));
}

export const DECLARATIONS: Readonly<Partial<Record<number, Lister>>> = {
  0x0b: (line, type) => line.push(variable(line, type)),
  0x0c: (line, type) => assign(line, variable(line, type)),
  0x0d: (line, type) => line.push(variable(line, type) + line.takePending()),
  0x0e: (line, type) => line.push(element(line, type)),
  0x0f: (line, type) => assign(line, element(line, type)),
  0x10: (line, type) => line.push(element(line, type, true)),
  0x11: (line, type) => line.push(line.fill('$1.@') + suffixOf(type)),
  0x12: (line, type) => assign(line, line.fill('$1.@') + suffixOf(type)),
  0x15: (line) => asClause(line, line.name()),
  0x16: (line) => asClause(line, typeName(line, line.code.word())),
  0x18: (line) => line.push(OMITTED),
  0x19: (line) => line.write(line.name()),
  0x1a: (line) => (line.isShared = true),
  0x1b: letterTypes,
  [REDIM]: redim,
  0x1e: (line) => declare(line, 'SHARED'),
  0x1f: (line) => declare(line, 'STATIC'),
  0x23: (line) => line.lead('CONST'),
  0x37: (line) => call(line, 'CALL'),
  0x38: (line) => call(line, ''),
  0x39: (line) => call(line, 'CALLS'),
  0x44: (line) => heading(line, 'DECLARE'),
  0x45: (line) => heading(line, 'DEF'),
  0x51: (line) => line.write(`END ${line.kind}`),
  0x55: (line) => line.write(line.fill(`EXIT ${line.kind}~`)),
  0x58: (line) => heading(line, 'procedure'),
  0x76: (line) => heading(line, 'procedure'),
  0xa5: common,
  0x17c: fixedString,
  0x17d: (line) => declare(line, 'DIM'),
};
