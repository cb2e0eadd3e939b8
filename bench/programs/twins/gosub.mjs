import { race, single, wrapped } from './basic.mjs';

// The subroutines' variables are global. Fractions make V8 keep them as floating point from the start.
const pair = { first: 0.5, second: 0.5 };

const reduceFirst = () => (pair.first = single(pair.first - pair.second));
const reduceSecond = () => (pair.second = single(pair.second - pair.first));

function reduceToCommonDivisor() {
  while (pair.first !== pair.second) {
    if (pair.first > pair.second) reduceFirst();
    else reduceSecond();
  }
}

race((repeats) => {
  let sum = 0;
  for (let repeat = 1; repeat <= repeats; repeat = single(repeat + 1)) {
    for (let first = 1; first <= 20; first = single(first + 1)) {
      for (let second = 1; second <= 20; second = single(second + 1)) {
        pair.first = first;
        pair.second = second;
        reduceToCommonDivisor();
        sum = single(sum + pair.first);
      }
    }
    sum = wrapped(sum);
  }
  return sum;
});
