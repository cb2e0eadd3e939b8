/** The Oric's types, and the parameters that its keywords take. */
import { fail } from '#base/errors.ts';
import { pure } from '#engine/compile/js.ts';
import { anyValue, parameter, type Parameter } from '#engine/compile/parameters.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { TypedName } from '#engine/runtime/variables.ts';
import { COSTS } from './costs.ts';

export const REAL: ValueType = { name: 'real', bank: 'reals', initial: 0 };
/** A real that still has its 8 extra bits. No variable has this type. */
export const RUNNING: ValueType = { name: 'running result', bank: 'reals', initial: 0 };
export const INTEGER: ValueType = { name: 'integer', bank: 'integers', initial: 0 };
/** What DEF FN makes. Its value is the five bytes that RAM shows. */
export const FUNCTION: ValueType = { name: 'function', bank: 'objects', initial: [0, 0, 0, 0, 0] };

export const LONGEST_STRING = 255;

/** Only a name's first two characters count. */
export function typedName(written: string): TypedName {
  const suffix = /[$%]$/.exec(written)?.[0] ?? '';
  const name = written.slice(0, Math.min(2, written.length - suffix.length)) + suffix;
  return { name, type: { $: STRING, '%': INTEGER }[suffix] ?? REAL };
}

/** Fractions round down. */
export function wholeBetween(lowest: number, highest: number, value: number): number {
  const whole = Math.floor(value);
  return whole >= lowest && whole <= highest ? whole | 0 : fail('illegalQuantity');
}

export const toInteger = (value: number): number => wholeBetween(-32768, 32767, value);

export function upTo(highest: number): Parameter<number> {
  return {
    compile(compiler, argument) {
      compiler.spend(COSTS.toWhole);
      return pure`${wholeBetween}(0, ${highest}, ${compiler.valueAs(argument, RUNNING)})`;
    },
  };
}

export const byte = upTo(255);
export const word = upTo(65535);
export const address = word;
export const subscript = upTo(32767);
export const number = parameter<number>(RUNNING);

export const numberOrString = anyValue as Parameter<number | Bytes>;
