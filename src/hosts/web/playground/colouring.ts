/** How the editor shows each dialect. The words are the ones that the machine's own tokeniser finds. */
import { HighlightStyle, StreamLanguage, syntaxHighlighting, type StringStream } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Token } from '#engine/analysis/guide.ts';
import { coloursOfRow } from '#tools/editor/colouring.ts';
import type { Kit } from '#tools/editor/document.ts';

const TAGS: Readonly<Partial<Record<Token['kind'], keyof typeof tags>>> = {
  keyword: 'keyword',
  function: 'keyword',
  string: 'string',
  number: 'number',
  label: 'labelName',
  comment: 'comment',
};

const STYLE = HighlightStyle.define([
  { tag: tags.keyword, color: '#82b8ff' },
  { tag: tags.string, color: '#a5e08b' },
  { tag: tags.number, color: '#ffb580' },
  { tag: tags.labelName, color: '#ffd23f' },
  { tag: tags.comment, color: '#8890a4', fontStyle: 'italic' },
]);

export function colouringOf(kit: Kit): Extension {
  const { isCrunched = false, hasLineNumbers } = kit.dialect.editor;
  const token = (stream: StringStream, row: { tokens: readonly Token[] }): string | null => {
    if (stream.sol()) row.tokens = coloursOfRow(kit, stream.string);
    const next = row.tokens.find(({ end }) => end > stream.pos);
    const isInside = next !== undefined && next.start <= stream.pos;
    stream.pos = isInside ? next.end : (next?.start ?? stream.string.length);
    return isInside ? (TAGS[next.kind] ?? null) : null;
  };
  return [
    StreamLanguage.define({ startState: () => ({ tokens: [] }), token }),
    syntaxHighlighting(STYLE),
    EditorView.editorAttributes.of({ class: isCrunched ? 'crunched' : '' }),
    hasLineNumbers ? [] : lineNumbers(),
  ];
}
