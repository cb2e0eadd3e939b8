/** What can be known of a program without running it. It is all plain data. */
import { InputError } from '#base/errors.ts';
import type { ProgramFile } from '../computer.ts';
import type { Dialect } from '../dialect.ts';
import type { Environment } from '../environment.ts';
import { ListingError } from '../listing/listing.ts';
import { decodeText } from '../listing/text.ts';
import type { Statement } from '../program/language.ts';
import { rangeIn, type SourceRange } from '../program/source-map.ts';

export interface Finding extends SourceRange {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly suggestion?: string;
}

/** What a name or a line number stands for. Two spellings of one variable have the same identity. */
export interface Identity {
  readonly kind: 'line' | 'label' | 'variable' | 'array' | 'constant' | 'procedure';
  readonly name: string;
  /** The procedure that it is local to. */
  readonly scope?: string;
}

export interface Reference {
  readonly range: SourceRange;
  readonly symbol: Identity;
  /** The symbol is declared here, or may be given a value. */
  readonly isDefinition: boolean;
}

export interface Analysis {
  readonly findings: readonly Finding[];
  /** What the program needs that typein lacks. */
  readonly needs: readonly string[];
  /** The machine that was worked out for it, where a dialect has several. */
  readonly machine?: string;
  /** Each symbol, with its references in the order of the program. */
  readonly symbols: readonly (Identity & { readonly references: readonly Reference[] })[];
  /** The lines of BASIC, each with how many keys it takes to type. */
  readonly lines: readonly { readonly number: number | undefined; readonly length: number }[];
  readonly statements: readonly { readonly statement: Statement; readonly range: SourceRange }[];
}

export interface AnalysisOptions extends Partial<Pick<Environment, 'options' | 'notice'>> {
  /** The dialects in which to look for a word that is no keyword of this one. */
  readonly dialects?: readonly Dialect[];
}

/** @throws InputError when the file is not a program. */
export type Analyser = (file: ProgramFile, dialect: Dialect, options?: AnalysisOptions) => Analysis;

export const NO_ANALYSIS: Analysis = { findings: [], needs: [], symbols: [], lines: [], statements: [] };

export function symbolsOf(references: readonly Reference[]): Analysis['symbols'] {
  const symbols = new Map<string, Identity & { references: Reference[] }>();
  for (const reference of references) {
    const { kind, name, scope = '' } = reference.symbol;
    const key = `${kind} ${name} ${scope}`;
    const symbol = symbols.get(key) ?? { ...reference.symbol, references: [] };
    symbols.set(key, symbol);
    symbol.references.push(reference);
  }
  return [...symbols.values()];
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
