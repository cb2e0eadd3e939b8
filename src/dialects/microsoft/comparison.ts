import { js, type Js } from '#engine/compile/js.ts';

/** Each comparison under its usual spelling. Microsoft's BASICs took the signs in any order. */
export const COMPARISONS: Readonly<Partial<Record<string, (left: Js, right: Js) => Js>>> = {
  '=': (left, right) => js`${left} === ${right}`,
  '<>': (left, right) => js`${left} !== ${right}`,
  '<': (left, right) => js`${left} < ${right}`,
  '>': (left, right) => js`${left} > ${right}`,
  '<=': (left, right) => js`${left} <= ${right}`,
  '>=': (left, right) => js`${left} >= ${right}`,
  '<=>': (left, right) => js`(${left}, ${right}, true)`,
};

/** The usual spelling of a run of different signs, such as `=>`. */
export function comparisonOf(signs: string): string {
  const sorted = [...'<=>'].filter((sign) => signs.includes(sign)).join('');
  return sorted === '=>' ? '>=' : sorted;
}
