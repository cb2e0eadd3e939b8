import { analyserOf } from '#engine/analysis/basic.ts';
import { byName } from '#engine/analysis/uses.ts';
import { messageOf, MESSAGES } from '../basic/errors.ts';
import { lackingOnPc } from '../basic/keywords/dos.ts';
import { ALL_SINGLE, typesAfter, withSuffix } from '../basic/names.ts';
import type { GwBasic } from './basic.ts';
import { declarationsOf, hiddenUseOf } from './name-advice.ts';
import { TYPES_BY_SUFFIX } from './types.ts';

export const analyse = analyserOf((basic: GwBasic) => {
  const { language, program, places, defaultTypes } = basic;
  // DEFSTR takes effect only when it is reached, and MERGE brings more lines.
  const changesTypes = program.uses('DEFSTR');
  const gainsLines = program.uses('MERGE');
  // Declarations are often in a subroutine at the end, which is called first.
  let types = ALL_SINGLE;
  const declaring = [...places.from(places.start)].filter(([, { keyword }]) => keyword?.startsWith('DEF'));
  for (const [, statement] of declaring) types = typesAfter(language, statement, types);
  if (changesTypes) defaultTypes.set(types);
  const declarations = declarationsOf(basic, declaring);
  return {
    messageOf: (reason) => messageOf(reason, MESSAGES),
    identify: byName(({ text, symbol: { kind, name } }) => {
      const suffix = withSuffix(text, types).slice(text.length);
      const type = suffix ? declarations.get(text[0]) : undefined;
      return { kind, name: name + suffix, type: type ?? TYPES_BY_SUFFIX[suffix || text.slice(-1)]?.name };
    }),
    hiddenUseOf: (symbol, survey) => hiddenUseOf(symbol, survey, declarations),
    changesTypes,
    admits(statement) {
      if (changesTypes) defaultTypes.set(typesAfter(language, statement, defaultTypes.byLetter));
      // GW-BASIC passed over COMMON, and read it only at a CHAIN.
      return statement.keyword !== 'COMMON';
    },
    mayPass: ({ reason }) => (reason === 'typeMismatch' && changesTypes) || (reason === 'undefinedLine' && gainsLines),
    lacking: (_, statement) => lackingOnPc(statement),
  };
});
