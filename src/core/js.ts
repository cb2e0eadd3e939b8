/** Fragments of generated JavaScript, built so that a program's text can never become code. */

export class Js {
  constructor(
    readonly parts: readonly string[],
    readonly values: readonly unknown[],
  ) {}
}

/** A fragment that cannot be written until all the code around it has been. */
export class Deferred {
  constructor(readonly write: () => Js) {}
}

/**
 * Writes a fragment. Other fragments, numbers and booleans are spliced in. Anything else (a
 * string, a function, an object) goes into a table of constants, and the code only names it.
 */
export function js(parts: TemplateStringsArray, ...values: unknown[]): Js {
  return new Js(parts, values);
}

function joined(items: readonly Js[], separator: string): Js {
  if (items.length === 1) return items[0];
  const parts = new Array<string>(items.length + 1).fill(separator);
  parts[0] = parts[items.length] = '';
  return new Js(parts, items);
}

export const commas = (items: readonly Js[]): Js => joined(items, ', ');

export const lines = (items: readonly Js[]): Js => joined(items, '\n');

/**
 * Stands first in a function that loops, and takes its arrays into variables. Inside a loop, V8 finds out too late that
 * a closure's constant is one, and checks the array's kind and length at each use. That was a fifth of a sort's time.
 */
export const LOCAL_ARRAYS = js`/* local arrays */`;

let linked = 0;

/** Evaluates an expression, which is usually a function. */
export function link<Result>(expression: Js): Result {
  const constants = new Map<unknown, string>();

  function render(value: unknown): string {
    if (value instanceof Js) {
      let source = value.parts[0];
      for (let i = 0; i < value.values.length; i++) source += render(value.values[i]) + value.parts[i + 1];
      return source;
    }
    if (value instanceof Deferred) return render(value.write());
    if (typeof value === 'number') return value < 0 ? `(${value})` : `${value}`;
    if (typeof value === 'boolean' || value === undefined) return `${value}`;
    const name = constants.get(value) ?? `k${constants.size}`;
    constants.set(value, name);
    return name;
  }

  const [head, rest] = render(expression).split(LOCAL_ARRAYS.parts[0]) as [string, string?];
  const locals: string[] = [];
  const names = [...constants].map(([value, name], index) => {
    const isLocal = rest !== undefined && (ArrayBuffer.isView(value) || Array.isArray(value));
    if (isLocal) locals.push(`const ${name} = outer${index};`);
    return `const ${isLocal ? `outer${index}` : name} = table[${index}];`;
  });
  const body = head + locals.join(' ') + (rest ?? '');
  // V8 shares the code of identical sources, and then no longer treats their constants as constant.
  const source = `'use strict'; ${names.join(' ')} return (${body}); // ${linked++}`;
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- the one place that makes code
  const make = new Function('table', source);
  return (make as (table: unknown[]) => Result)([...constants.keys()]);
}
