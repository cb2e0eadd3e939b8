/** Sources for the Oric Software Development Kit, which have labels, definitions and escapes. */
import { stringToBytes } from '#base/charset.ts';
import { InputError } from '#base/errors.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { isBlank, isNumbered } from '#engine/listing/article.ts';
import { readText } from '#engine/listing/text.ts';
import type { Bytes } from '#engine/program/line-store.ts';

const DIRECTIVE = /^\s*#(labels|optimize|define|file|import)\b\s*(\S*)\s*(.*)/;
const COMMENT = /^\s*(?:'|;|\/\/)/;
/** A name in column 0. `name:1000` sets the line number, and `name:+1` the step. */
const LABEL = /^([A-Za-z_]\w*)((?:\s*:\s*\+?\d+)*)\s*(?::\s*)?(?:(?:'|;|\/\/).*)?$/;
const FIRST_NUMBER = 5;
const USUAL_STEP = 5;
/** Several times what an Oric has room for. Each line is searched for each name. */
const MOST_CHARACTERS = 500_000;
const MOST_NAMES = 2000;
const LONGEST_DEFINITION = 255;
/** Strings, remarks and DATA, in which a word is not always a word. */
const STRING_OR_REMARK = String.raw`"[^"]*"?|(?:(?<![\w])REM|').*`;
const AFTER_JUMP = String.raw`(?<=(?:GOTO|GOSUB|THEN|ELSE|RUN)\s*(?:\w+\s*,\s*){0,40})`;
/** Outside DATA: a name that is not all capitals, or one of three or more that follows an equals sign. */
const AS_VALUE = String.raw`(?<!DATA[^:]*)(?:(?<![a-z_#]|(?<![A-Z])\w)(?=[A-Z\d]*[a-z_])|(?<==\s*)(?=\w{3}))`;

export const hasDirectives = (lines: readonly string[]): boolean =>
  lines.some((line) => DIRECTIVE.test(line)) && lines.some((line) => isNumbered(line) || /^\s*#labels/.test(line));

/** A file that has directives, or that is numbered but for its comments. */
export function isOsdkSource(lines: readonly string[]): boolean {
  const unnumbered = lines.filter((line) => !isBlank(line) && !isNumbered(line));
  const hasComments = unnumbered.length > 0 && unnumbered.every((line) => COMMENT.test(line));
  return hasDirectives(lines) || (hasComments && lines.some(isNumbered));
}

/** Replaces the matches of a pattern that lie outside strings and remarks. */
function replaceInCode(line: string, pattern: string, replacement: (found: string) => string): string {
  const either = new RegExp(`(${pattern})|${STRING_OR_REMARK}`, 'g');
  return line.replace(either, (all, found?: string) => (found === undefined ? all : replacement(found)));
}

/** A label stands for its line's number wherever it cannot be a variable: after a jump, and as a value. */
function replaceLabels(line: string, labels: ReadonlyMap<string, string>): string {
  const jumps = substitute(line, labels, AFTER_JUMP, String.raw`(?![\w$%(]|\s*=)`);
  return substitute(jumps, labels, AS_VALUE, String.raw`(?![\w$%(])`);
}

function substitute(line: string, names: ReadonlyMap<string, string>, before: string, after: string): string {
  const used = [...names.keys()].filter((name) => line.includes(name)).join('|');
  if (used === '') return line;
  const pattern = `(?=${used})${before}(?:${used})${after}`;
  return replaceInCode(line, pattern, (name) => names.get(name) ?? name);
}

/** Drops spaces and remarks. A line that was all remark stays, since a jump may lead there. */
function optimise(line: string): string {
  const packed = line.replace(/("[^"]*"?|DATA(?:"[^"]*"?|[^:"])*)|(?::\s*)?(?:REM|').*|\s+/g, '$1');
  return /^\d+$/.test(packed) && packed !== line.trim() ? `${packed} REM` : packed;
}

class Numberer {
  readonly labels = new Map<string, string>();
  readonly definitions = new Map<string, string>();
  optimises = false;
  private hasLabels = false;
  private next = FIRST_NUMBER;
  private step = USUAL_STEP;
  /** Labels that stand for the next line of code. */
  private waiting: string[] = [];

  /** Gives the line with a number, or an empty line if it holds no code. */
  take(line: string, where: string): string {
    if (isBlank(line) || COMMENT.test(line)) return '';
    if (this.labels.size + this.definitions.size > MOST_NAMES)
      throw new InputError(`${where}: there are over ${MOST_NAMES} labels and definitions`);
    const directive = DIRECTIVE.exec(line);
    const label = this.hasLabels ? LABEL.exec(line) : null;
    if (directive) this.obey(directive, where);
    else if (label) this.define(label, where);
    else if (this.hasLabels || isNumbered(line)) return this.number(line);
    else throw new InputError(`${where}: this line has no number, and there is no #labels above it`);
    return '';
  }

  private obey([, word, name, value]: RegExpExecArray, where: string): void {
    if (word === 'import') throw new InputError(`${where}: #import is not supported; use #define for each symbol`);
    if (word === 'labels') this.hasLabels = true;
    if (word === 'optimize') this.optimises = true;
    if (word !== 'define') return;
    if (!/^[A-Za-z_]\w*$/.test(name)) throw new InputError(`${where}: #define needs a name, and then its value`);
    const text = this.expand(value.replace(/("[^"]*")|(?:'|;|\/\/).*/g, '$1').trim());
    if (text.length > LONGEST_DEFINITION)
      throw new InputError(`${where}: ${name} stands for over ${LONGEST_DEFINITION} characters`);
    this.definitions.set(name, text);
  }

  /** A name may follow a keyword with no space, unless it is all capitals too. */
  expand(line: string): string {
    return substitute(
      line,
      this.definitions,
      String.raw`(?:(?<![\w#])|(?<=[A-Z]{2})(?=\w*[a-z]))`,
      String.raw`(?![\w$%])`,
    );
  }

  private define([, name, settings]: RegExpExecArray, where: string): void {
    if (this.labels.has(name)) throw new InputError(`${where}: the label ${name} is already in use`);
    for (const [, plus, value] of settings.matchAll(/(\+?)(\d+)/g)) {
      if (plus) this.step = Math.max(1, Number(value));
      else this.next = Number(value);
    }
    this.labels.set(name, String(this.next));
    this.waiting.push(name);
  }

  private number(line: string): string {
    const number = isNumbered(line) ? parseInt(line, 10) : this.next;
    for (const name of this.waiting.splice(0)) this.labels.set(name, String(number));
    this.next = number + this.step;
    const numbered = isNumbered(line) ? line.trim() : `${number} ${line.trim()}`;
    return replaceInCode(numbered, '§', () => String(number));
  }
}

/** The plain listing that a source stands for, line for line, with its escapes still in. Undefined for any other file. */
export function expandOsdkSource(file: ProgramFile): ProgramFile | undefined {
  const { lines, isUnicode } = readText(file);
  if (!isOsdkSource(lines)) return undefined;
  const numberer = new Numberer();
  const numbered = lines.map((line, index) => numberer.take(line, `${file.name}:${index + 1}`));
  let room = MOST_CHARACTERS;
  const text = numbered
    .map((line, index) => {
      const plain = numberer.expand(replaceLabels(line, numberer.labels));
      room -= plain.length;
      if (room < 0) throw new InputError(`${file.name}:${index + 1}: the program is too large for an Oric`);
      return plain;
    })
    .map((line) => (numberer.optimises ? optimise(line) : line))
    .join('\n');
  return { name: file.name, bytes: isUnicode ? new TextEncoder().encode(text) : stringToBytes(text) };
}

/** In a string, `~A` is ESC and then A, and `~a` is control code 1. */
export function expandEscapes(line: Bytes): Bytes {
  const codesOf = (_: string, letter: string): Bytes =>
    letter < 'a' ? `\x1b${letter}` : String.fromCharCode(letter.charCodeAt(0) & 31);
  return line.replace(/"[^"]*"?/g, (string) => string.replace(/~([@-_a-z])/g, codesOf));
}
