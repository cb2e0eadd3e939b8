/** The power series behind `elementary.ts` and `extended.ts`, with each coefficient to twice JavaScript's precision. */
import { productError, WideArithmetic } from './wide.ts';

type Pair = readonly [head: number, tail: number];

const exact = new WideArithmetic(106);

const LN_2: Pair = [0.6931471805599453, 2.3190468138462996e-17];
const TWO_OVER_LN_2: Pair = [2.8853900817779268, 4.0710547481862066e-17];

class Series {
  /** What `wideAt` had left over. */
  tail = 0;
  readonly heads: Float64Array;
  private readonly tails: Float64Array;

  /**
   * @param wideTerms How many terms are large enough for their tails to count.
   * @param next Gives a coefficient from the one before it.
   */
  constructor(
    terms: number,
    private readonly wideTerms: number,
    first: Pair,
    next: (previous: Pair, index: number) => number,
  ) {
    const pairs = [first];
    for (let index = 1; index < terms; index++) pairs.push([next(pairs[index - 1], index), exact.tail]);
    this.heads = Float64Array.from(pairs, ([head]) => head);
    this.tails = Float64Array.from(pairs, ([, tail]) => tail);
  }

  /** By Horner's rule. The terms before `first` are left out, and the rest move down. */
  at(x: number, first: number = 0): number {
    const { heads } = this;
    let sum = 0;
    for (let index = heads.length - 1; index >= first; index--) sum = sum * x + heads[index];
    return sum;
  }

  /** The same to about 68 bits: the rounding errors of the last steps are gathered in the tail. */
  wideAt(x: number, xTail: number): number {
    const { heads, tails, wideTerms } = this;
    let sum = this.at(x, wideTerms);
    let tail = 0;
    for (let index = wideTerms - 1; index >= 0; index--) {
      const product = sum * x;
      const error = productError(sum, x) + sum * xTail + tail * x;
      sum = heads[index] + product;
      tail = heads[index] - sum + product + error + tails[index];
    }
    this.tail = tail;
    return sum;
  }
}

const scaled = ([head, tail]: Pair, times: Pair, over: number): number =>
  exact.divide(exact.multiply(head, tail, ...times), exact.tail, over, 0);

/** sin(x) / x, in x squared, up to an eighth of a turn. */
export const SINE = new Series(10, 4, [1, 0], (last, n) => scaled(last, [-1, 0], 2 * n * (2 * n + 1)));

/** cos(x), in x squared, up to an eighth of a turn. */
export const COSINE = new Series(11, 4, [1, 0], (last, n) => scaled(last, [-1, 0], 2 * n * (2 * n - 1)));

/** atan(x) / x, in x squared, up to 1/8. */
export const ARCTANGENT = new Series(11, 3, [1, 0], (last, n) => scaled(last, [1 - 2 * n, 0], 2 * n + 1));

/** (2 to the x, less 1) / x, up to a half. */
export const DOUBLING = new Series(15, 5, LN_2, (last, n) => scaled(last, LN_2, n + 1));

/** log2(x) / z, in z squared, where z is (x - 1) / (x + 1) and x is within a factor of root 2 of 1. */
export const LOGARITHM = new Series(13, 3, TWO_OVER_LN_2, (last, n) => scaled(last, [2 * n - 1, 0], 2 * n + 1));

// The three commonest are also written out, since V8 is far quicker with constants. Each must give just what `at` gives.
const [S0, S1, S2, S3, S4, S5, S6, S7, S8, S9] = SINE.heads;
const [C0, C1, C2, C3, C4, C5, C6, C7, C8, C9, C10] = COSINE.heads;
const [D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11, D12, D13, D14] = DOUBLING.heads;

export function sineAt(x: number): number {
  const later = S5 + x * (S6 + x * (S7 + x * (S8 + x * S9)));
  return S0 + x * (S1 + x * (S2 + x * (S3 + x * (S4 + x * later))));
}

export function cosineAt(x: number): number {
  const later = C5 + x * (C6 + x * (C7 + x * (C8 + x * (C9 + x * C10))));
  return C0 + x * (C1 + x * (C2 + x * (C3 + x * (C4 + x * later))));
}

export function doublingAt(x: number): number {
  const later = D7 + x * (D8 + x * (D9 + x * (D10 + x * (D11 + x * (D12 + x * (D13 + x * D14))))));
  return D0 + x * (D1 + x * (D2 + x * (D3 + x * (D4 + x * (D5 + x * (D6 + x * later))))));
}

/** The angles whose tangents are 0, 1/4, 1/2, 3/4 and 1. */
export const QUARTER_ANGLES = Float64Array.of(
  0,
  0.24497866312686414,
  0.4636476090008061,
  0.6435011087932844,
  Math.PI / 4,
);
export const QUARTER_ANGLE_TAILS = Float64Array.of(
  0,
  1.0698755618734451e-17,
  2.2698777452961687e-17,
  1.5834785051444286e-17,
  3.061616997868383e-17,
);

/** Half of the 8087's 64-bit pi, in parts so short that their products with a count of quadrants are exact. */
export const QUADRANT = { high: 1.570796012878418, middle: 3.139164164167596e-7, low: 6.22337468017542e-14 };
