/** The ROM's way of summing a power series: by Horner's rule, cutting each product and sum to 40 bits. */
import { add, addMantissas, meetsMultiplyBug, multiply, round, unitOf } from './oric-real.ts';
import { storedProduct } from './oric-stored.ts';

export class Series {
  /** Each coefficient counted in its own unit, and the unit before it counted in the same. */
  private readonly mantissas: Float64Array;
  private readonly shifts: Float64Array;
  private readonly lastUnit: number;

  /** @param coefficients From the highest power down. */
  constructor(private readonly coefficients: readonly number[]) {
    const units = coefficients.map(unitOf);
    this.mantissas = Float64Array.from(coefficients, (each, index) => each / units[index]);
    this.shifts = Float64Array.from(units, (unit, index) => (index === 0 ? 1 : units[index - 1] / unit));
    this.lastUnit = units[units.length - 1];
  }

  /**
   * A product is nearly always smaller than the coefficient that it is added to. It is then cut just once, to that
   * coefficient's unit, which gives the same bits as `stepByStep` in far fewer operations.
   * @param x A stored real.
   */
  at(x: number): number {
    const { mantissas, shifts } = this;
    const tooLarge = 1 / unitOf(x);
    let sum = mantissas[0];
    for (let index = 1; index < mantissas.length; index++) {
      const shift = shifts[index];
      const scaled = x * shift * sum;
      const product = Math.trunc(scaled);
      if (product === scaled || Math.abs(sum) * shift >= tooLarge || meetsMultiplyBug(sum)) return +this.stepByStep(x);
      sum = addMantissas(mantissas[index], product);
    }
    return meetsMultiplyBug(x) ? +this.stepByStep(x) : sum * this.lastUnit;
  }

  /** For a series that has only odd powers. */
  oddAt(argument: number): number {
    const x = round(argument);
    return multiply(x, this.at(storedProduct(x, x)));
  }

  private stepByStep(x: number): number {
    const { coefficients } = this;
    let sum = add(coefficients[1], multiply(coefficients[0], x));
    for (let index = 2; index < coefficients.length; index++) sum = add(coefficients[index], multiply(x, sum));
    return sum;
  }
}
