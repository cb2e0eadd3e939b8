import { integer, long, race, subscript } from './basic.mjs';

const COUNT = 40;

const at = (index) => subscript(index, 1, COUNT);

// A reference is an array and a place in it, so a variable is an array of one.
function advance(seeds, seed) {
  seeds[seed] = long(long(seeds[seed] * 75) + 74) % 65537;
}

function order(lows, low, highs, high) {
  const kept = lows[low];
  if (kept <= highs[high]) return;
  lows[low] = highs[high];
  highs[high] = kept;
}

function add(sums, sum, values, value, weight) {
  sums[sum] = long(sums[sum] + long(values[value] * weight)) % 99991;
}

race((repeats) => {
  const values = new Int16Array(COUNT + 1);
  const seed = Int32Array.of(1);
  const sum = Int32Array.of(0);
  for (let repeat = 1; repeat <= repeats; repeat = long(repeat + 1)) {
    for (let index = 1; index <= COUNT; index = integer(index + 1)) {
      advance(seed, 0);
      values[at(index)] = integer(seed[0] % 1000);
    }
    for (let last = COUNT - 1; last >= 1; last = integer(last - 1)) {
      for (let index = 1; index <= last; index = integer(index + 1)) {
        order(values, at(index), values, at(integer(index + 1)));
      }
    }
    for (let index = 1; index <= COUNT; index = integer(index + 1)) add(sum, 0, values, at(index), index);
  }
  return sum[0];
});
