/**
 * Fragments of generated JavaScript. They are written with a template tag, which splices in other fragments, numbers
 * and booleans. Any other value (a string, a function, an object) becomes a constant that the code only names, so a
 * program's text can never become code.
 *
 * The tag declares what the fragment does with its constants. The optimised tier needs to know, because it leaves the
 * clock and the current statement out of date for as long as nothing can see them.
 */
import { fail, type CommonError, type ErrorText } from '#base/errors.ts';

/** From the weakest to the strongest. A fragment has the strongest effect of all that it contains. */
const EFFECTS = ['pure', 'interrupts', 'machine'] as const;

export type Effect = (typeof EFFECTS)[number];

export const stronger = (a: Effect, b: Effect): Effect => (EFFECTS.indexOf(a) > EFFECTS.indexOf(b) ? a : b);

export class Js<Value = unknown> {
  /** Never set. It carries the type of the code's value, where `field` or `method` needs that. */
  declare readonly value?: Value;

  constructor(
    readonly parts: readonly string[],
    readonly values: readonly unknown[],
    private readonly declared: Effect,
  ) {}

  get effect(): Effect {
    let effect: Effect = 'pure';
    for (const value of this.values) {
      // A string or a number can do nothing, and deferred code is the tier's own bookkeeping.
      const isHarmless = Object(value) !== value || value instanceof Deferred;
      if (!isHarmless) effect = stronger(effect, value instanceof Js ? value.effect : this.declared);
    }
    return effect;
  }
}

/** A fragment that cannot be written until all the code around it has been. */
export class Deferred {
  constructor(readonly write: () => Js) {}
}

/** An object that is known now, or code that gives one. */
type Target<Owner> = Owner extends Js<infer Value> ? Value : Owner;
type Method = (...args: never[]) => unknown;
type MethodName<Type> = { [Name in keyof Type]-?: NonNullable<Type[Name]> extends Method ? Name : never }[keyof Type];
type Operands<Types> = { [Index in keyof Types]: Types[Index] | Js };
type ArgumentsOf<Callee> = NonNullable<Callee> extends (...args: infer Types) => unknown ? Operands<Types> : never;
type ResultOf<Callee> = NonNullable<Callee> extends (...args: never[]) => infer Result ? Result : never;

/** Code names a field or a method only through these helpers, so that the type checker and a rename see it. */
interface Tag {
  <Value = unknown>(parts: TemplateStringsArray, ...values: unknown[]): Js<Value>;
  field<Owner, Name extends keyof Target<Owner> & string>(owner: Owner, name: Name): Js<Target<Owner>[Name]>;
  method<Owner, Name extends MethodName<Target<Owner>> & string>(
    owner: Owner,
    name: Name,
    ...args: ArgumentsOf<Target<Owner>[Name]>
  ): Js<ResultOf<Target<Owner>[Name]>>;
}

function tagFor(effect: Effect): Tag {
  const tag = (parts: readonly string[], ...values: unknown[]): Js => new Js(parts, values, effect);
  tag.field = (owner: unknown, name: string): Js => new Js(['', `.${name}`], [owner], effect);
  tag.method = (owner: unknown, name: string, ...args: unknown[]): Js =>
    new Js(['', `.${name}(`, ')'], [owner, joined(args, ', ', effect)], effect);
  return tag as Tag;
}

/** The default, which is always right: the code may read the clock, ask which statement is running, or block. */
export const js = tagFor('machine');

/**
 * The code may take time or make the clock fall due, as GW-BASIC's `+` does when it prints Overflow. It never reads
 * the clock, and never asks which statement is running.
 */
export const interrupting = tagFor('interrupts');

/** The code leaves the clock alone, and never asks which statement is running. It may change variables, or throw. */
export const pure = tagFor('pure');

function joined(items: readonly unknown[], separator: string, effect: Effect): Js {
  const parts = new Array<string>(items.length + 1).fill(separator);
  parts[0] = parts[items.length] = '';
  return new Js(parts, items, effect);
}

export const commas = (items: readonly Js[]): Js => (items.length === 1 ? items[0] : joined(items, ', ', 'pure'));

export const lines = (items: readonly Js[]): Js => (items.length === 1 ? items[0] : joined(items, '\n', 'pure'));

/** An expression that raises an error of BASIC's. */
export const failing = (reason: CommonError | ErrorText): Js => pure`${fail}(${reason})`;
