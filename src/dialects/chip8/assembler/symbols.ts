/** The names in an assembly program, and the values of expressions that use them. */
import { InputError } from '#base/errors.ts';
import { INSTRUCTIONS, type Instruction } from '../machine/instructions.ts';
import { isField } from '../machine/operands.ts';

export const NAME = String.raw`[A-Za-z_]\w*`;

const WHOLE_NAME = new RegExp(`^${NAME}$`);
const REGISTER = /^V([\dA-F])$/i;
const NUMBER = /^(?:\d+|0x[\da-f]+|0b[01]+)$/i;
const wordsOf = ({ operands }: Instruction): string[] => operands.filter((each) => !isField(each));
const FIXED_WORDS = new Set(INSTRUCTIONS.filter(({ origin }) => origin === 'vip').flatMap(wordsOf));
/** SUPER-CHIP's `R` and `HF` are words of instructions only in a program that does not use them as names. */
const ALL_WORDS = new Set(INSTRUCTIONS.flatMap(wordsOf));

/** A register, or a word such as `DT` that instructions use. */
function isReserved(text: string): boolean {
  return REGISTER.test(text) || FIXED_WORDS.has(text.toUpperCase());
}

export class Symbols {
  private readonly numbers = new Map<string, number>();
  private readonly registers = new Map<string, number>();

  /** Gives a name to a register, or to the value of an expression. */
  define(name: string, meaning: string): void {
    const key = name.toUpperCase();
    if (isReserved(name)) throw new InputError(`${name} is a reserved word`);
    if (this.numbers.has(key) || this.registers.has(key)) throw new InputError(`${name} is already defined`);
    const register = this.registerNamed(meaning);
    if (register === undefined) this.numbers.set(key, this.evaluate(meaning));
    else this.registers.set(key, register);
  }

  registerNamed(text: string): number | undefined {
    return REGISTER.test(text) ? parseInt(text[1], 16) : this.registers.get(text.toUpperCase());
  }

  isExpression(text: string): boolean {
    const key = text.toUpperCase();
    return this.numbers.has(key) || (!ALL_WORDS.has(key) && this.registerNamed(text) === undefined);
  }

  /** Sums and differences of products. */
  evaluate(expression: string): number {
    const terms = expression.replace(/^(?![+-])/, '+').split(/(?=[+-])/);
    return terms.reduce((sum, term) => {
      const factors = term.slice(1).split('*');
      const product = factors.reduce((result, factor) => result * this.valueOf(factor.trim()), 1);
      return term.startsWith('-') ? sum - product : sum + product;
    }, 0);
  }

  private valueOf(text: string): number {
    const number = text.replace(/^[#$]/, '0x');
    if (NUMBER.test(number)) return Number(number);
    const value = this.numbers.get(text.toUpperCase());
    if (value !== undefined) return value;
    if (text === '') throw new InputError('a number or a name is missing');
    const isName = WHOLE_NAME.test(text) && this.isExpression(text);
    throw new InputError(isName ? `${text} is not defined` : `${text} is not a number`);
  }
}
