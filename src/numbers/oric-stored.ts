/**
 * Short ways to a sum or a product that is stored at once, as most are. Cutting a result to 40 bits seldom changes how
 * it rounds to 32, so they round JavaScript's own result wherever that is sure to be the same.
 */
import { add, inRange, isWhole, meetsMultiplyBug, multiply, nearest, round, TIE_BREAKER } from './oric-real.ts';

/** Neither loses a bit in being shifted to the other's exponent. */
const areNear = (left: number, right: number): boolean => left * left + right * right < 256 * Math.abs(left * right);

const roundedSum = (left: number, right: number): number => round(add(left, right));

function sumOfFractions(left: number, right: number): number {
  return areNear(left, right) ? inRange(nearest((left + right) * TIE_BREAKER)) : +roundedSum(left, right);
}

/** `round(add(left, right))`, for two stored reals. */
export function storedSum(left: number, right: number): number {
  const sum = left + right;
  return isWhole(left) && isWhole(sum) ? sum : +sumOfFractions(left, right);
}

const roundedProduct = (left: number, right: number): number => round(multiply(left, right));

/** `round(multiply(left, right))`. A product that is close to a tie goes the long way. */
export function storedProduct(left: number, right: number): number {
  const product = left * right;
  const size = Math.abs(product);
  const rounded = nearest(product * TIE_BREAKER);
  const isSure = rounded === nearest(product * (1 - 2 ** -50)) && size > 2 ** -120 && size < 2 ** 120;
  return isSure && !meetsMultiplyBug(right) ? rounded : +roundedProduct(left, right);
}
