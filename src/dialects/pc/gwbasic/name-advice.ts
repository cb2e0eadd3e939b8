/** The ways in which a GW-BASIC name means more than its spelling shows. */
import type { Survey } from '#engine/analysis/adviser.ts';
import type { Identity } from '#engine/analysis/analysis.ts';
import { ALL_SINGLE, TYPE_STATEMENTS, typesAfter } from '../basic/names.ts';
import type { GwBasic } from './basic.ts';
import { TYPES_BY_SUFFIX } from './types.ts';

/** For each letter that DEFINT or its kin name: which of them do so, in words. Each acts only once it is reached. */
export function declarationsOf(
  { places, language }: GwBasic,
  statements: Survey['statements'],
): ReadonlyMap<string, string> {
  const declarations = new Map<string, string>();
  for (const [place, statement] of statements) {
    const entry = TYPE_STATEMENTS.find(({ name }) => name === statement.keyword);
    if (!entry) continue;
    const marked = typesAfter(language, statement, ' '.repeat(ALL_SINGLE.length));
    const declaration = `${TYPES_BY_SUFFIX[entry.suffix].name} by the ${entry.name} of line ${places.lineOf(place)?.number}`;
    for (const { index } of marked.matchAll(/\S/g)) {
      const letter = String.fromCharCode('A'.charCodeAt(0) + index);
      const [first, second] = declarations.get(letter)?.split(', or ') ?? [];
      declarations.set(letter, [first, second, declaration].filter(Boolean).join(', or '));
    }
  }
  return declarations;
}

const stemOf = (name: string): string => name.replace(/[%!#$]$/, '');

export function hiddenUseOf(
  { kind, name }: Identity,
  { basic: { program }, statements, names }: Survey<GwBasic>,
  declarations: ReadonlyMap<string, string>,
): string | undefined {
  const stem = stemOf(name);
  const twins = names.filter(({ symbol }) => symbol.kind === kind && stemOf(symbol.name) === stem);
  const bare = twins.find(({ text }) => text === stemOf(text));
  if (bare && declarations.has(bare.text[0]) && twins.some(({ symbol }) => symbol.name !== bare.symbol.name))
    return `${stem} is written with a suffix and without, and which variable it is depends on what has run`;

  const chains = statements.filter(([, { keyword }]) => keyword === 'CHAIN');
  const isCommon = twins.some(({ statement }) => statement.keyword === 'COMMON');
  if (program.uses('MERGE') || isCommon || chains.some(([, { lexemes }]) => lexemes.some(({ text }) => text === 'ALL')))
    return `another program may know ${stem} by its name, through CHAIN, COMMON or MERGE`;

  // `XTUNE$;` and `O=OCTAVE;` name variables.
  const macro = new RegExp(String.raw`[X=(,]\s*${stem.replaceAll('.', '\\.')}[%!#$]?\s*[;(),]`, 'i');
  const isInString = statements.some(([, { lexemes }]) =>
    lexemes.some(({ kind, text }) => kind === 'string' && macro.test(text)),
  );
  return isInString && (program.uses('DRAW') || program.uses('PLAY'))
    ? `a string for DRAW or PLAY seems to name ${stem}`
    : undefined;
}
