/** How GW-BASIC reads a number from text, where that differs from what it shares with QBasic. */
import { fail } from '#base/errors.ts';
import { readNumeral, type Numeral } from './numeral.ts';

/** No sign may come before these, and a blank ends a hex number, though not an octal one. */
const HEX = /^[ \t\n]*&H[\dA-F]*/i;
const OCTAL = /^[ \t\n]*&O?[\d \t\n]*/i;
const DECIMAL = /^[^&]*/;
const LAST_ZEROS = /^[+-]?\d*\.\d*?(0*)(?!\d)/;

export function readMbfNumeral(written: string): Numeral {
  const octal = HEX.test(written) ? null : OCTAL.exec(written);
  if (octal && /[89]/.test(octal[0])) fail('syntax');
  const [text] = octal ?? HEX.exec(written) ?? DECIMAL.exec(written) ?? [''];
  const numeral = readNumeral(text);
  // Zeros at the end of a fraction are multiplied in and divided out again, which can change the last bit.
  const zeros = numeral.digits && (LAST_ZEROS.exec(text.replace(/[ \t\n]/g, ''))?.[1] ?? '');
  return {
    ...numeral,
    digits: numeral.digits + zeros,
    exponent: numeral.exponent - zeros.length,
    rest: numeral.rest + written.slice(text.length).trim(),
  };
}
