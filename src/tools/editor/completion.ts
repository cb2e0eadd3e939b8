/** The words that may come next: keywords from their declarations, and the program's own names. */
import { uniqBy } from 'es-toolkit';
import type { Identity, ProgramSymbol } from '#engine/analysis/analysis.ts';
import type { Token } from '#engine/analysis/guide.ts';
import { BEFORE_TARGETS } from '#engine/analysis/uses.ts';
import type { KeywordEntry } from '#engine/compile/keyword.ts';
import type { Document } from './document.ts';
import { blocksIn } from './outline.ts';
import { isMark, isWord, keywordOf, statementIn } from './statement.ts';
import { touches, type Span } from './text.ts';

export interface Choice {
  readonly text: string;
  readonly kind: Identity['kind'] | KeywordEntry['kind'];
  readonly detail: string;
  readonly help?: string;
}

/** Its span is what a choice takes the place of. The editor picks out the choices that suit what has been typed. */
export interface Completion extends Span {
  readonly choices: readonly Choice[];
}

type Wanted = readonly Identity['kind'][];

const VALUES: Wanted = ['variable', 'array', 'constant', 'procedure'];
const PLACES: Wanted = ['line', 'label'];
const SHOWN_CHARACTERS = 60;

function choiceOf(document: Document, symbol: ProgramSymbol): Choice {
  const { text } = document;
  const { kind, name, type } = symbol;
  const definition = document.definitionOf(symbol);
  const written = text.slice(definition);
  const row = text.rows[text.rowAt(definition.start)];
  const detail =
    kind === 'line' ? row.replace(/^\s*\d+\s*/, '').slice(0, SHOWN_CHARACTERS) : (type?.toLowerCase() ?? kind);
  const isShort = kind === 'procedure' && name.startsWith('FN') && !/^FN/i.test(written);
  return { text: isShort ? `FN${written}` : written, kind, detail };
}

/** A name is no choice if the only place that has it is the word being typed. */
function namesAt(document: Document, offset: number, wanted: Wanted): Choice[] {
  const block = blocksIn(document).find((each) => touches(each, offset));
  const isInSight = (symbol: ProgramSymbol): boolean => {
    if (symbol.scope !== undefined) return symbol.scope === block?.scope;
    if (!block || block.heading.keyword === 'DEF FN' || symbol.isShared) return true;
    if (symbol.kind === 'procedure' || symbol.kind === 'type') return true;
    return document.mentionsOf(symbol).some(({ start }) => touches(block, start));
  };
  const isBeingTyped = (symbol: ProgramSymbol): boolean =>
    symbol.references.length === 1 && touches(document.definitionOf(symbol), offset);
  return document.analysis.symbols
    .filter((symbol) => wanted.includes(symbol.kind) && isInSight(symbol) && !isBeingTyped(symbol))
    .map((symbol) => choiceOf(document, symbol));
}

function keywordsOf({ kit }: Document, wanted: KeywordEntry['kind']): Choice[] {
  const entries = kit.entries.filter(({ kind, name }) => kind === wanted && /^[A-Z]{2}/.test(name));
  return entries.map(({ name, kind, syntax, help }) => ({
    text: name.replace(/ ?\($/, ''),
    kind,
    detail: syntax,
    help,
  }));
}

/** The operators that are words, and the words in the syntax of the statement that is being typed. */
function joiningWords({ kit }: Document, statement: readonly Token[]): Choice[] {
  const { prefix = {}, infix = {} } = kit.dialect.language?.definition.precedence ?? {};
  const [entries] = keywordOf(kit, statement);
  const written = [
    ...Object.keys({ ...prefix, ...infix }),
    ...entries.map(({ name, syntax }) => syntax.replaceAll(name, '')),
  ];
  const types = statement.at(-1)?.text === 'AS' ? kit.entries.filter(({ name }) => name === 'AS') : [];
  const words = [...written, ...types.map(({ syntax }) => syntax)].join(' ').match(/\b[A-Z]{2,}\b/g) ?? [];
  return words.map((text) => ({ text, kind: 'statement', detail: '' }));
}

/** @param before The row's tokens before the word. */
function choicesAfter(document: Document, before: readonly Token[], offset: number): Choice[] {
  const statement = statementIn(before);
  const names = (wanted: Wanted): Choice[] => namesAt(document, offset, wanted);
  if (statement.length === 0)
    return [...keywordsOf(document, 'statement'), ...names(VALUES.filter((kind) => kind !== 'constant'))];
  if (!document.kit.dialect.language) return [...names([...VALUES, ...PLACES]), ...joiningWords(document, statement)];
  const last = statement.findLast((token) => !isMark(token, ',') && token.kind !== 'label' && token.kind !== 'name');
  if (last && isWord(last) && BEFORE_TARGETS.has(last.text))
    return [...names(PLACES), ...joiningWords(document, statement).filter(({ text }) => text === 'NEXT')];
  const types = statement.at(-1)?.text === 'AS' ? names(['type']) : [];
  return [...types, ...names(VALUES), ...keywordsOf(document, 'function'), ...joiningWords(document, statement)];
}

/** After `ship.` or `ships(1).`, the fields of the record. */
function fieldsAt(document: Document, offset: number): Completion | undefined {
  const { text, analysis } = document;
  const start = text.starts[text.rowAt(offset)];
  const [typed] = /(?<=\.)[A-Z\d]*$/i.exec(text.slice({ start: Math.max(start, offset - 40), end: offset })) ?? [];
  if (typed === undefined) return undefined;
  let end = offset - typed.length - 1;
  for (let depth = 0; end > start && (depth > 0 || text.content[end - 1] === ')'); end--)
    depth += Number(text.content[end - 1] === ')') - Number(text.content[end - 1] === '(');
  const record = document.mentionAt(end - 1)?.symbol.type;
  const fields = analysis.symbols.filter(({ kind, scope }) => kind === 'field' && scope === record);
  const choices = fields.map((field) => choiceOf(document, field));
  return choices.length > 0 ? { start: offset - typed.length, end: offset, choices } : undefined;
}

export function completionAt(document: Document, offset: number): Completion | undefined {
  const { text } = document;
  const tokens = document.tokensAround(offset).filter(({ start }) => start < offset);
  const last = tokens.at(-1);
  const isInString = last?.kind === 'string' && (offset < last.end || !/^".*"$/s.test(last.text));
  const isInRemark = last?.kind === 'comment' || (last?.text === 'REM' && offset > last.end);
  const isOwnNumber = tokens.length === 1 && last?.kind === 'label' && offset <= last.end;
  if (
    isInString ||
    isInRemark ||
    isOwnNumber ||
    (last?.kind === 'number' && offset <= last.end && !last.text.startsWith('.'))
  )
    return undefined;
  const fields = fieldsAt(document, offset);
  if (fields || text.content[offset - 1] === '.') return fields;

  const from = (index: number): Completion => {
    const choices = uniqBy(choicesAfter(document, tokens.slice(0, index), offset), ({ text }) => text);
    return { start: tokens[index]?.start ?? offset, end: offset, choices };
  };
  if (!last || last.end < offset || last.kind === 'mark' || last.kind === 'string' || !/\w/.test(last.text))
    return from(tokens.length);
  // What has been typed may be several tokens: `END S` is two, and to an Oric so is RESTO.
  const keywords = document.kit.entries.map(({ name }) => name);
  const isStart = ({ start }: Token): boolean => {
    const typed = text.slice({ start, end: offset }).toUpperCase();
    return keywords.some((name) => name.startsWith(typed));
  };
  const index = tokens.findIndex(isStart);
  return from(index >= 0 ? index : tokens.length - 1);
}
