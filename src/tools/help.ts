/** Help on a keyword, from its own entry, or on an address. */
import { DIALECTS } from '#dialects/index.ts';
import { nearMisses, titlesOf, wordsOf } from '#engine/analysis/spelling.ts';
import type { KeywordEntry } from '#engine/compile/keyword.ts';
import type { Dialect } from '#engine/dialect.ts';
import { guideTo } from './check/check.ts';

const MOST_SUGGESTIONS = 3;

/** An entry that its bracket tells from another is named `KEY (`. */
export const titleOf = ({ name }: KeywordEntry): string => name.replace(/ ?\($/, '(n)');

const plain = (name: string): string =>
  name.toUpperCase().replace(/\(.*/s, '').replace(/\s+/g, ' ').trim().replace(/^\?$/, 'PRINT');

type Explanation = Pick<KeywordEntry, 'syntax' | 'help' | 'example'>;

/** The entries of that name, or else those that it is a part of, as THEN is of IF. */
export function entriesFor(topic: string, keywords: readonly KeywordEntry[] = []): KeywordEntry[] {
  const name = plain(topic);
  const named = keywords.filter((entry) => [name, `${name}$`].includes(plain(entry.name)));
  if (named.length > 0 || !/^[A-Z][A-Z ]+\$?$/.test(name)) return named;
  return keywords.filter(({ syntax }) => ` ${syntax.replace(/[^A-Za-z$]+/g, ' ')} `.includes(` ${name} `));
}

export function operatorHelp(topic: string, { language }: Dialect): Explanation | undefined {
  const { prefix = {}, infix = {} } = language?.definition.precedence ?? {};
  const name = plain(topic);
  if (!Object.hasOwn(infix, name) && !Object.hasOwn(prefix, name)) return undefined;
  const operators = Object.entries({ ...prefix, ...infix }).sort(([, a], [, b]) => b - a);
  return {
    syntax: Object.hasOwn(infix, name) ? `a ${name} b` : `${name} a`,
    help: `An operator. From the tightest to the loosest: ${operators.map(([each]) => each).join(' ')}`,
    example: '',
  };
}

const wrapped = (text: string): string[] => (text.match(/\S.{0,76}(?=\s|$)|\S+/g) ?? []).map((row) => `  ${row}`);

function describe({ syntax, help, example }: Explanation): string[] {
  const shown = example === '' ? [] : [...example.split('\n').map((line) => `    ${line}`), ''];
  return [syntax, '', ...wrapped(help), '', ...shown];
}

function linesOn(topic: string, dialect: Dialect): string[] {
  const operator = operatorHelp(topic, dialect);
  return (operator ? [operator] : entriesFor(topic, dialect.language?.keywords)).flatMap(describe);
}

const dialectsWithHelp = (topic: string): Dialect[] => DIALECTS.filter((each) => linesOn(topic, each).length > 0);

/** @param asked If it is absent, the first dialect that has the keyword. */
function helpOnKeyword(topic: string, asked?: Dialect): string[] | undefined {
  const having = dialectsWithHelp(topic);
  const dialect = asked ?? having.at(0);
  if (!dialect || !having.includes(dialect)) return undefined;
  // The Oric's KEY$ is not the PC's KEY.
  const isNamed = (each: Dialect): boolean =>
    entriesFor(topic, each.language?.keywords).some(({ name }) => plain(name) === plain(topic));
  const others = having.filter((each) => each !== dialect && isNamed(each) === isNamed(dialect));
  const also = others.length === 0 ? 'No other dialect has it.' : `It is also in ${titlesOf(others)}: see --dialect.`;
  return [...linesOn(topic, dialect), `This is ${dialect.title}. ${also}`];
}

/** An address, or an instruction of a machine that has no BASIC. */
async function helpFromGuide(topic: string, dialects: readonly Dialect[]): Promise<string[] | undefined> {
  for (const dialect of dialects) {
    const { addressAt, entries } = await guideTo(dialect);
    const address = addressAt?.(topic, dialect);
    const place = address && { syntax: address.title, help: address.description, example: '' };
    const found = place ? [place] : entriesFor(topic, entries);
    if (found.length > 0) return [...found.flatMap(describe), `This is ${dialect.title}.`];
  }
  return undefined;
}

export async function helpOn(topic: string, asked?: Dialect): Promise<string[] | undefined> {
  return helpOnKeyword(topic, asked) ?? (await helpFromGuide(topic, asked ? [asked] : DIALECTS));
}

export function whyNoHelp(topic: string, asked?: Dialect): string {
  const name = plain(topic);
  const having = dialectsWithHelp(topic);
  const missing = asked ? `${asked.title} has no keyword ${name}` : `there is no keyword ${name}`;
  if (having.length > 0) return `${missing}; it is in ${titlesOf(having)}: try --dialect ${having[0].name}`;
  const words = (asked ? [asked] : DIALECTS).flatMap(({ language }) => (language ? [...wordsOf(language)] : []));
  const near = [1, 2].map((slips) => nearMisses(name, new Set(words), slips)).find((each) => each.length > 0);
  const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(near?.slice(0, MOST_SUGGESTIONS) ?? []);
  return near ? `${missing}: did you mean ${choices}?` : missing;
}
