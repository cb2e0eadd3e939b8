/** The parts of a program: its procedures, types, labels and subroutines, and the names that belong to each. */
import type { Identity, ProgramSymbol } from '#engine/analysis/analysis.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Document, Mention } from './document.ts';
import type { Span } from './text.ts';

/** Its span is the whole of it. */
export interface Heading extends Span {
  readonly kind: Identity['kind'];
  readonly name: string;
  readonly detail: string;
  readonly nameSpan: Span;
  readonly children: readonly Heading[];
}

/** A procedure or a TYPE, from its heading to its END. */
export interface Block extends Span {
  /** The `scope` of the symbols that are its own. */
  readonly scope: string;
  readonly heading: Statement;
}

const OPENING = /^(?:SUB|FUNCTION|DEF FN|TYPE)$/;

/** One that is not closed yet goes on to the next, or to the end of the text. */
export function blocksIn({ analysis, text }: Document): Block[] {
  const blocks: (Block & { end: number })[] = [];
  let open: { end: number } | undefined;
  for (const placed of analysis.statements) {
    const { keyword = '', operands } = placed.statement;
    if (open && /^END (?:SUB|FUNCTION|DEF|TYPE)$/.test(keyword)) {
      open.end = text.spanOf(placed.rangeOf()).end;
      open = undefined;
    }
    if (!OPENING.test(keyword) || operands.length === 0) continue;
    const { start, end } = text.spanOf(placed.rangeOf());
    if (open) open.end = start;
    const isFormula = operands.some(({ kind, text }) => kind === 'word' && text === '=');
    blocks.push({
      start,
      end: isFormula ? end : text.content.length,
      scope: operands[0].text,
      heading: placed.statement,
    });
    open = isFormula ? undefined : blocks.at(-1);
  }
  return blocks;
}

const isCalled = ({ references }: ProgramSymbol): boolean =>
  references.some(({ statement }) => statement?.lexemes.some(({ kind, text }) => kind === 'word' && text === 'GOSUB'));

/** The remark on a subroutine's first line, or on the line above if that has nothing else. */
function remarkAt({ kit, text }: Document, offset: number): string {
  const row = text.rowAt(offset);
  const above = row > 0 && kit.lexer(text.rows[row - 1]).length <= 3 ? [text.rows[row - 1]] : [];
  for (const source of [text.rows[row], ...above]) {
    const last = kit.lexer(source).at(-1);
    const remark = last?.kind === 'comment' && source.slice(last.start).replace(/^[^\p{L}\d]+|[^\p{L}\d)]+$/gu, '');
    if (remark) return remark;
  }
  return '';
}

function headingOf(document: Document, { start, end, symbol }: Mention): Heading {
  const { kind, type = '' } = symbol;
  const isPlace = kind === 'line' || kind === 'label';
  const written = document.text.slice({ start, end });
  const prefix = kind === 'procedure' && /^FN/.test(symbol.name) && !/^FN/i.test(written) ? 'FN' : '';
  const name = `${prefix}${written.trim() || symbol.name}${kind === 'array' ? '()' : ''}`;
  const detail = isPlace ? remarkAt(document, start) : type.toLowerCase();
  return { start, end, kind, name, detail, nameSpan: { start, end }, children: [] };
}

export function outlineOf(document: Document): Heading[] {
  const blocks = blocksIn(document);
  const definitions = document.analysis.symbols
    .filter((symbol) => symbol.kind !== 'line' || isCalled(symbol))
    .map((symbol) => document.definitionOf(symbol))
    .sort((a, b) => a.start - b.start);
  const blockOf = new Map(blocks.map((block) => [block.heading, block]));
  const outline: Heading[] = [];
  let parent: (Heading & { children: Heading[] }) | undefined;
  for (const definition of definitions) {
    const heading = headingOf(document, definition);
    const { statement, isDefinition } = definition.reference;
    const isNamer = isDefinition && (heading.kind === 'procedure' || heading.kind === 'type');
    const block = isNamer && statement && blockOf.get(statement);
    if (block)
      outline.push((parent = { ...heading, start: block.start, end: Math.max(block.end, heading.end), children: [] }));
    else if (parent && heading.end <= parent.end) parent.children.push(heading);
    else outline.push(heading);
  }
  return outline;
}
