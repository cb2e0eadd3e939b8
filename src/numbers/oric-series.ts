/** The ROM's way of summing a power series: by Horner's rule, cutting each product and sum to 40 bits. */
import { add, addMantissas, meetsMultiplyBug, multiply, round, topBit } from './oric-real.ts';
import { storedProduct } from './oric-stored.ts';

export class Series {
  private readonly coefficients: Float64Array;
  /** What the last bit of a sum is worth at each coefficient's exponent, and its inverse. */
  private readonly units: Float64Array;
  private readonly scales: Float64Array;

  /** @param coefficients From the highest power down. */
  constructor(coefficients: readonly number[]) {
    this.coefficients = Float64Array.from(coefficients);
    this.units = this.coefficients.map((each) => topBit(each) * 2 ** -39);
    this.scales = this.units.map((unit) => 1 / unit);
  }

  /**
   * A product is nearly always smaller than the coefficient that it is added to. It is then cut just once, to that
   * coefficient's unit, with the same result as `multiply` and `add`.
   */
  at(argument: number): number {
    const { coefficients, units, scales } = this;
    const x = round(argument);
    if (x === 0) return coefficients[coefficients.length - 1];
    const tooLarge = 2 ** 39 / topBit(x);
    let sum = add(coefficients[1], multiply(coefficients[0], x));
    for (let index = 2; index < coefficients.length; index++) {
      const scale = scales[index];
      const scaled = x * scale * sum;
      const product = Math.trunc(scaled);
      const isUsual = product !== scaled && Math.abs(sum) * scale < tooLarge && !meetsMultiplyBug(sum);
      sum = isUsual
        ? addMantissas(coefficients[index] * scale, product) * units[index]
        : +add(coefficients[index], multiply(x, sum));
    }
    return sum;
  }

  /** For a series that has only odd powers. */
  oddAt(argument: number): number {
    const x = round(argument);
    return multiply(x, this.at(storedProduct(x, x)));
  }
}
