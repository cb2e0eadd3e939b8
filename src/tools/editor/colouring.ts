/** The colours of a program. The tokeniser finds the words, and the analysis finds the names that are not plain variables. */
import type { Identity } from '#engine/analysis/analysis.ts';
import type { Token } from '#engine/analysis/guide.ts';
import { isFence, isProse } from '#engine/listing/article.ts';
import type { Document, Kit } from './document.ts';
import type { Span } from './text.ts';

export interface Coloured extends Span {
  readonly kind: Token['kind'] | Identity['kind'];
}

/** A row's tokens, with none for an article's prose. An operator that is a word shows as a keyword, so that it stands out. */
export function coloursOfRow({ lexer, dialect }: Kit, row: string): Token[] {
  if (dialect.language && !/^\s*\d/.test(row) && (isFence(row) || isProse(row))) return [];
  return lexer(row).map((token) =>
    token.kind === 'operator' && /^[A-Z]/.test(token.text) ? { ...token, kind: 'keyword' } : token,
  );
}

/** In the order of the text. None overlaps another, or crosses the end of a row. */
export function coloursOf(document: Document): Coloured[] {
  const { kit, text, analysis } = document;
  const records = new Set(analysis.symbols.map(({ kind, scope }) => (kind === 'field' ? scope : '')));
  const named = new Map<number, Coloured>();
  for (const symbol of analysis.symbols) {
    const isPlain = (symbol.kind === 'variable' || symbol.kind === 'array') && !records.has(symbol.type);
    if (isPlain || symbol.kind === 'line') continue;
    for (const { start, end } of document.mentionsOf(symbol)) named.set(start, { start, end, kind: symbol.kind });
  }
  const colours: Coloured[] = [];
  text.rows.forEach((row, index) => {
    for (const token of coloursOfRow(kit, row)) {
      const start = text.starts[index] + token.start;
      const end = text.starts[index] + token.end;
      const count = colours.length;
      // One name may be a record and its fields.
      for (let at = start; token.kind === 'name' && named.size > 0 && at < end; at++) {
        const part = named.get(at);
        if (!part || part.end <= at || part.end > end) continue;
        colours.push(part);
        at = part.end - 1;
      }
      if (colours.length === count) colours.push({ start, end, kind: token.kind });
    }
  });
  return colours;
}
