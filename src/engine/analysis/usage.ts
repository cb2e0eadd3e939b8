/** The right form of a keyword that is given the wrong arguments. */
import type { Lexeme } from '#grammar/tokens.ts';
import type { Problem } from '../compile/compiler.ts';
import type { KeywordEntry } from '../compile/keyword.ts';
import type { Language, Statement } from '../program/language.ts';
import { formsOf } from './forms.ts';
import { bracketStep, wordOf } from './uses.ts';

const OF_FORM: readonly unknown[] = ['syntax', 'missingOperand'];

interface Call {
  readonly entry: KeywordEntry;
  /** The first lexeme of each argument, which is its comma or bracket if it is empty. */
  readonly starts: Lexeme[];
  isClosed: boolean;
}

function callsIn(language: Language, operands: readonly Lexeme[]): Call[] {
  const calls: Call[] = [];
  const open: (Call | undefined)[] = [];
  operands.forEach((lexeme, index) => {
    const step = bracketStep(lexeme);
    if (step > 0) {
      const entry = language.functions.get(wordOf(operands[index - 1]));
      const call = entry && { entry, starts: [], isClosed: false };
      open.push(call);
      if (call) calls.push(call);
    }
    const innermost = step < 0 ? open.pop() : open.at(-1);
    if (step < 0 && innermost) innermost.isClosed = true;
    const next = operands.at(index + 1);
    if (next && (step > 0 ? wordOf(next) !== ')' : wordOf(lexeme) === ',')) innermost?.starts.push(next);
  });
  return calls;
}

const written = ({ syntax }: KeywordEntry): string => `it is written ${syntax}`;

/** For a function that has too few arguments or too many. No change of spelling is likelier than that. */
export function miscounted(language: Language, { reason }: Problem, { operands }: Statement): string | undefined {
  const isMiscounted = ({ entry, starts: { length }, isClosed }: Call): boolean =>
    isClosed && !formsOf(entry).some(({ least, most }) => length >= least && length <= most);
  const call = OF_FORM.includes(reason) ? callsIn(language, operands).find(isMiscounted) : undefined;
  return call && written(call.entry);
}

/** For the function or the statement in whose arguments a fault lies. */
export function usage(language: Language, { reason, offset }: Problem, statement: Statement): string | undefined {
  const { keyword = '', lexemes, operands } = statement;
  if (!OF_FORM.includes(reason) && reason !== 'typeMismatch') return undefined;
  const call = callsIn(language, operands).find(({ starts }) => starts.some((start) => start.offset === offset));
  if (call) return written(call.entry);
  const isArgument = operands.some(
    (lexeme, index) => lexeme.offset === offset && (index === 0 || wordOf(operands[index - 1]) === ','),
  );
  const isWritten = operands.length < lexemes.length && (isArgument || OF_FORM.includes(reason));
  const entry = isWritten ? language.statements.get(keyword) : undefined;
  return entry && written(entry);
}
