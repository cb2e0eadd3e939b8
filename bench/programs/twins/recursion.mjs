import { integer, long, race } from './basic.mjs';

let moves = 0;

function fibonacci(place) {
  return place < 2 ? place : long(fibonacci(integer(place - 1)) + fibonacci(integer(place - 2)));
}

function hanoi(discs, source, target, spare) {
  if (discs === 0) return;
  hanoi(integer(discs - 1), source, spare, target);
  moves = long(moves + target);
  hanoi(integer(discs - 1), spare, target, source);
}

race((repeats) => {
  let sum = 0;
  for (let repeat = 1; repeat <= repeats; repeat = long(repeat + 1)) {
    moves = 0;
    hanoi(9, 1, 3, 2);
    sum = long(long(sum + fibonacci(15)) + moves) % 99991;
  }
  return sum;
});
