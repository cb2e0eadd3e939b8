/** Puts the answers of `tools/editor` in LSP's terms. */
import * as lsp from 'vscode-languageserver';
import { coloursOf, type Coloured } from '#tools/editor/colouring.ts';
import { completionAt, type Choice } from '#tools/editor/completion.ts';
import { findingsIn, type PlacedFinding } from '#tools/editor/findings.ts';
import { hoverAt, type Paragraph } from '#tools/editor/hover.ts';
import { lineLengthsIn } from '#tools/editor/line-lengths.ts';
import { outlineOf, type Heading } from '#tools/editor/outline.ts';
import { signatureAt } from '#tools/editor/signature.ts';
import type { OpenFile } from './open-file.ts';

const { CompletionItemKind: Item, DiagnosticSeverity: Severity, SymbolKind } = lsp;

const SEVERITIES = { error: Severity.Error, warning: Severity.Warning, info: Severity.Information };

const ITEM_KINDS: Readonly<Record<Choice['kind'], lsp.CompletionItemKind>> = {
  statement: Item.Keyword,
  function: Item.Function,
  procedure: Item.Method,
  variable: Item.Variable,
  array: Item.Variable,
  constant: Item.Constant,
  type: Item.Struct,
  field: Item.Field,
  line: Item.Reference,
  label: Item.Reference,
};

const SYMBOL_KINDS: Readonly<Record<Heading['kind'], lsp.SymbolKind>> = {
  procedure: SymbolKind.Function,
  variable: SymbolKind.Variable,
  array: SymbolKind.Array,
  constant: SymbolKind.Constant,
  type: SymbolKind.Struct,
  field: SymbolKind.Field,
  line: SymbolKind.Event,
  label: SymbolKind.Event,
};

/** Only the protocol's own types are used, since every theme has colours for those. A mark has none. */
const TOKEN_TYPES: Readonly<Partial<Record<Coloured['kind'], string>>> = {
  keyword: 'keyword',
  function: 'function',
  operator: 'operator',
  number: 'number',
  string: 'string',
  comment: 'comment',
  name: 'variable',
  variable: 'variable',
  array: 'variable',
  constant: 'enumMember',
  procedure: 'method',
  type: 'struct',
  field: 'property',
  label: 'namespace',
};

export const LEGEND = { tokenTypes: [...new Set(Object.values(TOKEN_TYPES))], tokenModifiers: [] };

/** A program's text stays text: a fence is longer than any run of backticks inside it, and prose is escaped. */
function markdownOf({ kind, text }: Paragraph): string {
  if (kind === 'prose') return text.replace(/[\\`*_[\]<>#$&!~|]/g, '\\$&');
  const fence = '`'.repeat(Math.max(2, ...Array.from(text.matchAll(/`+/g), ([run]) => run.length)) + 1);
  return `${fence}\n${text}\n${fence}`;
}

export function diagnosticOf(file: OpenFile, finding: PlacedFinding): lsp.Diagnostic {
  const source = `typein ${file.document.kit.dialect.name}`;
  return { range: file.rangeOf(finding), severity: SEVERITIES[finding.severity], message: finding.message, source };
}

/** The repairs of the findings on some lines. */
export function quickFixes(file: OpenFile, { start, end }: lsp.Range): lsp.CodeAction[] {
  return findingsIn(file.document).flatMap((finding) => {
    const diagnostic = diagnosticOf(file, finding);
    if (!finding.fix || diagnostic.range.end.line < start.line || diagnostic.range.start.line > end.line) return [];
    const { fix } = finding;
    return {
      title: fix.title,
      kind: lsp.CodeActionKind.QuickFix,
      diagnostics: [diagnostic],
      edit: file.changesOf([fix]),
    };
  });
}

export function hover(file: OpenFile, offset: number): lsp.Hover | null {
  const found = hoverAt(file.document, offset);
  const value = found?.paragraphs.map(markdownOf).join('\n\n') ?? '';
  return found ? { range: file.rangeOf(found), contents: { kind: 'markdown', value } } : null;
}

export function completion(file: OpenFile, offset: number): lsp.CompletionItem[] {
  const found = completionAt(file.document, offset);
  if (!found) return [];
  const range = file.rangeOf(found);
  return found.choices.map(({ text, kind, detail, help }) => ({
    label: text,
    kind: ITEM_KINDS[kind],
    detail,
    documentation: help,
    textEdit: { range, newText: text },
  }));
}

export function signatureHelp(file: OpenFile, offset: number): lsp.SignatureHelp | null {
  const signature = signatureAt(file.document, offset);
  if (!signature) return null;
  const signatures = signature.forms.map(({ text, help, parameters }) => ({
    label: text,
    documentation: help,
    parameters: parameters.map(([start, end]): lsp.ParameterInformation => ({ label: [start, end] })),
  }));
  return { signatures, activeSignature: signature.form, activeParameter: signature.parameter };
}

export function documentSymbols(file: OpenFile): lsp.DocumentSymbol[] {
  const symbolOf = (heading: Heading): lsp.DocumentSymbol => ({
    name: heading.name,
    detail: heading.detail,
    kind: SYMBOL_KINDS[heading.kind],
    range: file.rangeOf(heading),
    selectionRange: file.rangeOf(heading.nameSpan),
    children: heading.children.map(symbolOf),
  });
  return outlineOf(file.document).map(symbolOf);
}

export function semanticTokens(file: OpenFile): lsp.SemanticTokens {
  const builder = new lsp.SemanticTokensBuilder();
  for (const { start, end, kind } of coloursOf(file.document)) {
    const type = TOKEN_TYPES[kind];
    const { line, character } = file.source.positionAt(start);
    if (type) builder.push(line, character, end - start, LEGEND.tokenTypes.indexOf(type), 0);
  }
  return { data: builder.build().data };
}

export function inlayHints(file: OpenFile): lsp.InlayHint[] {
  return lineLengthsIn(file.document).map(({ offset, label, explanation }) => {
    return { position: file.source.positionAt(offset), label, tooltip: explanation, paddingLeft: true };
  });
}
