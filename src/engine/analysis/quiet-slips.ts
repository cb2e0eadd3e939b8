/** Mistypings that are still good BASIC, so that the compiler has nothing to say. */
import type { Remark, Survey } from './adviser.ts';
import { LOOK_ALIKES, nearMisses } from './spelling.ts';
import type { Use } from './uses.ts';

/** After these, a name may be a label, or a word that is not reserved. */
const LABELLING = /^(?:GOTO|GOSUB|ON|RESTORE|RESUME|OPEN|NAME|OPTION)\b/;

/** Whether a name is given a value here, or may need none. */
export const needsNoValue = ({ isGiven, statement }: Use): boolean =>
  isGiven || LABELLING.test(statement.keyword ?? '');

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

/** Names that are never given a value, and look like one that is, or like a number or a function. */
export function mistypedNames({ basic, names }: Survey): Remark[] {
  const given = new Set(names.filter(needsNoValue).map(({ text }) => text));
  const functions = [...basic.language.functions.keys()];
  const seen = new Set(given);
  return names.flatMap(({ text: name, place: { line }, offset, hasBrackets }) => {
    if (seen.has(name)) return [];
    seen.add(name);
    const digits = name.replaceAll('O', '0').replace(/[LI]/g, '1');
    const isNumber = !hasBrackets && /^\d+$/.test(digits) && name !== 'I';
    const mayBeFunction = hasBrackets ? name.length > 2 : name.length > 3 || functions.includes(`${name}$`);
    const meant =
      lookAlikesOf(name).find((alike) => given.has(alike)) ??
      (isNumber ? digits : mayBeFunction ? nearMisses(name, functions).at(0) : undefined);
    if (meant === undefined) return [];
    return { line, offset, message: `${name} is never given a value`, suggestion: `did you mean ${meant}?` };
  });
}
