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

/** The source of an expression, and the name that it gives each constant. */
function sourceOf(expression: Js): { source: string; constants: Map<unknown, string> } {
  const constants = new Map<unknown, string>();
  const source = render(expression, (constant) => {
    if (constant instanceof Caption) return '';
    let name = constants.get(constant);
    if (!name) constants.set(constant, (name = `k${constants.size}`));
    return name;
  });
  return { source, constants };
}

let linked = 0;

function evaluate<Result>(parameters: string, body: string, values: readonly unknown[]): Result {
  // The count makes each source unique. V8 shares code between identical ones, and then cannot inline their constants.
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- This is where a program becomes code.
  const make = new Function(parameters, `'use strict'; ${body} // ${linked++}`);
  return (make as (...values: unknown[]) => Result)(...values);
}

/** Evaluates an expression, which is usually a function. */
export function link<Result>(expression: Js): Result {
  const { source, constants } = sourceOf(expression);
  const [head, rest] = source.split(LOCAL_ARRAYS.parts[0]) as [string, string?];
  const locals: string[] = [];
  const names = [...constants].map(([value, name], index) => {
    const isLocal = rest !== undefined && (ArrayBuffer.isView(value) || Array.isArray(value));
    if (isLocal) locals.push(`const ${name} = outer${index};`);
    return `const ${isLocal ? `outer${index}` : name} = table[${index}];`;
  });
  const body = head + locals.join(' ') + (rest ?? '');
  return evaluate('table', `${names.join(' ')} return (${body});`, [[...constants.keys()]]);
}

/** `link`, for code that will not run often. Its constants are parameters, which V8 compiles sooner and never inlines. */
export function linkQuickly<Result>(expression: Js): Result {
  const { source, constants } = sourceOf(expression);
  return evaluate([...constants.values()].join(), `return (${source});`, [...constants.keys()]);
}
