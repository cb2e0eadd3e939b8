/** One direction of the program's own coordinates, and the last point named along it. */
import { signed } from '#base/words.ts';
import { extended } from '#numbers/extended.ts';

/** What WINDOW puts at the view's two edges. */
export interface Span {
  readonly low: number;
  readonly high: number;
  /** Whether the low end is at the bottom of the screen. */
  readonly isFlipped: boolean;
}

/** The 8087's further bits decide which way a product goes that only seems to end in a half. */
function productToRound(first: number, second: number): number {
  const product = first * second;
  if (product - Math.floor(product) !== 0.5) return product;
  return extended.multiply(first, 0, second, 0) + Math.sign(extended.tail) / 4;
}

/** Dots count from the screen's corner here. BASIC's physical coordinates count from `origin`. */
export class Axis {
  /** The last point. */
  dot = 0;
  origin = 0;
  /** The last point in WINDOW's coordinates. DRAW moves the dot without it. */
  private logical = 0;
  private span: Span | undefined;
  /** The view's size, from its first dot to its last. */
  private extent = 0;
  /** What one dot is in the program's coordinates. It is a single, which decides where an exact half goes. */
  private unit = 1;

  constructor(
    private readonly toDot: (value: number) => number,
    private readonly hasDoubleScale: boolean = false,
  ) {}

  /** The last point, in the program's coordinates. */
  get coordinate(): number {
    return this.span ? this.logical : this.dot - this.origin;
  }

  setView(origin: number, extent: number): void {
    this.origin = origin;
    this.extent = extent;
    this.setSpan(this.span);
  }

  setSpan(span: Span | undefined): void {
    this.span = span;
    this.unit = span ? Math.fround((span.high - span.low) / this.extent) : 1;
    this.moveToDot(this.dot);
  }

  toPhysical(coordinate: number): number {
    const { span } = this;
    if (!span) return this.toDot(coordinate);
    if (this.hasDoubleScale) {
      const fromEdge = span.isFlipped ? span.high - coordinate : coordinate - span.low;
      return this.toDot(productToRound(fromEdge, this.extent / (span.high - span.low)));
    }
    const distance = (coordinate - span.low) / this.unit;
    return this.toDot(span.isFlipped ? this.extent - distance : distance);
  }

  toLogical(physical: number): number {
    const { span } = this;
    if (!span) return physical;
    const distance = (physical * (span.high - span.low)) / this.extent;
    return span.isFlipped ? span.high - distance : span.low + distance;
  }

  /** A length in dots, and parts of a dot. */
  measure(length: number): number {
    return length / this.unit;
  }

  moveTo(coordinate: number, physical: number = this.toPhysical(coordinate)): void {
    this.logical = coordinate;
    this.dot = signed(this.origin + physical);
  }

  /** Fails if `moveBy` would. */
  checkStep(distance: number): void {
    this.toPhysical(this.span ? this.logical + distance : distance);
  }

  /** STEP adds in sixteen bits. */
  moveBy(distance: number): void {
    if (this.span) this.moveTo(Math.fround(this.logical + distance));
    else this.dot = signed(this.dot + this.toDot(distance));
  }

  /** To the middle of the view. */
  centre(): void {
    this.moveToDot(this.origin + ((this.extent + 1) >> 1));
  }

  moveToDot(dot: number): void {
    this.dot = dot;
    this.logical = this.toLogical(dot - this.origin);
  }
}
