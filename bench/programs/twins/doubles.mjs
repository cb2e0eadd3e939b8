import { race, single, wrapped } from './basic.mjs';

/** It has JavaScript's 53 bits, where GW-BASIC has 56 and QBasic works with 64. */
function double(value) {
  if (Math.abs(value) > 1.7e38) throw new Error('Overflow');
  return value;
}

race((repeats) => {
  let sum = 0;
  for (let repeat = 1; repeat <= repeats; repeat = single(repeat + 1)) {
    let balance = 50000;
    let pi = 0;
    for (let index = 1, numerator = 4; index <= 300; index = single(index + 1)) {
      balance = double(double(balance * 1.004) - 250);
      pi = double(pi + double(numerator / single(single(2 * index) - 1)));
      numerator = -numerator;
    }
    sum = wrapped(single(sum + Math.floor(balance) + Math.floor(pi * 1000)));
  }
  return sum;
});
