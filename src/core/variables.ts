/** Variables live in typed slots, where compiled code reaches them with no search. */
import { BasicArray, indexIn1, indexIn2, type Bounds } from './basic-array.ts';
import { fail } from './errors.ts';
import { commas, js, type Js } from './js.ts';
import type { Location, ValueType } from './values.ts';

/** More names than any original had memory for. */
const SLOTS = 16384;

export interface Variable {
  readonly name: string;
  readonly type: ValueType;
  readonly slot: number;
}

/** What the original's memory allowed. Each method throws when there is no room. */
export interface Storage {
  makeRoomForVariable(variable: Variable): void;
  makeRoomForArray(array: BasicArray, bounds: readonly Bounds[], elements: number): void;
}

export class Variables {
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
  /** What hot code has taken for granted, and how to tell it otherwise. */
  private readonly reliedOn = new Set<object>();
  private onChange: (() => void) | undefined;
  private mayRely = false;
  /** Arrays that the program erases, which hot code had better look up each time. */
  private readonly changeable = new Set<object>();

  constructor(readonly storage: Storage) {}

  /** @param name In the dialect's one spelling for it, which tells the types apart. */
  scalar(name: string, type: ValueType): Variable {
    let variable = this.scalars.get(name);
    if (!variable) {
      if (this.scalars.size === SLOTS) fail('outOfMemory');
      variable = { name, type, slot: this.scalars.size };
      this.scalars.set(name, variable);
      this.objects.push(type.initial);
    }
    return variable;
  }

  array(name: string, type: ValueType): BasicArray {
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

  /** Code for how many names the original's search looked at before it found this one, or gave up. */
  searchLength(variable: Variable): Js | number {
    const { slot } = variable;
    return this.relyOnCreated(variable) ? this.ranks[slot] : js`(${this.ranks}[${slot}] || ${this}.created.length)`;
  }

  /** Code compiled in `build` may count on the variables and arrays that exist now, until `onChange`. */
  asTheyStand<Result>(build: () => Result, onChange: () => void): Result {
    this.onChange = onChange;
    this.mayRely = true;
    try {
      return build();
    } finally {
      this.mayRely = false;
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

  /** Slots keep their names. */
  clear(): void {
    this.release(this.created);
    for (const variable of this.scalars.values()) this.set(variable, variable.type.initial);
    for (const array of this.dimensioned) array.erase();
    this.ranks.fill(0);
    this.created = [];
  }

  locateScalar(variable: Variable): Location {
    const { type, slot } = variable;
    const read = js`${this[type.bank]}[${slot}]`;
    const create = this.relyOnCreated(variable) ? undefined : js`${this.ranks}[${slot}] || ${this}.create(${variable})`;
    const cell = { bank: js`${this[type.bank]}`, index: js`${slot}` };
    return { type, create, cell, read, write: (value) => js`${read} = ${value}` };
  }

  /** @param index A temporary, to hold the element's index. */
  locateElement(array: BasicArray, subscripts: readonly Js[], index: Js): Location {
    const { bounds } = array;
    const isFixed = bounds.length === subscripts.length && bounds.length <= 2 && this.relyOn(array);
    const bank = isFixed ? js`${array.elements}` : js`${array}.elements`;
    const limits = isFixed ? bounds.map(({ lower, upper }) => js`${lower}, ${upper}`) : [];
    const [ofOne, ofMore] = isFixed
      ? [js`${indexIn1}`, js`${indexIn2}`]
      : [js`${array}.indexOfOne`, js`${array}.indexOf`];
    const prepare = js`${index} = ${subscripts.length === 1 ? ofOne : ofMore}(${commas([...subscripts, ...limits])})`;
    const read = js`${bank}[${index}]`;
    const cell = { bank: js`${array}.elements`, index };
    return { type: array.type, prepare, cell, read, write: (value) => js`${read} = ${value}` };
  }

  private relyOnCreated(variable: Variable): boolean {
    return this.isCreated(variable) && this.relyOn(this.created);
  }

  private relyOn(what: object): boolean {
    const may = this.mayRely && !this.changeable.has(what);
    if (may) this.reliedOn.add(what);
    return may;
  }
}
