/** The Oric finds keywords inside names, and keeps only two letters of what is left. */
import type { Remark, Survey, Wording } from '#engine/analysis/adviser.ts';
import { keyOf, type Identity } from '#engine/analysis/analysis.ts';
import { needsNoValue } from '#engine/analysis/quiet-slips.ts';
import { problemsAt, startOf } from '#engine/compile/dry-compile.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Place } from '#engine/program/places.ts';
import { lackedBy } from '../../sedoric/lacking.ts';
import { isSedoricKeyword } from '../../sedoric/reading.ts';
import type { OricBasic } from '../basic.ts';
import { typedName } from '../types.ts';

/** A letter, or the token of a keyword that is a word. */
const LETTERS = String.raw`A-Z\x80-\xbf\xc1\xc3\xc4\xc7-\xcb\xd1\xd2\xd6-\xdc\xde-\xf7`;
const RUN = new RegExp(String.raw`[${LETTERS}][\d${LETTERS}]*[$%]?`, 'g');
const TOKEN = /[\x80-\xff]/;
/** #D4 is the token for =, which stays a character after REM or DATA. */
const ASSIGNED = /^ *(?:\([^\xd4]*\) *)?[\xd4=]/;
/** Only names follow these. */
const NAMING = ['INPUT', 'READ', 'GET', 'DIM', 'NEXT', 'FOR', 'LET'];
/** These are rightly followed at once by a name and =. */
const COMPARING = ['IF', 'FOR', 'UNTIL', 'LET', 'DEF FN'];
/** These take the rest of a name, and an = after it, with no error. */
const SWALLOWING = ['REM', 'DATA', 'PRINT'];
/** Sedoric answers in these variables. */
const SEDORIC_VARIABLES = ['ED', 'EF', 'EL', 'EN', 'EX', 'FT', 'IN', 'OM', 'ST'];

interface Run {
  readonly stored: string;
  readonly offset: number;
  readonly isAssigned: boolean;
}

/** The words of a statement that look like one name, and have a token in them. */
function runsIn({ places }: OricBasic, place: Place, statement: Statement): Run[] {
  const start = startOf(statement);
  const stored = places.lineOf(place)?.tokens.slice(start, statement.end) ?? '';
  const code = stored.replace(/"[^"]*"?/g, (string) => '"'.repeat(string.length));
  return [...code.matchAll(RUN)]
    .filter(([run]) => run.length > 1 && TOKEN.test(run))
    .map(({ 0: run, index }) => ({
      stored: run,
      offset: start + index,
      isAssigned: index === 0 && ASSIGNED.test(code.slice(run.length)),
    }));
}

function wordingOf({ program }: OricBasic, { stored }: Run): Wording {
  const keyword = program.detokenise(TOKEN.exec(stored)?.[0] ?? '');
  return {
    message: `the name ${program.detokenise(stored)} hides the keyword ${keyword}`,
    suggestion: 'choose another name: only its first two letters count',
  };
}

/** The name in a faulty statement that has a keyword inside it, if there is one. */
export function hiddenKeywordAt(basic: OricBasic, place: Place): Wording | undefined {
  const statement = basic.places.statementAt(place) as Statement;
  const { keyword = '', operands } = statement;
  const isCrammed = COMPARING.includes(keyword) && operands.length < statement.lexemes.length && operands.length > 3;
  const hiding = runsIn(basic, place, statement).find(({ stored, offset, isAssigned }) => {
    if (offset === startOf(statement)) return isAssigned && !isCrammed;
    const standsApart = basic.places.lineOf(place)?.tokens[offset - 1] === ' ';
    return /^\D*$/.test(stored) && /[A-Z]{2}/.test(stored) && (standsApart || NAMING.includes(keyword));
  });
  return hiding && wordingOf(basic, hiding);
}

/** `PRINT SCORE` is SC OR E, and `REMAIN=3` is a remark. */
export function silentlyHiddenKeywords({ basic, statements, names }: Survey<OricBasic>): Remark[] {
  const given = new Set(names.filter(needsNoValue).map(({ text }) => typedName(text).name));
  const isNew = (name: string): boolean => !given.has(typedName(name).name);
  return statements.flatMap(([place, statement]) => {
    const { keyword = '', lexemes } = statement;
    const mayHide = SWALLOWING.includes(keyword) || lexemes.some(({ text }) => text === 'AND' || text === 'OR');
    if (!mayHide) return [];
    const hiding = runsIn(basic, place, statement).filter(({ stored, isAssigned }) => {
      if (isAssigned) return /^.[A-Z]{2}/.test(stored) && SWALLOWING.includes(keyword);
      // #D1 is AND, and #D2 is OR.
      const sides = /^([A-Z]+)[\xd1\xd2]([A-Z]+)$/.exec(stored)?.slice(1);
      return !statement.lexemes[0].raw && sides?.some(isNew);
    });
    if (hiding.length === 0 || problemsAt(basic, place, statement).length > 0) return [];
    return hiding.map((run) => ({
      line: place.line,
      offset: run.offset,
      end: run.offset + run.stored.length,
      ...wordingOf(basic, run),
    }));
  });
}

export function clashingNames({ names }: Survey): Remark[] {
  const firstSpellings = new Map<string, string>();
  const reported = new Set<string>();
  return names.flatMap(({ text: name, place: { line }, offset, hasBrackets }) => {
    const kind = hasBrackets ? '(' : '';
    const variable = typedName(name).name + kind;
    const first = firstSpellings.get(variable) ?? name;
    firstSpellings.set(variable, first);
    if (first === name || name.includes('?') || reported.has(name + kind)) return [];
    reported.add(name + kind);
    return { line, offset, message: `${name} and ${first} are one variable: only the first two letters count` };
  });
}

/** Says so if a name may be one of the disk system's words, variables or fields, and so cannot be changed. */
export function knownToDiskSystem(
  symbol: Identity,
  { basic, statements, names }: Survey<OricBasic>,
): string | undefined {
  const usesDisk = statements.some(([, { keyword }]) => keyword === '!' || isSedoricKeyword(keyword));
  const isRead = names
    .filter((use) => keyOf(use.symbol) === keyOf(symbol))
    .some(({ statement: { keyword = '' }, place }) => /^(?:!|FIELD|[LR]SET)$/.test(keyword) || lackedBy(basic, place));
  const isSet = usesDisk && symbol.kind === 'variable' && SEDORIC_VARIABLES.includes(symbol.name);
  return isRead || isSet ? `the disk system may know ${symbol.name} by its name` : undefined;
}
