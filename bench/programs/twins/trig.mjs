import { argument, race, single, wrapped } from './basic.mjs';

race((repeats) => {
  let sum = 0;
  for (let repeat = 1; repeat <= repeats; repeat = single(repeat + 1)) {
    let area = 0;
    for (let step = 1; step <= 500; step = single(step + 1)) {
      const x = single(step / 32);
      const damped = single(Math.fround(Math.sin(x)) * single(Math.exp(single(-x / 8))));
      area = single(single(area + damped) + Math.fround(Math.sqrt(argument(x, 0, Infinity))));
    }
    sum = wrapped(single(sum + Math.floor(single(area * 10))));
  }
  return sum;
});
