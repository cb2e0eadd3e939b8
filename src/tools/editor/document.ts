/**
 * A program that is being written. The files in this folder answer an editor's questions about one: each takes a
 * document and an offset, and gives plain data. They know nothing of LSP or of CodeMirror.
 */
import { hasEnding } from '#base/disk.ts';
import { caught, InputError } from '#base/errors.ts';
import { DIALECTS } from '#dialects/index.ts';
import { NO_ANALYSIS, type Analysis, type AnalysisOptions, type Finding } from '#engine/analysis/analysis.ts';
import type { ProgramSymbol, Reference } from '#engine/analysis/analysis.ts';
import type { Guide, Lexer, Token } from '#engine/analysis/guide.ts';
import { lexerOf } from '#engine/analysis/lexer.ts';
import type { KeywordEntry } from '#engine/compile/keyword.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import { guideTo } from '../check/check.ts';
import { spanAt, Text, type Span } from './text.ts';

/** An edit changes few rows, so what is known of this many is kept. */
const MOST_KEPT_ROWS = 50_000;

/** A dialect's tools, with what they remember from one version of a text to the next. */
export interface Kit extends Guide {
  readonly dialect: Dialect;
  readonly lexer: Lexer;
  readonly entries: readonly KeywordEntry[];
  readonly soundStatements: Set<string>;
}

function remembering(lexer: Lexer): Lexer {
  const known = new Map<string, Token[]>();
  return (row) => {
    if (known.size > MOST_KEPT_ROWS) known.clear();
    const tokens = known.get(row) ?? lexer(row);
    known.set(row, tokens);
    return tokens;
  };
}

export async function kitFor(dialect: Dialect): Promise<Kit> {
  const guide = await guideTo(dialect);
  const entries = guide.entries ?? dialect.language?.keywords ?? [];
  return {
    ...guide,
    dialect,
    entries,
    soundStatements: new Set(),
    lexer: remembering(guide.lexer ?? lexerOf(dialect)),
  };
}

/** A reference, as the editor's text has it. */
export interface Mention extends Span {
  readonly symbol: ProgramSymbol;
  readonly reference: Reference;
}

interface Reading {
  readonly analysis: Analysis;
  /** What keeps the program from loading. The analysis is then of its other rows. */
  readonly refusals: readonly Finding[];
  readonly notices: readonly string[];
}

/** One version of the text. Nothing is worked out until it is asked for. */
export class Document {
  readonly text: Text;
  private read: Reading | undefined;

  constructor(
    readonly kit: Kit,
    readonly name: string,
    content: string,
    readonly options: AnalysisOptions = {},
  ) {
    this.text = new Text(content);
  }

  get reading(): Reading {
    return (this.read ??= this.readDespiteFaults());
  }

  get analysis(): Analysis {
    return this.reading.analysis;
  }

  /** The same file, with other text in it. */
  with(content: string): Document {
    return new Document(this.kit, this.name, content, this.options);
  }

  /** An assembler tells source from a binary by the name. */
  fileOf(content: string = this.text.content): ProgramFile {
    const { endings } = this.kit.dialect.editor;
    const name = hasEnding(this.name, endings) ? this.name : this.name + endings[0];
    return { name, bytes: new TextEncoder().encode(content) };
  }

  /** Those of the row that an offset is in, with offsets in the whole text. */
  tokensAround(offset: number): Token[] {
    const row = this.text.rowAt(offset);
    const base = this.text.starts[row];
    return this.kit
      .lexer(this.text.rows[row])
      .map((each) => ({ ...each, start: base + each.start, end: base + each.end }));
  }

  mentionsOf(symbol: ProgramSymbol): Mention[] {
    return symbol.references.map((reference) => this.mention(symbol, reference));
  }

  /** Where a symbol is declared or first given a value, or else where it first stands. */
  definitionOf(symbol: ProgramSymbol): Mention {
    return this.mention(symbol, symbol.references.find(({ isDefinition }) => isDefinition) ?? symbol.references[0]);
  }

  mentionAt(offset: number): Mention | undefined {
    // A line that was joined from several rows goes by the first of them.
    const row = this.text.rowAt(offset) + 1;
    const first = this.analysis.lines.reduce((last, line) => (line.row <= row ? Math.max(last, line.row) : last), 0);
    const near = this.analysis.symbols.flatMap((symbol) =>
      symbol.references
        .filter((reference) => reference.row === row || reference.row === first)
        .map((reference) => this.mention(symbol, reference)),
    );
    return spanAt(near, offset);
  }

  private mention(symbol: ProgramSymbol, reference: Reference): Mention {
    const { start, end } = this.text.spanOf(reference.range);
    return { start, end, symbol, reference };
  }

  private analyse(content: string): Reading {
    const { analyse, dialect, soundStatements } = this.kit;
    if (soundStatements.size > MOST_KEPT_ROWS) soundStatements.clear();
    const notices: string[] = [];
    const notice = (message: string): void => void notices.push(message);
    const options = { ...this.options, dialects: DIALECTS, soundStatements, notice };
    const analysis =
      content.trim() === '' ? NO_ANALYSIS : caught(InputError, () => analyse(this.fileOf(content), dialect, options));
    if (analysis instanceof InputError) {
      const range = { line: 1, column: 1, endColumn: this.text.rows[0].length + 1, source: this.text.rows[0] };
      return { analysis: NO_ANALYSIS, refusals: [{ ...range, severity: 'error', message: analysis.message }], notices };
    }
    const isRefused = dialect.language && analysis.lines.length === 0;
    return { analysis: isRefused ? NO_ANALYSIS : analysis, refusals: isRefused ? analysis.findings : [], notices };
  }

  /** A half-typed row may stop the load. The rest of the program still has its symbols and its findings. */
  private readDespiteFaults(): Reading {
    const { text } = this;
    const whole = this.analyse(text.content);
    const rows = new Set(whole.refusals.map(({ line }) => line - 1).filter((row) => row < text.rows.length));
    if (rows.size === 0) return whole;
    const rest = this.analyse(text.edited(Array.from(rows, (row) => ({ ...text.spanOfRow(row), text: ' ' }))));
    return { ...rest, refusals: whole.refusals };
  }
}
