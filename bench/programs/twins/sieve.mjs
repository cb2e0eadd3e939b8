import { integer, race, single, subscript, wrapped } from './basic.mjs';

const TOP = 2000;

race((repeats) => {
  const isPrime = new Int16Array(TOP + 1);
  let sum = 0;
  for (let repeat = 1; repeat <= repeats; repeat = single(repeat + 1)) {
    for (let number = 2; number <= TOP; number = integer(number + 1)) isPrime[subscript(number, 0, TOP)] = 1;
    let primes = 0;
    for (let number = 2; number <= TOP; number = integer(number + 1)) {
      if (isPrime[subscript(number, 0, TOP)] === 0) continue;
      primes = integer(primes + 1);
      if (number > TOP / 2) continue;
      for (let multiple = integer(number + number); multiple <= TOP; multiple = integer(multiple + number)) {
        isPrime[subscript(multiple, 0, TOP)] = 0;
      }
    }
    sum = wrapped(single(sum + primes));
  }
  return sum;
});
