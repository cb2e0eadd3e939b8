import { race, single, wrapped } from './basic.mjs';

const DATA = [
  ['JANUARY', 31, 3.5, 'FEBRUARY', 28, 4.25, 'MARCH', 31, 6.5, 'APRIL', 30, 9],
  ['MAY', 31, 12.25, 'JUNE', 30, 15.5, 'JULY', 31, 17.75, 'AUGUST', 31, 17.5],
  ['SEPTEMBER', 30, 14.75, 'OCTOBER', 31, 11, 'NOVEMBER', 30, 7.25, 'DECEMBER', 31, 4.5],
].flat();

let used = 0;

function read(type) {
  const item = DATA[used++];
  if (typeof item !== type) throw new Error(item === undefined ? 'Out of DATA' : 'Syntax error');
  return item;
}

race((repeats) => {
  let sum = 0;
  for (let repeat = 1; repeat <= repeats; repeat = single(repeat + 1)) {
    used = 0;
    for (let month = 1; month <= 12; month = single(month + 1)) {
      const name = read('string');
      const days = single(read('number'));
      const warmth = single(read('number'));
      sum = single(single(single(sum + name.length) + days) + Math.floor(single(warmth * 4)));
    }
    sum = wrapped(sum);
  }
  return sum;
});
