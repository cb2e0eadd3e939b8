/** CodeMirror, with `check`'s findings in its margin. */
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { linter, lintGutter, lintKeymap, type Diagnostic } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { Compartment, Transaction, type Extension, type Text } from '@codemirror/state';
import * as view from '@codemirror/view';
import { checkProgram, type Finding } from '../../../session/check/check.ts';
import { dialectNamed } from '../../../session/dialects.ts';
import { colouringOf } from './colouring.ts';
import { textFileOf, type Draft } from './draft.ts';

const { EditorView } = view;

const CHECKING_DELAY_MILLISECONDS = 500;

function diagnosticOf(text: Text, { line, column, severity, message, suggestion }: Finding): Diagnostic {
  const row = text.line(Math.max(1, Math.min(line, text.lines)));
  const from = Math.min(row.from + column - 1, row.to);
  const word = /^(?:[\w$]+|.?)/.exec(text.sliceString(from, row.to))?.[0] ?? '';
  return { from, to: from + word.length, severity, message: suggestion ? `${message}\n${suggestion}` : message };
}

function supportFor(draft: Draft): Extension {
  const dialect = dialectNamed(draft.dialect);
  const check = ({ state: { doc } }: view.EditorView): Diagnostic[] => {
    const text = doc.toString();
    const findings = text.trim() === '' ? [] : checkProgram(textFileOf({ ...draft, text }), dialect);
    return findings.map((finding) => diagnosticOf(doc, finding));
  };
  return [colouringOf(dialect), linter(check, { delay: CHECKING_DELAY_MILLISECONDS })];
}

export class Editor {
  private readonly support = new Compartment();
  private readonly view: view.EditorView;

  /** @param onEdit Hears of what a person changes, and not of what `show` does. */
  constructor(parent: HTMLElement, onEdit: (text: string) => void) {
    const listen = ({ docChanged, transactions, state }: view.ViewUpdate): void => {
      if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote))) onEdit(state.doc.toString());
    };
    const extensions = [
      [lintGutter(), view.highlightActiveLine(), view.highlightSpecialChars(), history()],
      view.placeholder('Type or paste a listing, or drop a file here.'),
      view.keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ 'aria-label': 'Program' }),
      EditorView.updateListener.of(listen),
      this.support.of([]),
    ];
    this.view = new EditorView({ parent, extensions });
  }

  show(draft: Draft): void {
    const { doc } = this.view.state;
    const replacement = { changes: { from: 0, to: doc.length, insert: draft.text }, selection: { anchor: 0 } };
    this.view.dispatch({
      ...(doc.toString() === draft.text ? {} : replacement),
      effects: this.support.reconfigure(supportFor(draft)),
      annotations: [
        Transaction.remote.of(true),
        Transaction.addToHistory.of(doc.length > 0),
        isolateHistory.of('full'),
      ],
      scrollIntoView: true,
    });
  }
}
