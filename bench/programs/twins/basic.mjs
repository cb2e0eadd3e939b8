// The number widths and checks that BASIC has and JavaScript lacks, which every twin pays for too.
const LARGEST_SINGLE = 1.7014117331926443e38;

function fail(message) {
  throw new Error(message);
}

export function single(value) {
  const rounded = Math.fround(value);
  return Math.abs(rounded) > LARGEST_SINGLE ? fail('Overflow') : rounded;
}

export const integer = (value) => (value > 32767 || value < -32768 ? fail('Overflow') : value);

export const long = (value) => (value > 2147483647 || value < -2147483648 ? fail('Overflow') : value);

export function rounded(value) {
  return value > -32768.5 && value < 32767.5 ? (value + (value < 0 ? -0.5 : 0.5)) | 0 : fail('Overflow');
}

export function subscript(index, lowest, highest) {
  return index < lowest || index > highest ? fail('Subscript out of range') : index;
}

export function argument(value, lowest, highest) {
  return value < lowest || value > highest ? fail('Illegal function call') : value;
}

export const joined = (left, right) => (left.length + right.length > 255 ? fail('String too long') : left + right);

/** How the line-numbered programs keep their checksums exact in a single. */
export const wrapped = (sum) => (sum >= 99991 ? single(sum - 99991) : sum);

/** Does the work as often as the command line says, and prints its checksum. */
export function race(work) {
  console.log(work(Number(process.argv[2] ?? 1)));
}
