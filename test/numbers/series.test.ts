import { expect, test } from 'vitest';
import { COSINE, cosineAt, DOUBLING, doublingAt, SINE, sineAt } from '#numbers/series.ts';

const POINTS = Array.from({ length: 2001 }, (_, index) => (index - 1000) / 1601);

test.each([
  ['sine', sineAt, SINE],
  ['cosine', cosineAt, COSINE],
  ['doubling', doublingAt, DOUBLING],
])("the %s's series gives the same bits when it is written out", (_, writtenOut, series) => {
  expect(POINTS.map(writtenOut)).toEqual(POINTS.map((x) => series.at(x)));
});
