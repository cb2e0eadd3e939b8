/** Mistypings that are still good BASIC, so that the compiler has nothing to say. */
import { uniqBy } from 'es-toolkit';
import type { Remark, Survey } from './adviser.ts';
import { keyOf } from './analysis.ts';
import { laterBasicWith } from './other-basics.ts';
import { LOOK_ALIKES, nearMisses } from './spelling.ts';
import type { Use } from './uses.ts';

/** Each guess reads every name, so only so many are made. */
const MOST_GUESSES = 100;
/** Shorter names are one slip from each other by design. */
const SHORTEST_MISSPELT = 4;

/** Whether a name is given a value here, or needs none. */
export const needsNoValue = ({ isGiven, symbol }: Use): boolean =>
  isGiven || (symbol.kind !== 'variable' && symbol.kind !== 'array');

/** Stored names are in capitals, so an L may have been an l. */
const alikesOf = (character: string): string => LOOK_ALIKES[character === 'L' ? 'l' : character] ?? '';

function lookAlikesOf(name: string): string[] {
  return [...name].flatMap((character, at) =>
    [...alikesOf(character)].map((alike) => name.slice(0, at) + alike + name.slice(at + 1)),
  );
}

/** The end of a line closes a string, so a lost quote takes the statements after it into the text. */
export function unclosedStrings({ basic: { language }, statements }: Survey): Remark[] {
  const keywords = [...language.statements.keys()].filter((name) => /^[A-Z]{2}/.test(name));
  return statements.flatMap(([{ line }, { lexemes }]) => {
    const last = lexemes.at(-1);
    if (last?.kind !== 'string' || last.end - last.offset > `"${last.text}`.length) return [];
    const swallowed = last.text.split(/: */).slice(1);
    if (!swallowed.some((text) => keywords.some((keyword) => text.startsWith(keyword)))) return [];
    const message = 'this string is not closed, so the statements after it are part of it';
    return { line, offset: last.offset, message, suggestion: 'is a quote missing?' };
  });
}

/** The first use of each variable that nothing gives a value to. */
export function neverGiven(names: readonly Use[]): Use[] {
  const keysOf = (uses: readonly Use[]): string[] => [...new Set(uses.map(({ symbol }) => symbol))].map(keyOf);
  const given = new Set(keysOf(names.filter(needsNoValue)));
  const firsts = uniqBy(names, ({ symbol }) => symbol).filter(({ symbol }) => !given.has(keyOf(symbol)));
  return uniqBy(firsts, ({ symbol }) => keyOf(symbol));
}

/** X1 and X2, or SHIPX and SHIPY, are names of one family, and not slips. */
function areOfOneFamily(name: string, other: string): boolean {
  const at = [...name].findIndex((character, index) => character !== other[index]);
  const isAxis = name.length === other.length && /^[XYZ]{2}$/.test(name[at] + other[at]);
  return isAxis || name.replace(/\d/g, '') === other.replace(/\d/g, '');
}

/** A name that has a value, and differs from this one by a slip. */
function misspellingOf(use: Use, given: ReadonlyMap<string, Use>): string | undefined {
  if (use.text.replace(/\W$/, '').length < SHORTEST_MISSPELT) return undefined;
  return nearMisses(use.text, given.keys()).find((name) => {
    const other = given.get(name) as Use;
    const isInSight = other.symbol.scope === undefined || other.symbol.scope === use.symbol.scope;
    return isInSight && other.hasBrackets === use.hasBrackets && !areOfOneFamily(use.text, name);
  });
}

function numberOrFunctionLike({ text: name, hasBrackets }: Use, functions: readonly string[]): string | undefined {
  const digits = name.replaceAll('O', '0').replace(/[LI]/g, '1');
  if (!hasBrackets && /^\d+$/.test(digits) && name !== 'I') return digits;
  const mayBeFunction = hasBrackets ? name.length > 2 : name.length > 3 || functions.includes(`${name}$`);
  return mayBeFunction ? nearMisses(name, functions).at(0) : undefined;
}

/** Names that are never given a value, and look like one that is, or like a number or a function. */
export function mistypedNames({ basic, dialect, maps, names }: Survey): Remark[] {
  const given = new Map<string, Use>();
  for (const use of names) if (needsNoValue(use) && !given.has(use.text)) given.set(use.text, use);
  const functions = [...basic.language.functions.keys()];
  const spellingOf = (name: string): string => {
    const use = given.get(name);
    return use ? maps[use.place.line].textOf(use.offset, use.end) : name;
  };
  const suspects = neverGiven(names).filter(({ text }) => !given.has(text));
  return suspects.slice(0, MOST_GUESSES).flatMap((use): Remark[] => {
    const { text: name, place, offset, end } = use;
    const remark = { line: place.line, offset, message: `${name} is never given a value` };
    const later = use.hasBrackets && laterBasicWith(name);
    if (later) return [{ ...remark, message: `${name} is a function of ${later}, and an array in ${dialect.title}` }];
    const meant =
      lookAlikesOf(name).find((alike) => given.has(alike)) ??
      misspellingOf(use, given) ??
      numberOrFunctionLike(use, functions);
    if (meant === undefined) return [];
    const fix = maps[place.line].rangeOf(offset, end);
    return [{ ...remark, suggestion: `did you mean ${meant}?`, fix: { range: fix, text: spellingOf(meant) } }];
  });
}
