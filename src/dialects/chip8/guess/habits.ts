/**
 * What a program's code shows of the interpreter that it was written for. The rule throughout is that people do not
 * write useless code: of two readings, the right one is that in which a value that was worked out gets used.
 */
import { sum, sumBy } from 'es-toolkit';
import type { Code } from '../assembler/survey.ts';
import { FLAG } from '../machine/operands.ts';
import { COMPARISONS, KEY_TESTS, LOGIC, patternOf, reads, SHIFTS, writes, xOf, yOf, type Flow } from './flow.ts';

/** Above 0 for the VIP's way, below 0 for the HP 48's, 0 where the code does not tell, and undefined if it cannot matter. */
export type Votes = number | undefined;

const SET_DELAY_FROM_FLAG = 0xff15;
const TRANSFERS = new Set(['FX55', 'FX65']);
const INDEX_SETTERS = new Set(['ANNN', 'F000', 'FX29', 'FX30']);
const INDEX_USERS = new Set([...TRANSFERS, 'DXYN', 'FX1E', 'FX33', '5XY2', '5XY3', 'F002']);

const tally = (votes: readonly number[]): Votes => (votes.length > 0 ? sum(votes) : undefined);

/** Whether a register is given a value on the way here, which nothing has used yet. */
function isFresh(flow: Flow, user: Code, register: number): boolean {
  const touches = (code: Code): boolean => reads(code, register) || writes(code, register);
  const earlier = flow.last(user, touches);
  return earlier.length > 0 && earlier.every((code) => writes(code, register));
}

/** A register that is shifted into itself tells nothing. The HP 48's assemblers left Y at 0, since it was not used. */
export function shiftVotes(flow: Flow): Votes {
  const shifts = flow.with(SHIFTS).filter((code) => xOf(code) !== yOf(code));
  const namesY = shifts.some((code) => yOf(code) !== 0);
  const votes = shifts.map((code) => {
    const [isXFresh, isYFresh] = [xOf(code), yOf(code)].map((register) => isFresh(flow, code, register));
    if (isXFresh !== isYFresh) return isYFresh ? 2 : -2;
    if (!namesY) return -1;
    return isYFresh ? 0 : 1;
  });
  return tally(votes);
}

/** Which of V0 and VX is made ready for a BXNN. */
export function jumpVotes(flow: Flow): Votes {
  const votes = flow.with('BNNN').map((code) => {
    const [isV0Fresh, isXFresh] = [0, xOf(code)].map((register) => isFresh(flow, code, register));
    if (isV0Fresh !== isXFresh) return isV0Fresh ? 2 : -2;
    return isV0Fresh ? 0 : 1;
  });
  return tally(votes);
}

/** What a transfer and the next use of I say, if I is not set between them. */
function indexVote(flow: Flow, first: Code, second: Code): number {
  const [one, other] = [patternOf(first), patternOf(second)];
  // Nobody loads the same bytes twice running, or stores over what has just been stored.
  if (one === other) return 1;
  if (!TRANSFERS.has(other) || xOf(first) !== xOf(second)) return 0;
  // To load, change and store, or to store and load back later, is to stay in one place. With nothing between the two,
  // that would be useless.
  return flow.next(first, () => true).includes(second) ? 1 : -1;
}

/** Most programs set I afresh after each FX55 and FX65, and then the quirk cannot matter. */
export function indexVotes(flow: Flow): Votes {
  const touchesIndex = (code: Code): boolean => INDEX_USERS.has(patternOf(code)) || INDEX_SETTERS.has(patternOf(code));
  const votes = flow.with(TRANSFERS).flatMap((first) => {
    const users = flow.next(first, touchesIndex).filter((code) => INDEX_USERS.has(patternOf(code)));
    return users.length > 0 ? Math.sign(sumBy(users, (second) => indexVote(flow, first, second))) : [];
  });
  return tally(votes);
}

/** Whether one of the few instructions that follow is wanted. */
function isSoon(flow: Flow, code: Code, steps: number, isWanted: (code: Code) => boolean): boolean {
  return (
    steps > 0 && flow.next(code, () => true).some((next) => isWanted(next) || isSoon(flow, next, steps - 1, isWanted))
  );
}

/** Octo's users take VF as a spare register, and so does its compiler. On the VIP, people left it to the flags. */
function isOctoIdiom(flow: Flow, code: Code): boolean {
  const pattern = patternOf(code);
  if (xOf(code) !== FLAG) return false;
  // The manual's way to keep time: wait for the delay timer, and set it again at once.
  if (pattern === 'FX07') return isSoon(flow, code, 3, ({ opcode }) => opcode === SET_DELAY_FROM_FLAG);
  // `<` and `>` compile to a subtraction into VF, and a test. Logic into VF would always give 0 on the VIP.
  const isWorkedOut = LOGIC.has(pattern) || pattern === '8XY5' || pattern === '8XY7';
  const testsFlag = (next: Code): boolean => COMPARISONS.has(patternOf(next)) && xOf(next) === FLAG;
  return KEY_TESTS.has(pattern) || (isWorkedOut && isSoon(flow, code, 1, testsFlag));
}

/** Whether it was written with Octo, which came in 2014 and has neither the VIP's wait nor its way with VF. */
export function hasOctoIdioms(flow: Flow): boolean {
  return flow.all.some((code) => isOctoIdiom(flow, code));
}
