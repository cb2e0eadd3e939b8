/** A file that an editor has open: its text, its dialect, and the way between offsets and LSP's positions. */
import type { Range, TextEdit } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { DEFAULT_DIALECT } from '#dialects/index.ts';
import type { AnalysisOptions } from '#engine/analysis/analysis.ts';
import type { Dialect } from '#engine/dialect.ts';
import { dialectOfText, isNoWorse, mayHaveChanged } from '#tools/editor/dialect-choice.ts';
import { Document, type Kit } from '#tools/editor/document.ts';
import type { Edit, Span } from '#tools/editor/text.ts';

export class OpenFile {
  /** The dialect that the editor was last told of. */
  announced: Dialect | undefined;
  private latest: Document | undefined;
  /** The dialect that the user chose, if any. */
  private chosen: Dialect | undefined;

  /** @param source It is kept up to date with the editor's changes. */
  constructor(
    readonly source: TextDocument,
    private readonly name: string,
    private readonly kitOf: (dialect: Dialect) => Kit,
    private readonly options: AnalysisOptions,
  ) {}

  /** The text as it is now. */
  get document(): Document {
    const { latest, chosen } = this;
    const content = this.source.getText();
    if (latest?.text.content === content) return latest;
    if (!latest) return (this.latest = this.readAs(chosen ?? dialectOfText(this.name, content) ?? DEFAULT_DIALECT));
    this.latest = latest.with(content);
    if (!chosen && mayHaveChanged(latest.text.content, content)) this.guessAgain(this.latest);
    return this.latest;
  }

  /** With no dialect, it is worked out from the text again. */
  choose(dialect: Dialect | undefined): void {
    this.chosen = dialect;
    this.latest = undefined;
  }

  /** From now on it is read as `run` would read the file. */
  noteSaved(): void {
    if (!this.chosen) this.latest = undefined;
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.source.positionAt(start), end: this.source.positionAt(end) };
  }

  changesOf(edits: readonly Edit[]): { changes: Record<string, TextEdit[]> } {
    return { changes: { [this.source.uri]: edits.map((edit) => ({ range: this.rangeOf(edit), newText: edit.text })) } };
  }

  private guessAgain(current: Document): void {
    const dialect = dialectOfText(this.name, current.text.content);
    if (!dialect || dialect === current.kit.dialect) return;
    const guess = this.readAs(dialect);
    if (isNoWorse(guess, current)) this.latest = guess;
  }

  private readAs(dialect: Dialect): Document {
    return new Document(this.kitOf(dialect), this.name, this.source.getText(), this.options);
  }
}
