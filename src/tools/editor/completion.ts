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

/** Whether the cursor is in a string, a remark or a number, a line's own number included. */
function isInLiteral(before: readonly Token[], offset: number): boolean {
  const last = before.at(-1);
  if (!last) return false;
  const { kind, text, end } = last;
  if (kind === 'string') return offset < end || !/^".*"$/s.test(text);
  if (kind === 'comment' || text === 'REM') return kind === 'comment' || offset > end;
  // The dot of a record reads as a number until its field is typed.
  const isNumber = (kind === 'number' && text !== '.') || (kind === 'label' && before.length === 1);
  return isNumber && offset <= end;
}

/** Which token starts the word that is being typed. `END S` is two tokens, and to an Oric so is RESTO. */
function startOfWord({ kit, text }: Document, before: readonly Token[], offset: number): number {
  const last = before.at(-1);
  if (!last || last.end < offset || last.kind === 'string' || !/\w/.test(last.text)) return before.length;
  const index = before.findIndex(({ start }) => {
    const typed = text.slice({ start, end: offset }).toUpperCase();
    return kit.entries.some(({ name }) => name.startsWith(typed));
  });
  return index >= 0 ? index : before.length - 1;
}

export function completionAt(document: Document, offset: number): Completion | undefined {
  const before = document.tokensAround(offset).filter(({ start }) => start < offset);
  if (isInLiteral(before, offset)) return undefined;
  const fields = fieldsAt(document, offset);
  if (fields || document.text.content[offset - 1] === '.') return fields;
  const index = startOfWord(document, before, offset);
  const choices = uniqBy(choicesAfter(document, before.slice(0, index), offset), ({ text }) => text);
  return { start: before.at(index)?.start ?? offset, end: offset, choices };
}
