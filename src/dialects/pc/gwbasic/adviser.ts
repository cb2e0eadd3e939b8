import type { Adviser } from '#engine/adviser.ts';
import { readNumberedListing } from '#engine/listing/listing.ts';
import type { Statement } from '#engine/program/language.ts';
import { messageOf, MESSAGES } from '../basic/errors.ts';
import { lackingOnPc } from '../basic/lacking.ts';
import { retyped, TYPE_STATEMENTS } from '../basic/names.ts';
import type { GwBasic } from './basic.ts';
import { listingRules } from './program-files.ts';

/** Obeys DEFSTR and its kin, so that the statements after one are compiled with its types. */
function declare(basic: GwBasic, statement: Statement): void {
  const entry = TYPE_STATEMENTS.find(({ name }) => name === statement.keyword);
  if (!entry) return;
  for (const range of basic.language.parse(statement, entry.rule).node) {
    if (range) basic.defaultTypes.set(retyped(basic.defaultTypes.byLetter, range, entry.suffix));
  }
}

export function gwAdviser(basic: GwBasic): Adviser {
  const { program, places } = basic;
  // DEFSTR takes effect only when it is reached, and MERGE brings more lines.
  const changesTypes = program.uses('DEFSTR');
  const gainsLines = program.uses('MERGE');
  // Declarations are often in a subroutine at the end, which is called first.
  if (changesTypes) for (const [, statement] of places.from(places.start)) declare(basic, statement);
  return {
    messageOf: (reason) => messageOf(reason, MESSAGES),
    rowsOf: (file) => readNumberedListing(file, listingRules(basic)),
    meet: (statement) => changesTypes && declare(basic, statement),
    skips: ({ keyword }) => keyword === 'COMMON',
    mayPass: ({ reason }) => (reason === 'typeMismatch' && changesTypes) || (reason === 'undefinedLine' && gainsLines),
    lacking(_, statement) {
      const calls = statement.lexemes.some(({ kind, text }) => kind === 'word' && /^(?:CALLS?|USR)$/.test(text));
      return calls && !statement.keyword?.startsWith('DEF') ? '8086 code' : lackingOnPc(statement);
    },
  };
}
