import { race, rounded, single } from './basic.mjs';

const textOf = (value) => (value < 0 ? '' : ' ') + value;
const valueOf = (text) => single(parseFloat(text) || 0);

race((repeats) => {
  let sum = 0;
  for (let repeat = 1; repeat <= repeats; repeat = single(repeat + 1)) {
    for (let index = 1; index <= 100; index = single(index + 1)) {
      const whole = textOf(single(sum + index));
      const fraction = textOf(single(index + single((rounded(sum) & 255) / 4)));
      sum = single(single(valueOf(whole.slice(-3)) + single(valueOf(fraction) * 4)) + fraction.length);
    }
  }
  return sum;
});
