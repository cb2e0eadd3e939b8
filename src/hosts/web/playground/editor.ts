/** CodeMirror, holding the text of the open program. */
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { lintGutter, lintKeymap } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { Annotation, Compartment, EditorState, type Extension } from '@codemirror/state';
import * as view from '@codemirror/view';
import { isEqual } from 'es-toolkit';
import { dialectNamed } from '#dialects/index.ts';
import { kitFor } from '#tools/editor/document.ts';
import { assistanceOf } from './assistance.ts';
import { colouringOf } from './colouring.ts';
import type { Draft } from './draft.ts';

const { EditorView } = view;

/** Marks a change that was not typed in the editor. */
const SHOWN = Annotation.define<true>();

/** Replaces only the part that differs, so that the cursor stays where it is. */
function changeBetween(old: string, text: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < shorter && old[from] === text[from]) from++;
  while (from + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

export class Editor {
  private readonly support = new Compartment();
  private readonly view: view.EditorView;
  private readonly extensions: Extension;
  private shown: Draft | undefined;

  /** @param onEdit Hears of what a person changes. `isPasted` means that nearly all of the text just was. */
  constructor(parent: HTMLElement, onEdit: (text: string, isPasted: boolean) => void) {
    const listen = ({ docChanged, transactions, changes, state }: view.ViewUpdate): void => {
      if (!docChanged || transactions.some((each) => each.annotation(SHOWN))) return;
      let added = 0;
      changes.iterChanges((_from, _to, start, end) => (added += end - start));
      const isBy = (event: string): boolean => transactions.some((each) => each.isUserEvent(event));
      // A phone's keyboard pastes by typing several lines at once.
      const isPaste = isBy('input.paste') || isBy('input.drop') || (isBy('input') && state.doc.lines > 2);
      onEdit(state.doc.toString(), isPaste && added > 0.8 * state.doc.length);
    };
    this.extensions = [
      [lintGutter(), view.highlightActiveLine(), view.highlightSpecialChars(), history()],
      view.placeholder('Type or paste a listing, or drop a file here.'),
      view.keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ 'aria-label': 'Program' }),
      EditorView.updateListener.of(listen),
    ];
    this.view = new EditorView({ parent });
  }

  /** Starts on another program. Undo cannot bring the last one's text into it. */
  open(draft: Draft): void {
    const extensions = [this.extensions, this.support.of([])];
    this.view.setState(EditorState.create({ doc: draft.text, extensions }));
    this.view.scrollDOM.scrollTop = 0;
    this.shown = draft;
    void this.supportShown();
  }

  /** Shows what the prompt, a control or another tab has done to the same program. */
  update(draft: Draft): void {
    const { shown, view } = this;
    this.shown = draft;
    const [old, text] = [view.state.doc.toString(), draft.text.replace(/\r\n?/g, '\n')];
    if (text !== old) view.dispatch({ changes: changeBetween(old, text), annotations: SHOWN.of(true) });
    const setting = ({ dialect, name, files }: Draft): unknown => [dialect, name, files?.map((file) => file.name)];
    if (!shown || !isEqual(setting(draft), setting(shown))) void this.supportShown();
  }

  focus(): void {
    this.view.focus();
  }

  /** Gives the editor the colours and the help of the program's dialect. */
  private async supportShown(): Promise<void> {
    const kit = this.shown && (await kitFor(dialectNamed(this.shown.dialect)));
    // Another program may have been opened in the meantime.
    if (!kit || kit.dialect.name !== this.shown?.dialect) return;
    const support = [colouringOf(kit), assistanceOf(kit, this.shown)];
    this.view.dispatch({ effects: this.support.reconfigure(support) });
  }
}
