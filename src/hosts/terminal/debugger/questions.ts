/** The debugger's commands that take a line of text, which is typed in the status bar. */
import { printable } from '#base/charset.ts';
import type { Key } from '#base/keyboard.ts';
import { caught, InputError } from '#base/errors.ts';
import type { Debugger } from '#session/debugger.ts';
import type { Status } from '../ui/status-bar.tsx';
import type { Tiling } from './tiling.ts';

const LONGEST_ANSWER = 200;
/** The status bar has room for about so many characters. */
const SHOWN_ANSWER = 40;

export class Question {
  /** Why the last answer was not taken. */
  private objection: string | undefined;

  /** @param take Throws an InputError to have the answer corrected. */
  constructor(
    private readonly wording: string,
    private answer: string,
    private readonly take: (answer: string) => void,
  ) {}

  get status(): Status {
    const notice = `${this.objection ?? this.wording}: ${this.answer.slice(-SHOWN_ANSWER)}_`;
    return { notice: printable(notice), controls: [['Esc', 'cancel']] };
  }

  type(text: string): void {
    this.answer = (this.answer + text.replace(/\s/g, ' ')).slice(0, LONGEST_ANSWER);
  }

  /** Gives whether the question is still open. */
  press(key: Key): boolean {
    const refusal = key === 'Enter' ? caught(InputError, () => this.take(this.answer.trim())) : undefined;
    this.objection = refusal instanceof InputError ? refusal.message : undefined;
    if (key === 'Enter') return this.objection !== undefined;
    if (key === 'Backspace') this.answer = this.answer.slice(0, -1);
    else if (key.length === 1) this.type(key);
    return key !== 'Esc';
  }
}

type Asker = (tiling: Tiling, control: Debugger) => Question | undefined;

const jump: Asker = (tiling) => {
  if (!tiling.active.jump) tiling.active = tiling.listing;
  const { question, to } = tiling.active.jump ?? tiling.listing.jump;
  return new Question(`Jump to ${question}`, '', to);
};

const watch: Asker = (tiling, { probes }) =>
  new Question('Watch', '', (expression) => {
    if (expression !== '') probes.watches.add(expression);
    tiling.show(tiling.variables);
  });

const set: Asker = ({ active, variables }, { session }) => {
  const name = active === variables ? variables.selectedName : undefined;
  return new Question('Set', name ? `${name} = ` : '', (assignment) => session.assign(assignment));
};

const breakIf: Asker = ({ listing: { selectedId } }, { probes: { breakpoints } }) =>
  selectedId === undefined
    ? undefined
    : new Question('Break here if', breakpoints.get(selectedId) ?? '', (test) => breakpoints.set(selectedId, test));

export const QUESTIONS: Partial<Record<Key, Asker>> = { J: jump, W: watch, '=': set, C: breakIf };
