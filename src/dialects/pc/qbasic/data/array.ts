import { fail } from '#base/errors.ts';
import { SEGMENT_BYTES } from '#dialects/pc/basic/segment.ts';
import { js, pure, type Js } from '#engine/compile/js.ts';
import { type Bounds, indexIn } from '#engine/runtime/basic-array.ts';
import type { DataLayout } from './layouts.ts';
import type { DataMemory } from './memory.ts';

const countOf = ({ lower, upper }: Bounds): number => upper - lower + 1;

const checked = (index: number, count: number): number => (index >>> 0 < count ? index : fail('badSubscript'));

/** The first subscript varies fastest. A static array keeps its room for good; a dynamic one gets it from DIM. */
export class QbArray {
  /** Empty until the array is dimensioned. */
  bounds: readonly Bounds[] = [];
  start = 0;
  end = 0;
  /** The first two dimensions, for speed. `onlyCount` is 0 unless it has one, and `secondCount` unless two. */
  private lower = 0;
  private count = 0;
  private onlyCount = 0;
  private secondLower = 0;
  private secondCount = 0;
  private readonly size: number;

  constructor(
    private readonly memory: DataMemory,
    readonly layout: DataLayout,
    readonly isDynamic: boolean,
  ) {
    this.size = layout.bytes;
  }

  /** Each array had to fit in one segment. */
  dimension(bounds: readonly Bounds[]): void {
    if (this.bounds.length > 0) fail('redimensioned');
    const bytes = bounds.reduce((product, each) => product * countOf(each), this.size);
    if (bytes > SEGMENT_BYTES || bounds.some((each) => countOf(each) < 1)) fail('badSubscript');
    this.start = this.memory.allocate(bytes);
    this.end = this.start + bytes;
    this.bounds = bounds;
    this.lower = bounds[0].lower;
    this.count = countOf(bounds[0]);
    this.onlyCount = bounds.length === 1 ? this.count : 0;
    this.secondLower = bounds.length === 2 ? bounds[1].lower : 0;
    this.secondCount = bounds.length === 2 ? countOf(bounds[1]) : 0;
  }

  redimension(bounds: readonly Bounds[]): void {
    if (this.isDynamic) this.erase();
    this.dimension(bounds);
  }

  erase(): void {
    if (!this.isDynamic) return this.memory.wipe(this.start, this.end);
    this.memory.release(this.start);
    this.bounds = [];
    this.start = this.end = this.onlyCount = this.secondCount = 0;
  }

  /** Dimensions count from 1. */
  boundsOf(dimension: number): Bounds {
    return this.bounds[dimension - 1] ?? fail('badSubscript');
  }

  /** Code for an element's address in a static array, whose bounds are known when it is compiled. */
  compileAddress(subscripts: readonly Js[]): Js {
    let address = js`${this.start}`;
    let stride = this.size;
    for (const [dimension, bounds] of this.bounds.entries()) {
      const index = pure`${checked}((${subscripts[dimension]}) - ${bounds.lower}, ${countOf(bounds)})`;
      address = pure`${address} + ${index} * ${stride}`;
      stride *= countOf(bounds);
    }
    return address;
  }

  addressOfOne(subscript: number): number {
    return this.start + checked(subscript - this.lower, this.onlyCount) * this.size;
  }

  addressOfTwo(first: number, second: number): number {
    const column = checked(second - this.secondLower, this.secondCount);
    return this.start + (checked(first - this.lower, this.count) + column * this.count) * this.size;
  }

  addressOf(...subscripts: number[]): number {
    return this.start + indexIn(this.bounds, subscripts) * this.size;
  }
}
