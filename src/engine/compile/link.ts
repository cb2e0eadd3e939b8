/** Turns fragments into running code. */
import type { Place } from '../program/places.ts';
import { Deferred, js, Js } from './js.ts';

/**
 * Stands first in a function that loops, and copies its constant arrays into local variables. V8 otherwise checks such
 * an array's kind and length at each use inside a loop, which took a fifth of a sort's time.
 */
export const LOCAL_ARRAYS = js`/* local arrays */`;

/** Marks where a statement's code starts, for `--dump-code`. Code that runs has nothing in its place. */
export class Caption {
  constructor(readonly place: Place) {}
}

/** @param nameOf Gives the text that stands for a constant. */
export function render(value: unknown, nameOf: (constant: unknown) => string): string {
  if (value instanceof Js) {
    let source = value.parts[0];
    for (let i = 0; i < value.values.length; i++) source += render(value.values[i], nameOf) + value.parts[i + 1];
    return source;
  }
  if (value instanceof Deferred) return render(value.write(), nameOf);
  if (typeof value === 'number') return value < 0 ? `(${value})` : `${value}`;
  return typeof value === 'boolean' || value === undefined ? `${value}` : nameOf(value);
}

let linked = 0;

/** Evaluates an expression, which is usually a function. */
export function link<Result>(expression: Js): Result {
  const constants = new Map<unknown, string>();
  const rendered = render(expression, (constant) => {
    if (constant instanceof Caption) return '';
    const name = constants.get(constant) ?? `k${constants.size}`;
    constants.set(constant, name);
    return name;
  });
  const [head, rest] = rendered.split(LOCAL_ARRAYS.parts[0]) as [string, string?];
  const locals: string[] = [];
  const names = [...constants].map(([value, name], index) => {
    const isLocal = rest !== undefined && (ArrayBuffer.isView(value) || Array.isArray(value));
    if (isLocal) locals.push(`const ${name} = outer${index};`);
    return `const ${isLocal ? `outer${index}` : name} = table[${index}];`;
  });
  const body = head + locals.join(' ') + (rest ?? '');
  // The count makes each source unique. V8 shares code between identical ones, and then cannot inline their constants.
  const source = `'use strict'; ${names.join(' ')} return (${body}); // ${linked++}`;
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- This is where a program becomes code.
  const make = new Function('table', source);
  return (make as (table: unknown[]) => Result)([...constants.keys()]);
}
