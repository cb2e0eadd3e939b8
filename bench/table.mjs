// Prints the table a line at a time, as its figures are measured.
import { PEERS } from './interpreters.mjs';

const figure = (value) => (value < 100 ? value.toPrecision(3) : Math.round(value).toLocaleString('en'));

function print(what, ours, target = '', verdict = '', peers = []) {
  const cells = [what.padEnd(48), ours.padStart(8), ` ${target}`.padEnd(14), verdict.padEnd(6)];
  console.log([...cells, ...peers.map((each) => each.padStart(8))].join(' ').trimEnd());
}

export function heading() {
  const names = PEERS.map(({ name }) => name);
  print('', 'typein', 'target', '', names);
}

/** A figure with no target of its own. */
export function detail(what, value, peers = []) {
  print(`  ${what}`, figure(value), '', '', peers.map(figure));
}

function judged(wording, meets) {
  return (what, value, limit, peers = []) => {
    print(what, figure(value), `${wording} ${limit}`, meets(value, limit) ? 'met' : 'MISSED', peers.map(figure));
  };
}

export const atMost = judged('at most', (value, limit) => value <= limit);
export const atLeast = judged('at least', (value, limit) => value >= limit);
