import { argument, race, rounded, single } from './basic.mjs';

const [WIDTH, HEIGHT] = [320, 200];
const DIRECTIONS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0], E: [1, -1], F: [1, 1], G: [-1, 1], H: [-1, -1] };

const dots = new Uint8Array(WIDTH * HEIGHT);
const pen = { x: 0, y: 0, colour: 3 };

function stroke([across, down], steps) {
  for (let step = 0; step <= steps; step++) {
    const [x, y] = [pen.x + across * step, pen.y + down * step];
    if (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT) dots[y * WIDTH + x] = pen.colour;
  }
  pen.x += across * steps;
  pen.y += down * steps;
}

/** It reads its string each time, as DRAW does, but knows only the commands that the program uses. */
function draw(text) {
  let at = 0;
  const number = () => {
    let value = 0;
    while (text[at] === ' ' || text[at] === ',') at++;
    while (text[at] >= '0' && text[at] <= '9') value = value * 10 + text.charCodeAt(at++) - 48;
    return argument(value, 0, 9999);
  };
  while (at < text.length) {
    const command = text[at++];
    if (command === 'M') [pen.x, pen.y] = [number(), number()];
    else if (command === 'C') pen.colour = number();
    else if (command !== ' ' && command !== 'B') stroke(DIRECTIONS[command], number());
  }
}

race((repeats) => {
  let sum = 0;
  for (let repeat = 1; repeat <= repeats; repeat = single(repeat + 1)) {
    for (let house = 1; house <= 12; house = single(house + 1)) {
      draw(`BM ${single(house * 24)},100 C ${1 + (rounded(single(house + sum)) % 3)}`);
      draw('U12 E8 F8 D12 L6 U6 L4 D6 L6');
      sum = single(sum + dots[95 * WIDTH + rounded(single(house * 24))]);
    }
    if (sum >= 9973) sum = single(sum - 9973);
  }
  return sum;
});
