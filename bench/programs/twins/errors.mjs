import { race, rounded, single, wrapped } from './basic.mjs';

/** It is made once, so that the twin does not pay for a stack trace. */
const BAD_SUBSCRIPT = Object.assign(new Error('Subscript out of range'), { code: 9 });

function at(index) {
  if (index < 0 || index > 19) throw BAD_SUBSCRIPT;
  return index;
}

race((repeats) => {
  const values = new Float32Array(20);
  let sum = 0;
  for (let repeat = 1; repeat <= repeats; repeat = single(repeat + 1)) {
    for (let index = 0; index <= 29; index = single(index + 1)) {
      try {
        values[at(rounded(index))] = index;
      } catch ({ code }) {
        sum = single(sum + code);
      }
      sum = single(sum + 1);
    }
    sum = wrapped(sum);
  }
  return sum;
});
