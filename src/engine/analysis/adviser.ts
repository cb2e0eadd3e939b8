/** How a dialect of BASIC adds to the analysis that every one gets. */
import type { Problem } from '../compile/compiler.ts';
import type { PlacedProblem } from '../compile/dry-compile.ts';
import type { Dialect } from '../dialect.ts';
import type { Interpreter } from '../interpreter.ts';
import type { ListedLine } from '../listing/listing.ts';
import type { Statement } from '../program/language.ts';
import type { Bytes } from '../program/line-store.ts';
import type { Place } from '../program/places.ts';
import type { SourceMap } from '../program/source-map.ts';
import type { Analysis, Finding, Identity } from './analysis.ts';
import type { Use } from './uses.ts';

export type Wording = Pick<Finding, 'message' | 'suggestion' | 'fix'>;

/** Something to say about some bytes of a stored line. */
export interface Remark extends Wording, Pick<Finding, 'isAside'> {
  /** An index into the line store. */
  readonly line: number;
  readonly offset: number;
  /** If this is absent, the remark is about one lexeme. */
  readonly end?: number;
  /** Otherwise it is a warning. */
  readonly isError?: boolean;
}

/** A loaded program, as the warnings see it. */
export interface Survey<Basic extends Interpreter = Interpreter> {
  readonly dialect: Dialect;
  readonly dialects: readonly Dialect[];
  readonly words: ReadonlySet<string>;
  /** One for each line. */
  readonly maps: readonly SourceMap[];
  readonly basic: Basic;
  readonly adviser: Adviser<Basic>;
  readonly statements: readonly (readonly [Place, Statement])[];
  /** Each has the symbol that the dialect takes it for. */
  readonly names: readonly Use[];
  readonly lines: Analysis['lines'];
  readonly soundStatements: Set<string> | undefined;
}

export interface Adviser<Basic extends Interpreter = Interpreter> {
  messageOf?(reason: Problem['reason']): string;
  /** Where a line stood in its file, in a dialect whose lines need no numbers. */
  originOf?(line: number): ListedLine;
  /** The label that a stored line starts with. */
  labelOf?(tokens: Bytes): string | undefined;
  /** What a name stands for. Undefined if it is no symbol. */
  identify?(name: Use): Identity | undefined;
  /** The symbols in a name that has several, as `ship.x` has. */
  partsOf?(name: Use): readonly Pick<Use, 'offset' | 'end' | 'symbol'>[] | undefined;
  hiddenUseOf?(symbol: Identity, survey: Survey<Basic>): string | undefined;
  /** Present where the original checked the whole program itself. */
  readonly problems?: readonly PlacedProblem[];
  /** Hears of each statement in the order of the text, and says whether it is to be compiled. */
  admits?(statement: Statement): boolean;
  /** A name's type may change from one statement to the next. */
  readonly changesTypes?: boolean;
  /** Whether running the program may take the problem away. */
  mayPass?(problem: PlacedProblem): boolean;
  /** The cause of a problem, if it is peculiar to the dialect. */
  explain?(problem: PlacedProblem): Partial<Wording> | undefined;
  /** What a statement needs that typein lacks. */
  lacking?(place: Place, statement: Statement, isFaulty: boolean): string | undefined;
  warnings?(survey: Survey<Basic>): Remark[];
}
