import { race, single, wrapped } from './basic.mjs';

function stepsToEscape(real, imaginary) {
  let x = 0;
  let y = 0;
  let steps = 0;
  while (steps < 20) {
    const xSquared = single(x * x);
    const ySquared = single(y * y);
    if (single(xSquared + ySquared) > 4) break;
    y = single(single(single(2 * x) * y) + imaginary);
    x = single(single(xSquared - ySquared) + real);
    steps = single(steps + 1);
  }
  return steps;
}

race((repeats) => {
  let sum = 0;
  for (let repeat = 1; repeat <= repeats; repeat = single(repeat + 1)) {
    for (let row = 0; row <= 11; row = single(row + 1)) {
      const imaginary = single(row / 10);
      for (let column = 0; column <= 23; column = single(column + 1)) {
        sum = single(sum + stepsToEscape(single(single(column / 9) - 2), imaginary));
      }
    }
    sum = wrapped(sum);
  }
  return sum;
});
