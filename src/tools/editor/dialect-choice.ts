/** Which dialect a file is read in while it is being written. */
import { catchInputError } from '#base/errors.ts';
import type { Dialect } from '#engine/dialect.ts';
import { chooseDialect } from '#session/choose-dialect.ts';
import type { Document } from './document.ts';

/** Choosing reads a text several times over. Up to this size, that is quick enough for every key. */
const SMALL_TEXT = 4000;

/** The dialect that `run` would choose. Undefined if the text is no program yet. */
export const dialectOfText = (name: string, content: string): Dialect | undefined =>
  catchInputError(() => chooseDialect({ name, bytes: new TextEncoder().encode(content) }));

/** A long program's dialect is not changed by a key or two, but may be by a paste. */
export const mayHaveChanged = (before: string, after: string): boolean =>
  after.length <= SMALL_TEXT || Math.abs(after.length - before.length) > after.length / 2;

const errorsIn = ({ reading: { analysis, refusals } }: Document): number =>
  refusals.length + analysis.findings.filter(({ severity }) => severity === 'error').length;

/** A half-typed line may look like another dialect's, so a guess must not make the program worse. */
export const isNoWorse = (guess: Document, current: Document): boolean =>
  errorsIn(current) === 0 ? errorsIn(guess) === 0 : errorsIn(guess) < errorsIn(current);
