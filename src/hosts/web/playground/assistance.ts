/** Puts the answers of `tools/editor` in CodeMirror's terms: findings and their fixes, help, completion and jumps. */
import { acceptCompletion, autocompletion, completionKeymap } from '@codemirror/autocomplete';
import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { linter, type Diagnostic } from '@codemirror/lint';
import { Prec, StateField, type EditorState, type Extension } from '@codemirror/state';
import { EditorView, hoverTooltip, keymap, type Tooltip } from '@codemirror/view';
import { completionAt } from '#tools/editor/completion.ts';
import { Document, type Kit } from '#tools/editor/document.ts';
import { findingsIn, type PlacedFinding } from '#tools/editor/findings.ts';
import { hoverAt } from '#tools/editor/hover.ts';
import type { Span } from '#tools/editor/text.ts';
import { element } from '../dom.ts';
import type { Draft } from './draft.ts';
import { ProgramDisk } from './program-disk.ts';
import { forPage } from './wording.ts';

const CHECKING_DELAY_MILLISECONDS = 500;

/** Gives the document that an editor's state holds. */
type Reader = (state: EditorState) => Document;

function diagnosticOf(read: Reader, { start, end, severity, message, fix }: PlacedFinding): Diagnostic {
  // The text may have changed since it was checked, so the fix is worked out again.
  const apply = (view: EditorView, from: number): void => {
    const now = findingsIn(read(view.state)).find((each) => each.start === from && each.fix?.title === fix?.title)?.fix;
    if (now) view.dispatch({ changes: { from: now.start, to: now.end, insert: now.text } });
    view.focus();
  };
  return { from: start, to: end, severity, message: forPage(message), actions: fix && [{ name: fix.title, apply }] };
}

function helpAt(document: Document, offset: number): Tooltip | null {
  const hover = hoverAt(document, offset);
  if (!hover) return null;
  const paragraphs = hover.paragraphs.map(({ kind, text }) => element(kind === 'code' ? 'pre' : 'p', {}, text));
  return {
    pos: hover.start,
    end: hover.end,
    create: () => ({ dom: element('div', { class: 'cm-help' }, ...paragraphs) }),
  };
}

function choicesAt(document: Document, { pos, explicit }: CompletionContext): CompletionResult | null {
  const completion = completionAt(document, pos);
  const isAskedFor = explicit || completion?.start !== pos || document.text.content[pos - 1] === '.';
  if (!completion || !isAskedFor) return null;
  const options = completion.choices.map(({ text, detail, help }) => {
    return { label: text, detail: detail.startsWith(text) ? detail.slice(text.length) : detail, info: help };
  });
  return { from: completion.start, options };
}

function select(view: EditorView, span: Span | undefined): boolean {
  if (span) view.dispatch({ selection: { anchor: span.start, head: span.end }, scrollIntoView: true });
  return span !== undefined;
}

function jumpsBy(read: Reader): Extension {
  const toDefinition = (view: EditorView, offset: number | null = view.state.selection.main.from): boolean => {
    const document = read(view.state);
    const symbol = offset === null ? undefined : document.mentionAt(offset)?.symbol;
    return select(view, symbol && document.definitionOf(symbol));
  };
  const toNextUse = (view: EditorView): boolean => {
    const document = read(view.state);
    const here = document.mentionAt(view.state.selection.main.from);
    const uses = here ? document.mentionsOf(here.symbol).sort((a, b) => a.start - b.start) : [];
    return select(view, uses.find(({ start }) => here && start > here.start) ?? uses.at(0));
  };
  return [
    keymap.of([{ key: 'Mod-b', run: toDefinition, shift: toNextUse, preventDefault: true }]),
    EditorView.domEventHandlers({
      mousedown: (event, view) => (event.ctrlKey || event.metaKey) && toDefinition(view, view.posAtCoords(event)),
    }),
  ];
}

export function assistanceOf(kit: Kit, { name, files = [] }: Draft): Extension {
  // The program may include some of its files.
  const disk = new ProgramDisk();
  disk.hold(files);
  const documents = StateField.define<Document>({
    create: ({ doc }) => new Document(kit, name, doc.toString(), { disk }),
    update: (document, { docChanged, newDoc }) => (docChanged ? document.with(newDoc.toString()) : document),
  });
  const read: Reader = (state) => state.field(documents);
  const check = ({ state }: EditorView): Diagnostic[] =>
    findingsIn(read(state)).map((finding) => diagnosticOf(read, finding));
  // Enter must end the line even after a name like P, which PRINT starts with. So Tab takes a choice.
  const choosing = [...completionKeymap.filter(({ key }) => key !== 'Enter'), { key: 'Tab', run: acceptCompletion }];
  return [
    documents,
    linter(check, { delay: CHECKING_DELAY_MILLISECONDS }),
    hoverTooltip(({ state }, offset, side) => helpAt(read(state), side < 0 ? offset - 1 : offset)),
    autocompletion({
      override: [(context) => choicesAt(read(context.state), context)],
      defaultKeymap: false,
      icons: false,
    }),
    Prec.high(keymap.of(choosing)),
    jumpsBy(read),
  ];
}
