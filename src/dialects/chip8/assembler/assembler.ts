/** Assembly text into bytes, in two passes: the first gives names their values. docs/chip8.md has the syntax. */
import { caught, InputError } from '#base/errors.ts';
import { SPRITE_WIDTH } from '../machine/frame-buffer.ts';
import { INSTRUCTIONS, type Instruction } from '../machine/instructions.ts';
import { LARGEST_MEMORY, PROGRAM_START } from '../machine/memory.ts';
import { FIELDS, isField } from '../machine/operands.ts';
import { NAME, Symbols } from './symbols.ts';

export const LABEL = new RegExp(String.raw`^(${NAME})\s*:\s*`);
export const CONSTANT = new RegExp(String.raw`^(${NAME})(?:\s*=|\s+EQU\s)\s*(.*)$`, 'i');
const PICTURE_ROW = /^[#.]+$/;
const BYTE_MASK = 0xff;
const WORD_MASK = 0xffff;

/** Some bytes of the program, whose number is known before their values are. */
interface Piece {
  readonly size: number;
  bytes(): number[];
}

function bytesOfWord(word: number): number[] {
  return [word >> 8, word & BYTE_MASK];
}

function stripsAcross(row: string): number {
  return Math.ceil(row.length / SPRITE_WIDTH);
}

/** A picture wider than a sprite becomes several, from left to right. */
function bytesOfPicture(rows: readonly string[]): number[] {
  const dotsOf = (row: string, strip: number): string => row.slice(strip * SPRITE_WIDTH, (strip + 1) * SPRITE_WIDTH);
  const byteOf = (dots: string): number => [...dots].reduce((byte, dot, x) => byte | (dot === '#' ? 0x80 >> x : 0), 0);
  const strips = Array.from({ length: stripsAcross(rows[0]) }, (_, strip) => strip);
  return strips.flatMap((strip) => rows.map((row) => byteOf(dotsOf(row, strip))));
}

class Assembler {
  /** The line being worked on, counted from 1. */
  line = 0;
  private readonly symbols = new Symbols();
  private readonly pieces: (Piece & { readonly line: number })[] = [];
  private address = PROGRAM_START;
  /** The rows so far, while the lines being read are a picture. */
  private picture: string[] = [];

  assemble(lines: readonly string[]): Uint8Array {
    for (const text of lines) {
      this.line++;
      this.read(text.split(';', 1)[0].trim());
    }
    return Uint8Array.from(
      this.pieces.flatMap((piece) => {
        this.line = piece.line;
        return piece.bytes();
      }),
    );
  }

  private read(text: string): void {
    if (!PICTURE_ROW.test(text)) this.picture = [];
    const label = LABEL.exec(text);
    if (label) this.symbols.define(label[1], String(this.address));
    const statement = text.slice(label?.[0].length);
    const constant = CONSTANT.exec(statement);
    if (constant) this.symbols.define(constant[1], constant[2]);
    else if (PICTURE_ROW.test(statement)) this.add(this.pictureRow(statement));
    else if (statement !== '') this.add(this.statement(statement));
  }

  private add(piece: Piece): void {
    this.address += piece.size;
    if (this.address > LARGEST_MEMORY) {
      throw new InputError(
        `the program is too large: XO-CHIP's memory has room for ${LARGEST_MEMORY - PROGRAM_START} bytes`,
      );
    }
    if (piece.size > 0) this.pieces.push({ ...piece, line: this.line });
  }

  /** The first row stands for the whole picture; the others only take up room. */
  private pictureRow(row: string): Piece {
    const rows = this.picture;
    const isFirst = rows.push(row) === 1;
    if (row.length !== rows[0].length) {
      throw new InputError(`this row has ${row.length} dots, and the picture's first has ${rows[0].length}`);
    }
    return { size: stripsAcross(row), bytes: () => (isFirst ? bytesOfPicture(rows) : []) };
  }

  private statement(text: string): Piece {
    const [word] = text.split(/\s/, 1);
    const list = text.slice(word.length).split(',');
    const operands = list.map((each) => each.trim());
    switch (word.toUpperCase()) {
      case 'DB':
        return { size: operands.length, bytes: () => operands.map((each) => this.number(each, BYTE_MASK)) };
      case 'DW':
        return {
          size: 2 * operands.length,
          bytes: () => operands.flatMap((each) => bytesOfWord(this.number(each, WORD_MASK))),
        };
      case 'DS': {
        const size = this.number(text.slice(word.length).trim(), WORD_MASK);
        return { size, bytes: () => Array<number>(size).fill(0) };
      }
      default:
        return this.instruction(word, text === word ? [] : operands);
    }
  }

  private instruction(word: string, written: readonly string[]): Piece {
    const mnemonic = word.toUpperCase();
    const forms = INSTRUCTIONS.filter((form) => form.mnemonic === mnemonic);
    if (forms.length === 0) throw new InputError(`${word} is not an instruction`);
    // A register shifted into itself gives the same result on every interpreter.
    const operands = /^SH[LR]$/.test(mnemonic) && written.length === 1 ? [written[0], written[0]] : written;
    return { size: forms[0].size, bytes: () => this.encode(forms, operands) };
  }

  private encode(forms: readonly Instruction[], operands: readonly string[]): number[] {
    const form = forms.find(
      (each) =>
        each.operands.length === operands.length && each.operands.every((kind, at) => this.fits(kind, operands[at])),
    );
    if (!form) {
      const choices = forms.map((each) => `${each.mnemonic} ${each.operands.join(', ')}`.trim());
      throw new InputError(`wrong operands: expected ${choices.join(' or ')}`);
    }
    const words = [form.opcode];
    for (const [at, kind] of form.operands.entries()) {
      if (!isField(kind)) continue;
      const { shift, mask } = FIELDS[kind];
      const value = this.symbols.registerNamed(operands[at]) ?? this.number(operands[at], mask);
      if (kind === 'long') words.push(value);
      else words[0] |= value << shift;
    }
    return words.flatMap(bytesOfWord);
  }

  private fits(kind: string, operand: string): boolean {
    const register = this.symbols.registerNamed(operand);
    if (kind === 'Vx' || kind === 'Vy') return register !== undefined;
    if (kind === 'V0') return register === 0;
    return isField(kind) ? this.symbols.isExpression(operand) : kind === operand.toUpperCase();
  }

  /** A byte may be negative, since adding one is how CHIP-8 takes a constant away. */
  private number(expression: string, mask: number): number {
    const value = this.symbols.evaluate(expression);
    const least = mask === BYTE_MASK ? -128 : 0;
    if (value >= least && value <= mask) return value & mask;
    throw new InputError(`${expression} is out of range: it must be from ${least} to ${mask}`);
  }
}

/** @throws InputError as `file:line: message`. */
export function assemble(fileName: string, lines: readonly string[]): Uint8Array {
  const assembler = new Assembler();
  const program = caught(InputError, () => assembler.assemble(lines));
  if (program instanceof InputError) throw new InputError(`${fileName}:${assembler.line}: ${program.message}`);
  return program;
}
