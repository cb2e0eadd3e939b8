/** Lists the opcodes of QuickBASIC's p-code that no template can: constants, remarks, and statements with options. */
import type { Bytes } from '#engine/program/line-store.ts';
import { format } from '#numbers/ieee.ts';
import type { Cursor } from './binary-file.ts';
import { OMITTED, tabTo, withCommas, type LineText, type Lister } from './line-text.ts';

const CONVERSIONS = ['', 'CINT', 'CLNG', 'CSNG', 'CDBL'];
const PUT_ACTIONS = ['OR', 'AND', 'PRESET', 'PSET', 'XOR'];
const BOXES = ['', 'B', 'BF'];
const KEY_ACTIONS = ['OFF', 'ON', 'LIST'];
const MODES: Readonly<Partial<Record<number, string>>> = { 1: 'INPUT', 2: 'OUTPUT', 8: 'APPEND', 32: 'BINARY' };
const ACCESSES = ['', ' ACCESS READ', ' ACCESS WRITE', ' ACCESS READ WRITE'];
const LOCKS = ['', ' LOCK READ WRITE', ' LOCK WRITE', ' LOCK READ', ' SHARED'];
const INPUT = { hasComma: 1, staysOnLine: 2, hasPrompt: 4 };
const LOCK = { hasRecords: 2, lacksFirst: 0x4000, lacksLast: 0x8000 };
const ELSES = [0x49, 0x4c];
const LARGEST_INTEGER = 0x7fff;

/** A constant shows its type wherever its digits would not. */
function real(value: number, isDouble: boolean): string {
  const digits = Number.isFinite(value) ? format(value, isDouble).trim() : '0';
  if (isDouble) return digits.includes('D') ? digits : `${digits}#`;
  return /[.E]/.test(digits) ? digits : `${digits}!`;
}

function long({ code }: LineText, prefix: string, radix: number): string {
  const value = code.view(4).getUint32(0, true);
  const fitsInteger = value <= (radix === 10 ? LARGEST_INTEGER : 0xffff);
  return prefix + value.toString(radix).toUpperCase() + (fitsInteger ? '&' : '');
}

/** A run of one letter is kept as a CR, a count and the letter. */
const expanded = (text: Cursor): Bytes =>
  text.text().replace(/\r(.)(.)/gs, (_, count: string, letter: string) => letter.repeat(count.charCodeAt(0)));

function remark(line: LineText): void {
  const text = line.code.counted();
  line.endStatement();
  line.write(`${tabTo(text.word())}'${expanded(text)}`);
}

/** What follows a link to the next of its kind. */
function linkedText({ code }: LineText): Cursor {
  const text = code.counted();
  text.word();
  return text;
}

function otherwise(line: LineText): void {
  const piece = line.isEmpty ? 'ELSE ' : ' ELSE ';
  line.endStatement();
  line.write(piece);
}

function colon(line: LineText, column: number): void {
  line.endStatement();
  // An ELSE brings a space of its own.
  line.write(`: ${tabTo(column > 0 && ELSES.includes(line.code.peek()) ? column - 1 : column)}`);
}

function jumpTable(line: LineText, keyword: string): void {
  const labels = Array.from({ length: line.code.word() >> 1 }, () => line.name());
  line.write(`ON ${line.fill('$1')} ${keyword} ${labels.join(', ')}`);
}

/** An argument that is there has an empty value before it. */
function withOptions(line: LineText, keyword: string): void {
  const values = line.pop(line.code.word()).filter((value) => value !== '');
  line.write(`${keyword} ${withCommas(values.map((value) => (value === OMITTED ? '' : value)))}`);
}

function prompt(line: LineText, flags: number): string {
  const text = flags & INPUT.hasPrompt ? line.fill(flags & INPUT.hasComma ? '$1, ' : '$1; ') : '';
  return (flags & INPUT.staysOnLine ? '; ' : '') + text;
}

function inputItem(line: LineText): void {
  line.lead('INPUT', ', ');
  line.write(line.takePending() + line.fill('$1'));
}

function lineInput(line: LineText): void {
  const target = line.fill('$1');
  line.write(`LINE INPUT ${line.takePending()}${prompt(line, line.code.word())}${target}`);
}

function open(line: LineText, ending: string): void {
  const flags = line.code.word();
  const manner = (MODES[flags & 0xff] ?? 'RANDOM') + ACCESSES[(flags >> 8) & 3] + (LOCKS.at(flags >> 12) ?? '');
  line.write(line.fill(`OPEN $1 FOR ${manner} AS $2${ending}`));
}

function lock(line: LineText, keyword: string): void {
  const flags = line.code.word();
  const [file, first, last] = line.pop();
  const range = flags & LOCK.lacksLast ? first : `${flags & LOCK.lacksFirst ? '' : `${first} `}TO ${last}`;
  line.write(`${keyword} ${withCommas([file, flags & LOCK.hasRecords ? range : ''])}`);
}

function drawLine(line: LineText, hasColour: boolean, hasStyle: boolean): void {
  const [style, colour] = [hasStyle, hasColour].map((isThere) => (isThere ? line.fill('$1') : ''));
  line.write(`LINE ${withCommas([line.pop().join(''), colour, BOXES.at(line.code.word()) ?? '', style])}`);
}

/** Keeps the start, the end or the aspect of a CIRCLE. */
function arcPart(line: LineText, index: number): void {
  line.pending[index] = line.fill('$1').replace(OMITTED, '');
}

function circle(line: LineText): void {
  const [centre, radius, colour = ''] = line.pop();
  const arc = Array.from(line.pending.splice(0), (part: string | undefined) => part ?? '');
  line.write(`CIRCLE ${withCommas([centre, radius, colour, ...arc])}`);
}

export const STATEMENTS: Readonly<Partial<Record<number, Lister>>> = {
  0x06: (line) => colon(line, 0),
  0x07: (line) => colon(line, line.code.word()),
  // A line with a fault in it was kept as it was typed.
  0x0a: (line) => line.write(linkedText(line).text()),
  0x21: (line) => line.write(`$STATIC${expanded(line.code.counted())}`),
  0x22: (line) => line.write(`$DYNAMIC${expanded(line.code.counted())}`),
  0x49(line) {
    line.code.word();
    otherwise(line);
  },
  0x4c: otherwise,
  0x68: (line) => jumpTable(line, 'GOSUB'),
  0x69: (line) => jumpTable(line, 'GOTO'),
  0x7e: (line) => arcPart(line, 2),
  0x7f: (line) => arcPart(line, 1),
  0x80: (line) => arcPart(line, 0),
  0x87: (line) => line.pending.push(line.fill('$1, ')),
  0x89: (line) => line.pending.push(prompt(line, line.code.counted().byte())),
  0x97: remark,
  0x99: (line) => line.write(`$INCLUDE: '${line.code.counted().text()}`),
  0x9f: circle,
  0xa0: circle,
  0xa1: (line) => withOptions(line, 'CLEAR'),
  0xa2: (line) => withOptions(line, 'CLOSE'),
  0xa4: (line) => withOptions(line, 'COLOR'),
  0xa6: (line) => line.write(`DATA${linkedText(line).text().split('\0')[0]}`),
  0xac: (line) => withOptions(line, 'ERASE'),
  0xb5: (line) => line.write(`PUT ${withCommas([...line.pop(), PUT_ACTIONS.at(line.code.word()) ?? ''])}`),
  0xb6: inputItem,
  0xb8: (line) => line.write(`KEY ${KEY_ACTIONS.at(line.code.word()) ?? ''}`),
  0xbb: (line) => drawLine(line, false, false),
  0xbc: (line) => drawLine(line, true, false),
  0xbd: (line) => drawLine(line, false, true),
  0xbe: (line) => drawLine(line, true, true),
  0xc0: lineInput,
  0xc1: (line) => withOptions(line, 'LOCATE'),
  0xc2: (line) => lock(line, 'LOCK'),
  0xc3: (line) => line.lead('LPRINT'),
  0xc9: (line) => open(line, ''),
  0xca: (line) => open(line, ' LEN = $3'),
  0xe3: (line) => line.write(`REM${expanded(line.code.counted())}`),
  0xe7: (line) => withOptions(line, 'SCREEN'),
  0xf2: (line) => lock(line, 'UNLOCK'),
  0xfe: (line) => line.lead('WRITE'),
  0x108: (line, type) => line.push(line.fill(`${CONVERSIONS.at(type) ?? ''}($1)`)),
  0x164: (line, value) => line.push(String(value)),
  0x165: (line) => line.push(String(line.code.word())),
  0x166: (line) => line.push(long(line, '', 10)),
  0x167: (line) => line.push(`&H${line.code.word().toString(16).toUpperCase()}`),
  0x168: (line) => line.push(long(line, '&H', 16)),
  0x169: (line) => line.push(`&O${line.code.word().toString(8)}`),
  0x16a: (line) => line.push(long(line, '&O', 8)),
  0x16b: (line) => line.push(real(line.code.view(4).getFloat32(0, true), false)),
  0x16c: (line) => line.push(real(line.code.view(8).getFloat64(0, true), true)),
  0x16d: (line) => line.push(`"${line.code.counted().text()}"`),
  0x172: (line) => line.push(OMITTED),
};
