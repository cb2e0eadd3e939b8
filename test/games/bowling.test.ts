/** Plays our Bowling as a person would: by looking at the screen, and tapping keys. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { digitAddress, freshMemory } from '#dialects/chip8/machine/memory.ts';
import { ROOT } from '../support/command.ts';
import { run, started } from '../support/machine.ts';

const SOURCE = readFileSync(join(ROOT, 'programs', 'bowling.asm'));
const name = 'bowling.asm';

const FULL_LINE = '#'.repeat(64);
const PIN = '..#.. ..#.. .###. .###. .###.';
const BALL = '.###. ###.# ##### ##### .###.';
const CUP = '##### ##### .###. ..#.. .###.';
const SIGNS = {
  '..... ..... ####. ..... .....': '-',
  '#...# .#.#. ..#.. .#.#. #...#': 'X',
  '....# ...#. ..#.. .#... #....': '/',
};
const GLYPHS = new Map([
  ['..... ..... ..... ..... .....', ' '],
  ...Object.entries(SIGNS),
  ...[...'0123456789ABCDEF'].map((digit, value) => {
    const rows = [...freshMemory().slice(digitAddress(value), digitAddress(value) + 5)];
    const bits = rows.map((row) => (row >> 3).toString(2).padStart(5, '0')).join(' ');
    return [bits.replaceAll('0', '.').replaceAll('1', '#'), digit] as const;
  }),
]);

const PLACES = [0, 1, 2, 3].flatMap((row) =>
  Array.from({ length: row + 1 }, (_, pin) => ({ x: 40 + 6 * row, y: 13 - 3 * row + 6 * pin })),
);

/** The ball's top row, when it is just beside the head pin, and when it is in a gutter. */
const POCKET = 11;
const GUTTER = 1;

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** Ordinary ten-pin scoring. */
function scoreOf(balls: number[], frames: number) {
  let total = 0;
  for (let frame = 0, ball = 0; frame < frames; frame++) {
    const [first, second = 0, third = 0] = balls.slice(ball);
    total += first + second + (first === 10 || first + second === 10 ? third : 0);
    ball += first === 10 ? 1 : 2;
  }
  return total;
}

function marksOf([first, second]: number[]) {
  const mark = (pins: number) => '-123456789X'[pins];
  if (second === undefined) return `${mark(first)} `;
  return mark(first) + (first < 10 && first + second === 10 ? '/' : mark(second));
}

class Alley {
  session;
  screen: string[] = [];

  constructor(answers: string, seed = 0) {
    this.session = started('chip8', SOURCE, { name, seed, isLive: true });
    for (const key of answers) {
      this.session.run(1);
      this.session.press(key);
    }
  }

  until(isSeen: () => boolean) {
    const limit = this.session.seconds + 20;
    do {
      this.session.run(1 / 30);
      this.screen = this.session.screenText();
      if (isSeen()) return;
    } while (!this.session.isOver && this.session.seconds < limit);
    throw new Error(`never seen:\n${this.screen.join('\n')}`);
  }

  dots(x: number, y: number) {
    return this.screen
      .slice(y, y + 5)
      .map((row) => row.slice(x, x + 5))
      .join(' ');
  }

  read(columns: number[], y: number) {
    return columns.map((x) => GLYPHS.get(this.dots(x, y)) ?? '?').join('');
  }

  /** The top row of the ball that is waiting to be thrown, or -1. */
  get aim() {
    return this.screen[0] === FULL_LINE ? this.screen.findIndex((_, y) => this.dots(1, y) === BALL) : -1;
  }

  get standing() {
    return PLACES.filter(({ x, y }) => this.dots(x, y) === PIN);
  }

  /** Throws at the nearest pin that is left. */
  pickUp() {
    this.until(() => this.aim >= 0);
    return this.bowl(this.standing[0].y);
  }

  /** Throws as the ball reaches a row, and gives the number of pins seen to fall. */
  bowl(row: number, key = '5') {
    this.until(() => this.aim === row);
    const before = this.standing.length;
    let after = before;
    this.session.press(key);
    this.until(() => this.aim < 0);
    this.until(() => {
      if (this.screen[0] !== FULL_LINE) return true;
      after = this.standing.length;
      return this.aim >= 0;
    });
    return before - after;
  }

  card() {
    this.until(() => /\d/.test(this.read([37], 23)));
    return { player: this.read([33], 3), marks: this.read([46, 55], 3), score: Number(this.read([27, 32, 37], 23)) };
  }

  table(players: number) {
    this.until(() => this.screen[8] === FULL_LINE && this.session.outcome.kind !== 'outOfTime');
    return Array.from({ length: players }, (_, player) => {
      const [x, y] = [player < 3 ? 1 : 33, 11 + 7 * (player % 3)];
      return { score: Number(this.read([x + 7, x + 12, x + 17], y)), hasCup: this.dots(x + 23, y) === CUP };
    });
  }
}

/** Plays ten frames, checking every card and table, and gives each turn's marks. */
function playGame(players: number, seed: number, throwOf: (ball: number) => [number, string]) {
  const alley = new Alley(`${players}03`, seed);
  const balls = Array.from({ length: players }, (): number[] => []);
  const lastTurns: number[][] = [];
  const marks: string[][] = balls.map(() => []);
  const bowl = () => alley.bowl(...throwOf(balls.flat().length));
  const record = (player: number, turn: number[], frames: number) => {
    balls[player].push(...turn);
    marks[player].push(marksOf(turn));
    const score = scoreOf(balls[player], frames);
    expect(alley.card()).toEqual({ player: 'ABCDEF'[player], marks: marksOf(turn), score });
  };

  for (let frame = 1; frame <= 10; frame++) {
    for (let player = 0; player < players; player++) {
      const first = bowl();
      lastTurns[player] = first === 10 ? [first] : [first, alley.pickUp()];
      record(player, lastTurns[player], frame);
    }
    expect(alley.table(players).map(({ score }) => score)).toEqual(balls.map((each) => scoreOf(each, frame)));
    alley.session.press(' ');
  }
  for (const [player, turn] of lastTurns.entries()) {
    if (sum(turn) === 10) record(player, turn.length === 1 ? [bowl(), bowl()] : [bowl()], 10);
  }

  const totals = balls.map((each) => scoreOf(each, 10));
  expect(alley.table(players)).toEqual(totals.map((score) => ({ score, hasCup: score === Math.max(...totals) })));
  expect(alley.read([27], 1)).toBe('E');
  expect(alley.session.outcome.kind).toBe('ended');
  return { marks, totals };
}

test('ten-frame games are scored as ten-pin bowling is', { timeout: 60_000 }, () => {
  const games = [
    playGame(1, 27, () => [POCKET + 1, '5']),
    playGame(2, 2, () => [POCKET, '5']),
    playGame(3, 3, (ball) => [1 + ((ball * 7) % 25), '1235789'[ball % 7]]),
    playGame(6, 4, (ball) => [9 + (ball % 9), '5']),
  ];

  // The games are worth checking only while they reach the awkward cases.
  const sheets = games.flatMap(({ marks }) => marks.map((turns) => turns.join('|')));
  for (const awkward of [
    /X \|X \|X /,
    /\/\|X /,
    /X \|.\//,
    /-/,
    /^(..\|){9}X \|X.$/,
    /^(..\|){9}X \|\d.$/,
    /^(..\|){9}.\/\|. $/,
  ]) {
    expect(sheets).toContainEqual(expect.stringMatching(awkward));
  }
  expect(Math.max(...games.flatMap(({ totals }) => totals))).toBeGreaterThan(200);
});

test('a ball in the gutter takes no pins', () => {
  expect(new Alley('113').bowl(GUTTER, '1')).toBe(0);
});

test.each([
  ['1', 21, 5],
  ['7', 5, 21],
])('key %s spins a wide ball back into the pins, and takes one from the far side away', (key, wide, farSide) => {
  expect(new Alley('113').bowl(wide, key)).toBeGreaterThan(new Alley('113').bowl(wide));
  expect(new Alley('113').bowl(farSide, key)).toBe(0);
});

test('a higher speed gets the ball there sooner', () => {
  const [slow, medium, fast] = ['1', '2', '3'].map((speed) => {
    const alley = new Alley(`11${speed}`);
    alley.bowl(GUTTER, '1');
    return alley.session.seconds;
  });
  expect(slow).toBeGreaterThan(medium + 0.5);
  expect(medium).toBeGreaterThan(fast + 0.5);
});

test('keys that answer no question are ignored', () => {
  const screenAfter = (keys: string) => run('chip8', SOURCE, { name, keys: `{Wait 1}${keys}` }).screen;
  expect(screenAfter('07a {Enter}2a 904{Enter}')).toEqual(screenAfter('29'));
  expect(screenAfter('29')).not.toEqual(screenAfter('28'));
});

test('keys that throw nothing leave the ball sweeping', () => {
  const alley = new Alley('113');
  alley.until(() => alley.aim >= 0);
  alley.session.type(' \n046f');
  alley.session.run(2);
  alley.until(() => alley.aim >= 0);
  expect(alley.standing).toHaveLength(10);
});

test("the original's key script plays a whole game", () => {
  const keys = '{Wait 1}1{Wait 1}1{Wait 1}3{Wait 5}{Hold 5 6}{Wait 8}0{Wait 4}{Hold 5 6}{Wait 8}';
  for (let seed = 0; seed < 40; seed++) expect(run('chip8', SOURCE, { name, keys, seed }).status).toBe('ended');
});

test("it stays clear of the VIP's stack and screen", () => {
  const memory = started('chip8', SOURCE, { name }).memory();
  expect(memory?.findLastIndex((byte) => byte !== 0)).toBeLessThan(0xea0);
});
