/** What can be known of a program without running it. */
import { groupBy } from 'es-toolkit';
import { InputError } from '#base/errors.ts';
import type { ProgramFile } from '../computer.ts';
import type { Dialect } from '../dialect.ts';
import type { Environment } from '../environment.ts';
import { ListingError } from '../listing/listing.ts';
import { decodeText } from '../listing/text.ts';
import type { Statement } from '../program/language.ts';
import { rangeIn, type SourceRange } from '../program/source-map.ts';

/** A small change that may mend a finding. */
export interface Fix {
  readonly range: SourceRange;
  readonly text: string;
  /** Absent where the change speaks for itself. */
  readonly title?: string;
}

export interface Finding extends SourceRange {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly suggestion?: string;
  readonly fix?: Fix;
  /** It tells of sound code on another model, so an editor does not mark it. */
  readonly isAside?: boolean;
}

/** What a name or a line number stands for. Two spellings of one variable have the same identity. */
export interface Identity {
  readonly kind: 'line' | 'label' | 'variable' | 'array' | 'constant' | 'procedure' | 'type' | 'field';
  readonly name: string;
  /** The procedure that it is local to, or the TYPE that has the field. */
  readonly scope?: string;
  /** The type of its value, in words. */
  readonly type?: string;
  /** Every procedure sees it. */
  readonly isShared?: boolean;
}

export interface Reference {
  readonly range: SourceRange;
  /** The range's line, which is much quicker to ask for. */
  readonly row: number;
  readonly symbol: Identity;
  /** The symbol is declared here, or may be given a value. */
  readonly isDefinition: boolean;
  readonly statement?: Statement;
}

export interface ProgramSymbol extends Identity {
  readonly references: readonly Reference[];
}

export interface PlacedStatement {
  readonly statement: Statement;
  /** Where some of its bytes were written; all of them, if none are named. */
  rangeOf(offset?: number, end?: number): SourceRange;
}

export interface Analysis {
  readonly findings: readonly Finding[];
  /** What the program needs that typein lacks. */
  readonly needs: readonly string[];
  /** The machine that was worked out for it, where a dialect has several. */
  readonly machine?: string;
  /** Each has its references in the order of the program. They are worked out when first asked for. */
  readonly symbols: readonly ProgramSymbol[];
  /** The lines of BASIC, each with how many keys it takes to type. */
  readonly lines: readonly { readonly number: number | undefined; readonly length: number; readonly row: number }[];
  readonly statements: readonly PlacedStatement[];
  /** Why a symbol's name may matter in places that its references do not show. */
  hiddenUseOf?(symbol: Identity): string | undefined;
}

export interface AnalysisOptions extends Partial<Pick<Environment, 'options' | 'notice' | 'disk'>> {
  /** The dialects in which to look for a word that is no keyword of this one. */
  readonly dialects?: readonly Dialect[];
  /** For analysing one version of a text after another. It gathers statements that need not be compiled again. */
  readonly soundStatements?: Set<string>;
}

/** @throws InputError when the file is not a program. */
export type Analyser = (file: ProgramFile, dialect: Dialect, options?: AnalysisOptions) => Analysis;

export const NO_ANALYSIS: Analysis = { findings: [], needs: [], symbols: [], lines: [], statements: [] };

/** The same for every spelling of one symbol, and for no other. */
export const keyOf = ({ kind, name, scope = '' }: Identity): string => `${kind} ${name} ${scope}`;

export function symbolsOf(references: readonly Reference[]): ProgramSymbol[] {
  const groups = Object.values(groupBy(references, ({ symbol }) => keyOf(symbol)));
  return groups.map((group) => ({ ...group[0].symbol, references: group }));
}

/** The findings in an error that stopped a file from loading. An error that names no line is thrown again. */
export function refusalOf(problem: unknown, { name, bytes }: ProgramFile): Finding[] {
  if (problem instanceof ListingError)
    return problem.faults.map((fault) => ({ ...fault, endColumn: fault.source.length + 1, severity: 'error' }));
  const isNamed = problem instanceof InputError && problem.message.startsWith(name);
  const match = isNamed && /^:(\d+): (.*)/s.exec(problem.message.slice(name.length));
  if (!match) throw problem;
  const line = Number(match[1]);
  const source = decodeText(bytes).split(/\r\n?|\n/)[line - 1] ?? '';
  return [{ ...rangeIn(line, source, /\S(?:.*\S)?/), severity: 'error', message: match[2] }];
}
