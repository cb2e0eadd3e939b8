import { race, rounded, single, subscript } from './basic.mjs';

const COUNT = 80;

const at = (index) => subscript(rounded(index), 0, COUNT);
const remainder = (value, divisor) => single(value - single(Math.floor(single(value / divisor)) * divisor));

race((repeats) => {
  const values = new Float32Array(COUNT + 1);
  let sum = 0;
  let seed = 1;
  for (let repeat = 1; repeat <= repeats; repeat = single(repeat + 1)) {
    for (let index = 1; index <= COUNT; index = single(index + 1)) {
      seed = remainder(single(single(seed * 109) + 89), 4096);
      values[at(index)] = seed;
    }
    for (let last = COUNT - 1; last >= 1; last = single(last - 1)) {
      for (let index = 1; index <= last; index = single(index + 1)) {
        const left = at(index);
        const right = at(single(index + 1));
        const kept = values[left];
        if (kept <= values[right]) continue;
        values[left] = values[right];
        values[right] = kept;
      }
    }
    for (let index = 1; index <= COUNT; index = single(index + 1)) {
      sum = remainder(single(sum + single(values[at(index)] * index)), 65536);
    }
  }
  return sum;
});
