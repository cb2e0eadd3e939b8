/** Which of the pad's keys a program moves and fires with, from the keys that it looks for. */
import { maxBy, sumBy } from 'es-toolkit';
import { opaque } from '#base/snapshot.ts';
import type { Code } from '../assembler/survey.ts';
import { fieldOf } from '../machine/operands.ts';
import { NO_STEERING, type Move, type Steering } from '../machine/steering.ts';
import { COMPARISONS, KEY_TESTS, patternOf, reads, writes, xOf, type Flow } from './flow.ts';

type Layout = Steering['digits'];

const KEYS = 16;
const WAYS: readonly Move[] = ['up', 'down', 'left', 'right'];
/** The fit of a layout that has both keys of one axis. */
const PAIR = 4;

/** The cross on the VIP's pad. */
const CROSS: Layout = { up: 2, down: 8, left: 4, right: 6, fire: 5 };
/** W, S, A, D and E, where Octo puts the pad on a PC's keyboard. */
const WASD: Layout = { up: 5, down: 8, left: 7, right: 9, fire: 6 };
const OTHER_LAYOUTS: readonly Layout[] = [
  // The HP 48's keys 9, 6, 1 and 2, for two thumbs.
  { up: 3, down: 6, left: 7, right: 8 },
  // A bat at the left edge, worked from the pad's left column.
  { up: 1, down: 4 },
];

/** The constants that are put in a register for EX9E or EXA1. */
function polledKeys(flow: Flow): number[] {
  return flow
    .with(KEY_TESTS)
    .flatMap((test) => flow.last(test, (code) => writes(code, xOf(test))))
    .filter((code) => patternOf(code) === '6XNN')
    .map(({ opcode }) => fieldOf(opcode, 'byte') % KEYS);
}

/** Each FX0A, with the constants that its answer is compared with. */
function questionsIn(flow: Flow): Map<Code, number[]> {
  const questions = new Map(flow.with('FX0A').map((wait): [Code, number[]] => [wait, []]));
  const registers = new Set([...questions.keys()].map(xOf));
  for (const test of flow.with(COMPARISONS)) {
    const key = fieldOf(test.opcode, 'byte');
    if (key >= KEYS || !registers.has(xOf(test))) continue;
    for (const source of flow.last(test, (code) => writes(code, xOf(test)))) questions.get(source)?.push(key);
  }
  return questions;
}

const namedKeys = (flow: Flow): number[] => [...polledKeys(flow), ...[...questionsIn(flow).values()].flat()];

/** The moves that make sense as answers to an FX0A. None is an answer to how many players there are. */
function movesFor(flow: Flow, wait: Code, compared: readonly (number | undefined)[], layout: Layout): Move[] {
  const asksForNumber = [1, 2, 3].every((key) => compared.includes(key)) && !compared.includes(layout.down);
  if (asksForNumber) return [];
  const register = xOf(wait);
  const uses = flow.next(wait, (code) => reads(code, register) || writes(code, register));
  const takesAnyKey = !uses.some((code) => reads(code, register));
  const steersThisWay = flow.with(KEY_TESTS).length === 0;
  const named = [...WAYS, 'fire' as const].filter((move) => compared.includes(layout[move]));
  return takesAnyKey || steersThisWay ? [...WAYS, ...named] : named;
}

/** A pair of opposite ways counts for more than two keys that are no pair. */
function fit({ up, down, left, right }: Layout, keys: ReadonlySet<number | undefined>): number {
  const axes = [
    [up, down],
    [left, right],
  ];
  return sumBy(axes, (axis) => [0, 1, PAIR][axis.filter((key) => keys.has(key)).length]);
}

/** Whether it looks for W, A, S and D and not for the cross's 2, or for A and D and for no key of the cross. */
export function steersWithWasd(flow: Flow): boolean {
  const keys = new Set(namedKeys(flow));
  const hasSides = keys.has(7) && keys.has(9) && !keys.has(2);
  return hasSides && ((keys.has(5) && keys.has(8)) || !keys.has(4));
}

/** @param tested Gives the keys that a trial saw tested, for when the code names none. */
export function steeringFor(flow: Flow, isFromOcto: boolean, tested: () => Iterable<number>): Steering {
  const named = namedKeys(flow);
  const needsTrial = named.length < 2 && flow.with(KEY_TESTS).length > named.length;
  const keys = new Set(needsTrial ? [...named, ...tested()] : named);
  const usual = isFromOcto ? WASD : CROSS;
  const best = maxBy([CROSS, WASD, ...OTHER_LAYOUTS], (each) => fit(each, keys)) ?? usual;
  const layout = fit(usual, keys) < PAIR && fit(best, keys) >= PAIR ? best : usual;
  const spare = [...keys].filter((key) => keys.size === 1 || !WAYS.some((way) => layout[way] === key));
  const fire = spare.find((key) => key === layout.fire) ?? spare.at(0) ?? layout.fire;
  const digits = { ...layout, fire };
  // Where most of the keys mean something else, the few that fit do so by chance. Only Octo made one layout a custom.
  const fitting = Object.values(digits).filter((key) => key !== undefined && keys.has(key));
  if (!isFromOcto && fit(layout, keys) < 2 * PAIR && fitting.length < keys.size / 2) return NO_STEERING;
  const answers = Array.from(
    questionsIn(flow),
    ([wait, compared]) => [wait.address, movesFor(flow, wait, compared, digits)] as const,
  );
  return opaque({ digits, answers: new Map(answers) });
}
