/** Variables live in typed slots, where compiled code reaches them with no search. */
import { fail } from '#base/errors.ts';
import { commas, failing, interrupting, js, pure, type Js } from '../compile/js.ts';
import type { Location, ValueType } from '../compile/values.ts';
import { BasicArray, indexIn2, type Bounds } from './basic-array.ts';
import type { Part } from './part.ts';

/** More names than any original had memory for. */
const SLOTS = 16384;

/** A name in the dialect's one spelling, which tells the types apart, and the type that it stands for. */
export interface TypedName {
  readonly name: string;
  readonly type: ValueType;
}

export interface Variable extends TypedName {
  readonly slot: number;
}

/** What the original's memory allowed. Each method throws when there is no room. */
export interface Storage {
  makeRoomForVariable(variable: Variable): void;
  makeRoomForArray(array: BasicArray, bounds: readonly Bounds[], elements: number): void;
}

/** Code for an index within bounds that are known. The usual case is written out, to spare V8's inlining. */
function fixedIndex(bounds: readonly Bounds[], subscripts: readonly Js[], index: Js): Js {
  const limits = bounds.map(({ lower, upper }) => js`${lower}, ${upper}`);
  if (bounds.length === 2) return pure`${indexIn2}(${commas([...subscripts, ...limits])})`;
  const [{ lower, upper }] = bounds;
  const isInside = js`(${index} = ${subscripts[0]}) >= ${lower} && ${index} <= ${upper}`;
  return js`${isInside} ? ${index} - ${lower} : ${failing('badSubscript')}`;
}

export class Variables implements Part {
  readonly integers = new Int32Array(SLOTS);
  readonly reals = new Float64Array(SLOTS);
  readonly objects: unknown[] = [];
  /** In the order that the program made them, which is their order in the original's memory. */
  created: Variable[] = [];
  dimensioned: BasicArray[] = [];
  /** The lowest subscript. */
  arrayBase = 0;
  isBaseDeclared = false;

  /** Each slot's place in `created`, counted from 1; 0 if it is not there. */
  private readonly ranks = new Uint16Array(SLOTS);
  private readonly scalars = new Map<string, Variable>();
  private readonly arrays = new Map<string, BasicArray>();
  /** The arrays and lists that optimised code has built in, and what to call when one of them goes. */
  private readonly reliedOn = new Set<object>();
  private onChange: (() => void) | undefined;
  private isSpeculating = false;
  /** Those that have gone before. Code looks them up each time, so that it is not deoptimised again. */
  private readonly changeable = new Set<object>();

  constructor(readonly storage: Storage) {}

  scalar({ name, type }: TypedName): Variable {
    let variable = this.scalars.get(name);
    if (!variable) {
      if (this.scalars.size === SLOTS) fail('outOfMemory');
      variable = { name, type, slot: this.scalars.size };
      this.scalars.set(name, variable);
      this.objects.push(type.initial);
    }
    return variable;
  }

  array({ name, type }: TypedName): BasicArray {
    const array = this.arrays.get(name) ?? new BasicArray(name, type, this);
    this.arrays.set(name, array);
    return array;
  }

  get({ type, slot }: Variable): unknown {
    return this[type.bank][slot];
  }

  set({ type, slot }: Variable, value: unknown): void {
    (this[type.bank] as unknown[])[slot] = value;
  }

  isCreated({ slot }: Variable): boolean {
    return this.ranks[slot] > 0;
  }

  /** How many names the original's search looked at before it found this one, or gave up. */
  namesSearched(slot: number): number {
    return this.ranks[slot] || this.created.length;
  }

  /** Code for `namesSearched`, or its value if that is known. */
  searchLength(variable: Variable): Js | number {
    const { slot } = variable;
    if (!this.isSpeculating) return pure.method(this as Variables, 'namesSearched', slot);
    return this.relyOnCreated(variable)
      ? this.ranks[slot]
      : pure`(${this.ranks}[${slot}] || ${pure.field(pure.field(this as Variables, 'created'), 'length')})`;
  }

  /** Code that is compiled in `build` assumes that today's variables and arrays will stay, until `onChange`. */
  speculate<Result>(build: () => Result, onChange: () => void): Result {
    this.onChange = onChange;
    this.isSpeculating = true;
    try {
      return build();
    } finally {
      this.isSpeculating = false;
    }
  }

  /** An array, or the list of created variables, is about to go. */
  release(what: object): void {
    if (!this.reliedOn.has(what)) return;
    this.changeable.add(what);
    this.reliedOn.clear();
    this.onChange?.();
  }

  create(variable: Variable): void {
    if (this.isCreated(variable)) return;
    this.storage.makeRoomForVariable(variable);
    this.ranks[variable.slot] = this.created.push(variable);
  }

  /** Gives a variable's value and its place in memory to one that has not been made yet. */
  rename(old: Variable, fresh: Variable): void {
    this.release(this.created);
    this.set(fresh, this.get(old));
    this.set(old, old.type.initial);
    this.created[this.ranks[old.slot] - 1] = fresh;
    [this.ranks[fresh.slot], this.ranks[old.slot]] = [this.ranks[old.slot], 0];
  }

  /** Slots keep their names. */
  clear(): void {
    this.release(this.created);
    for (const variable of this.scalars.values()) this.set(variable, variable.type.initial);
    for (const array of this.dimensioned) array.erase();
    this.ranks.fill(0);
    this.created = [];
  }

  /** Making a variable or an array may take time, so code that can do that is not pure. */
  locateScalar(variable: Variable): Location {
    const { type, slot } = variable;
    const cell = { bank: pure`${this[type.bank]}`, index: js`${slot}` };
    const read = js`${cell.bank}[${slot}]`;
    const create = this.relyOnCreated(variable)
      ? undefined
      : pure`${this.ranks}[${slot}] || ${interrupting.method(this as Variables, 'create', variable)}`;
    return { type, create, cell, read, write: (value) => js`${read} = ${value}` };
  }

  /** @param index A temporary, to hold the element's index. */
  locateElement(array: BasicArray, subscripts: readonly Js[], index: Js): Location {
    const { bounds } = array;
    const isFixed = bounds.length === subscripts.length && bounds.length <= 2 && this.relyOn(array);
    const found = isFixed
      ? fixedIndex(bounds, subscripts, index)
      : subscripts.length === 1
        ? interrupting.method(array, 'indexOfOne', subscripts[0])
        : interrupting.method(array, 'indexOf', ...subscripts);
    const cell = { bank: pure.field(array, 'elements'), index };
    const read = pure`${isFixed ? array.elements : cell.bank}[${index}]`;
    return { type: array.type, prepare: js`${index} = ${found}`, cell, read, write: (value) => js`${read} = ${value}` };
  }

  private relyOnCreated(variable: Variable): boolean {
    return this.isCreated(variable) && this.relyOn(this.created);
  }

  private relyOn(what: object): boolean {
    const may = this.isSpeculating && !this.changeable.has(what);
    if (may) this.reliedOn.add(what);
    return may;
  }
}
