/** What there is to say about the word under the pointer. */
import type { Token } from '#engine/analysis/guide.ts';
import type { KeywordEntry } from '#engine/compile/keyword.ts';
import { entriesFor, operatorHelp } from '../help.ts';
import type { Document, Mention } from './document.ts';
import { parameterAt } from './signature.ts';
import { entriesNamed, isWord, keywordOf, statementIn } from './statement.ts';
import { spanAt, type Span } from './text.ts';

/** Plain text, with no markup. */
export interface Paragraph {
  readonly kind: 'code' | 'prose';
  readonly text: string;
}

export interface Hover extends Span {
  readonly paragraphs: readonly Paragraph[];
}

/** So much of a line is enough to know it by. */
const SHOWN_CHARACTERS = 120;

const code = (text: string): Paragraph => ({ kind: 'code', text });
const prose = (text: string): Paragraph => ({ kind: 'prose', text });

function paragraphsOn(entries: readonly Pick<KeywordEntry, 'syntax' | 'help' | 'example'>[]): Paragraph[] {
  const examples = entries.length === 1 ? [entries[0].example].filter(Boolean) : [];
  return [...entries.flatMap(({ syntax, help }) => [code(syntax), prose(help)]), ...examples.map(code)];
}

function onKeyword({ kit }: Document, token: Token, tokens: readonly Token[]): Paragraph[] {
  const operator = token.kind === 'operator' && operatorHelp(token.text, kit.dialect);
  if (operator) return paragraphsOn([operator]);
  const index = tokens.indexOf(token);
  const statement = [...statementIn(tokens.slice(0, index)), ...tokens.slice(index, index + 2)];
  const [own, length] = keywordOf(kit, statement);
  if (own.length > 0 && statement.indexOf(token) < length) return paragraphsOn(own);
  const functions = token.kind === 'function' ? entriesNamed(kit, 'function', token.text) : [];
  if (functions.length > 0) return paragraphsOn(functions);
  // TO and STEP are explained by the statement that they are in.
  const isPart = own.some(({ syntax }) => syntax.split(/[^A-Za-z$]+/).includes(token.text.replace('(', '')));
  return paragraphsOn(isPart ? own : entriesFor(token.text, kit.entries));
}

function onSymbol(document: Document, mention: Mention): Paragraph[] {
  const { text } = document;
  const { kind, name, scope, references } = mention.symbol;
  const { type } = mention.reference.symbol;
  const definition = document.definitionOf(mention.symbol);
  const row = text.rowAt(definition.start);
  const what = `${kind} ${name}${scope ? ` of ${scope}` : ''}${type ? `: ${type.toLowerCase()}` : ''}`;
  const jumps = references.length - 1;
  const uses = kind === 'line' || kind === 'label' ? `, named ${jumps === 1 ? 'once' : `${jumps} times`}` : '';
  const isElsewhere = definition.reference.isDefinition && row !== text.rowAt(mention.start);
  return [prose(what + uses), ...(isElsewhere ? [code(text.rows[row].trim().slice(0, SHOWN_CHARACTERS))] : [])];
}

function onNumber(document: Document, { text, start }: Token): Paragraph[] {
  const address = document.kit.addressAt?.(text, document.kit.dialect);
  const isMeant = address && (address.isLandmark || parameterAt(document, start + 1) === 'address');
  return isMeant ? [code(address.title), prose(address.description)] : [];
}

function onToken(document: Document, token: Token, tokens: readonly Token[]): Paragraph[] {
  if (isWord(token)) return onKeyword(document, token, tokens);
  return token.kind === 'number' ? onNumber(document, token) : [];
}

export function hoverAt(document: Document, offset: number): Hover | undefined {
  const tokens = document.tokensAround(offset);
  const words = tokens.filter(({ kind }) => kind !== 'mark');
  const token = spanAt(words, offset);
  if (!token) return undefined;
  const mention = token.kind === 'name' || token.kind === 'label' ? document.mentionAt(offset) : undefined;
  const paragraphs = mention ? onSymbol(document, mention) : onToken(document, token, tokens);
  const { start, end } = mention ?? token;
  return paragraphs.length > 0 ? { start, end, paragraphs } : undefined;
}
