import { argument, joined, race, rounded, single, wrapped } from './basic.mjs';

const LENGTH = 60;

const letter = (code) => String.fromCharCode(argument(rounded(code), 0, 255));

function middle(text, position, length) {
  const start = argument(rounded(position), 1, 255) - 1;
  return text.slice(start, start + length);
}

function codeOf(text) {
  argument(text.length, 1, 255);
  return text.charCodeAt(0);
}

race((repeats) => {
  let sum = 0;
  for (let repeat = 1; repeat <= repeats; repeat = single(repeat + 1)) {
    for (let round = 1; round <= 10; round = single(round + 1)) {
      let forwards = '';
      for (let index = 1, shift = round; index <= LENGTH; index = single(index + 1)) {
        shift = single(shift + 7);
        if (shift > 25) shift = single(shift - 26);
        forwards = joined(forwards, letter(single(65 + shift)));
      }
      let backwards = '';
      for (let index = 1; index <= forwards.length; index = single(index + 1)) {
        backwards = joined(middle(forwards, index, 1), backwards);
      }
      for (let index = 1; index <= LENGTH; index = single(index + 1)) {
        backwards = joined(backwards.slice(1 - LENGTH), backwards.slice(0, 1));
        if (middle(backwards, 3, 2) === joined(middle(forwards, index, 1), 'A')) sum = single(sum + index);
        sum = single(sum + codeOf(middle(backwards, index, 1)));
      }
      sum = wrapped(sum);
    }
  }
  return sum;
});
