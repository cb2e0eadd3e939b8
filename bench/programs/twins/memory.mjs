import { argument, race, rounded, single } from './basic.mjs';

const memory = new Uint8Array(2 ** 20);
const SEGMENT = 0xb800;

const addressOf = (offset) => (SEGMENT * 16 + (argument(Math.round(offset), -0x8000, 0xffff) & 0xffff)) & 0xfffff;
const peek = (offset) => memory[addressOf(offset)];
const poke = (offset, value) => (memory[addressOf(offset)] = argument(rounded(value), 0, 255));

race((repeats) => {
  let sum = 0;
  for (let repeat = 1; repeat <= repeats; repeat = single(repeat + 1)) {
    for (let index = 0; index <= 478; index = single(index + 2)) {
      poke(single(960 + index), 65 + (rounded(single(index + sum)) & 15));
      poke(single(480 + index), peek(single(960 + index)));
    }
    sum = single(sum + peek(500));
    if (sum >= 9973) sum = single(sum - 9973);
  }
  return sum;
});
