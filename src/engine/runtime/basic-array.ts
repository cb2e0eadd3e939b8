import { fail } from '#base/errors.ts';
import type { ValueType } from '../compile/values.ts';
import type { Variables } from './variables.ts';

export interface Bounds {
  readonly lower: number;
  readonly upper: number;
}

type Bank = Int32Array | Float64Array | unknown[];

function bankFor({ bank, initial }: ValueType, length: number): Bank {
  if (bank === 'objects') return new Array<unknown>(length).fill(initial);
  return bank === 'integers' ? new Int32Array(length) : new Float64Array(length);
}

/** The first subscript varies fastest, as in the originals' memory. */
export class BasicArray {
  /** Empty until the array is dimensioned. */
  bounds: readonly Bounds[] = [];
  elements: Bank;
  /** The bounds of a one-dimensional array; for any other, nothing lies between them. */
  private lower = 0;
  private upper = -1;

  constructor(
    readonly name: string,
    readonly type: ValueType,
    private readonly owner: Variables,
  ) {
    this.elements = bankFor(type, 0);
  }

  dimension(bounds: readonly Bounds[]): void {
    if (this.bounds.length > 0) fail('redimensioned');
    if (bounds.some(({ lower, upper }) => upper < lower)) fail('badSubscript');
    const size = bounds.reduce((product, { lower, upper }) => product * (upper - lower + 1), 1);
    this.owner.storage.makeRoomForArray(this, bounds, size);
    this.bounds = bounds;
    this.elements = bankFor(this.type, size);
    if (bounds.length === 1) ({ lower: this.lower, upper: this.upper } = bounds[0]);
    this.owner.dimensioned.push(this);
  }

  erase(): void {
    this.owner.release(this);
    this.bounds = [];
    this.elements = bankFor(this.type, 0);
    this.upper = this.lower - 1;
    this.owner.dimensioned = this.owner.dimensioned.filter((array) => array !== this);
  }

  /** `indexOf` for the usual case. */
  indexOfOne(subscript: number): number {
    return subscript >= this.lower && subscript <= this.upper ? subscript - this.lower : this.indexOf(subscript);
  }

  /** An array that was never dimensioned gets subscripts up to 10. */
  indexOf(...subscripts: number[]): number {
    if (this.bounds.length === 0) this.dimension(subscripts.map(() => ({ lower: this.owner.arrayBase, upper: 10 })));
    return indexIn(this.bounds, subscripts);
  }
}

export function indexIn(bounds: readonly Bounds[], subscripts: readonly number[]): number {
  if (subscripts.length !== bounds.length) fail('badSubscript');
  let index = 0;
  for (let i = subscripts.length - 1; i >= 0; i--) {
    const { lower, upper } = bounds[i];
    index = index * (upper - lower + 1) + indexIn1(subscripts[i], lower, upper);
  }
  return index;
}

/** The index in an array whose bounds were known when the code was compiled. */
function indexIn1(x: number, lower: number, upper: number): number {
  return x >= lower && x <= upper ? x - lower : fail('badSubscript');
}

export function indexIn2(x: number, y: number, left: number, right: number, top: number, bottom: number): number {
  return indexIn1(x, left, right) + indexIn1(y, top, bottom) * (right - left + 1);
}
