import { integer, long, race, single, subscript } from './basic.mjs';

const COUNT = 50;

function move(ball) {
  ball.x = single(ball.x + ball.dx);
  ball.y = single(ball.y + ball.dy);
  if (ball.x < 0 || ball.x > 319) {
    ball.dx = -ball.dx;
    ball.bounces = integer(ball.bounces + 1);
  }
  if (ball.y < 0 || ball.y > 199) {
    ball.dy = -ball.dy;
    ball.bounces = integer(ball.bounces + 1);
  }
}

race((repeats) => {
  const balls = Array.from({ length: COUNT + 1 }, (_, index) => {
    return { x: index * 6, y: index * 3, dx: index / 4, dy: (COUNT + 1 - index) / 8, bounces: 0 };
  });
  let sum = 0;
  for (let repeat = 1; repeat <= repeats; repeat = long(repeat + 1)) {
    for (let frame = 1; frame <= 20; frame = integer(frame + 1)) {
      for (let index = 1; index <= COUNT; index = integer(index + 1)) move(balls[subscript(index, 1, COUNT)]);
    }
    for (let index = 1; index <= COUNT; index = integer(index + 1)) {
      const ball = balls[subscript(index, 1, COUNT)];
      sum = long(sum + integer(ball.bounces * index)) % 99991;
      ball.bounces = 0;
    }
  }
  return sum;
});
