/** Pairs the statements that open and close blocks. QBasic did that in the text, so a block needs no stack to run. */
import { fail, type ErrorText } from '#base/errors.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Place } from '#engine/program/places.ts';
import { counters } from '#grammar/common.ts';
import { exited } from '#grammar/qbasic-blocks.ts';
import { isWord } from '#grammar/tokens.ts';
import { ILLEGAL_OUTSIDE_SUB, UNFINISHED_BLOCK } from '../errors.ts';

/** A statement may look through the blocks that are open. */
const DEEPEST_NESTING = 1000;

export interface Block {
  /** The keyword that opens it. */
  readonly kind: string;
  readonly opener: Place;
  readonly statement: Statement;
  /** Its last ELSEIF, ELSE or CASE statement. */
  lastClause: Place | undefined;
  closer: Place | undefined;
}

/** An IF with statements after its THEN, which ends with its line. */
export const LINE_IF = 'line IF';

const CLOSERS: Readonly<Partial<Record<string, string>>> = {
  FOR: 'NEXT',
  WHILE: 'WEND',
  DO: 'LOOP',
  IF: 'END IF',
  'SELECT CASE': 'END SELECT',
  TYPE: 'END TYPE',
  SUB: 'END SUB',
  FUNCTION: 'END FUNCTION',
  'DEF FN': 'END DEF',
};

const OPENERS = new Map(Object.entries(CLOSERS).map(([opener, closer]) => [closer, opener]));

const CLAUSES: Readonly<Partial<Record<string, string>>> = {
  ELSEIF: 'IF',
  ELSE: 'IF',
  CASE: 'SELECT CASE',
  'CASE ELSE': 'SELECT CASE',
};

export const PROCEDURES: readonly string[] = ['SUB', 'FUNCTION', 'DEF FN'];

export const isRemark = ({ keyword }: Statement): boolean => keyword === "'" || keyword === 'REM';

/** What the messages call the blocks that they do not call by their keywords. */
const TITLES: Readonly<Partial<Record<string, string>>> = { IF: 'block IF', 'SELECT CASE': 'SELECT', 'DEF FN': 'DEF' };

const titleOf = (kind: string): string => TITLES[kind] ?? kind;
const isSubOrFunction = (kind: string): boolean => kind === 'SUB' || kind === 'FUNCTION';

export class Blocks {
  readonly faults = new Map<Place, ErrorText>();
  /** The blocks that each statement opens, divides, leaves or closes. Only `NEXT J, I` has more than one. */
  private readonly owners = new Map<Place, Block[]>();
  private readonly nextClauses = new Map<Place, Place>();
  private readonly open: Block[] = [];
  private hasLineIf = false;

  constructor(private readonly parts: Pick<CoreParts, 'language' | 'places'>) {}

  get innermost(): Block | undefined {
    return this.open.at(-1);
  }

  get procedure(): Block | undefined {
    const outermost = this.open.at(0);
    return outermost && PROCEDURES.includes(outermost.kind) ? outermost : undefined;
  }

  allAt(place: Place): readonly Block[] {
    return this.owners.get(place) ?? fail(this.faults.get(place) ?? 'syntax');
  }

  find(place: Place): Block | undefined {
    return this.owners.get(place)?.[0];
  }

  at(place: Place): Block {
    return this.allAt(place)[0];
  }

  /** The clause that follows an opener, or another clause. */
  clauseAfter(place: Place): Place | undefined {
    return this.nextClauses.get(place);
  }

  closerOf({ closer, opener }: Block): Place {
    return closer ?? fail((opener.isDirect && this.faults.get(opener)) || UNFINISHED_BLOCK);
  }

  /** Takes each statement in turn. */
  note(place: Place, statement: Statement): void {
    const { keyword = '' } = statement;
    const [opener, divided] = [OPENERS.get(keyword), CLAUSES[keyword]];
    this.expectCase(place, statement);
    if (CLOSERS[keyword]) this.begin(place, statement, keyword);
    else if (opener) this.close(place, statement, opener);
    else if (divided) this.divide(place, keyword, divided);
    else if (keyword === 'EXIT') this.leave(place, this.parts.language.parse(statement, exited).node);
    if (statement.next !== undefined || !this.hasLineIf) return;
    this.hasLineIf = false;
    const lineIf = this.open.findIndex(({ kind }) => kind === LINE_IF);
    if (lineIf >= 0) this.abandonFrom(lineIf);
  }

  /** Reports the open blocks from one on as never closed. */
  abandonFrom(depth: number): void {
    for (const { kind, opener } of this.open.splice(depth)) {
      const [title, closer] = isSubOrFunction(kind)
        ? ['SUB/FUNCTION', 'END SUB/FUNCTION']
        : [titleOf(kind), CLOSERS[kind]];
      const message = `${title} without ${closer}`.replace(/^b/, 'B');
      if (kind !== LINE_IF) this.faults.set(opener, { message });
    }
  }

  private begin(place: Place, statement: Statement, keyword: string): void {
    if (keyword === 'DEF FN' && statement.lexemes.some((each) => isWord(each, '='))) return;
    if (PROCEDURES.includes(keyword)) this.abandonFrom(0);
    if (this.open.length === DEEPEST_NESTING) {
      this.abandonFrom(0);
      this.faults.set(place, { message: 'Out of memory' });
    }
    const kind = keyword === 'IF' && !this.endsWithThen(place, statement) ? LINE_IF : keyword;
    const block = { kind, opener: place, statement, lastClause: undefined, closer: undefined };
    this.hasLineIf ||= kind === LINE_IF;
    this.open.push(block);
    this.owners.set(place, [block]);
  }

  private endsWithThen(place: Place, { lexemes, next, end }: Statement): boolean {
    const { places } = this.parts;
    if (lexemes.at(-1)?.text !== 'THEN') return false;
    return next === undefined || (next === end && places.statementAt(places.after(place))?.keyword === "'");
  }

  private close(place: Place, statement: Statement, kind: string): void {
    const count = kind === 'FOR' ? Math.max(1, this.parts.language.parse(statement, counters).node.length) : 1;
    const closed: Block[] = [];
    while (closed.length < count) {
      const block = this.surface(kind);
      if (!block && isSubOrFunction(kind)) return void this.faults.set(place, ILLEGAL_OUTSIDE_SUB);
      if (!block) return void this.faults.set(place, { message: `${CLOSERS[kind]} without ${titleOf(kind)}` });
      block.closer = place;
      closed.push(block);
      this.open.pop();
    }
    this.owners.set(place, closed);
  }

  private divide(place: Place, keyword: string, kind: string): void {
    const block = (keyword === 'ELSE' && this.surfaceLineIf()) || this.surface(kind);
    const last = block?.lastClause;
    if (!block || (keyword === 'ELSEIF' && last && this.parts.places.statementAt(last)?.keyword === 'ELSE')) {
      return void this.faults.set(place, { message: kind === 'IF' ? 'ELSE without IF' : 'CASE without SELECT' });
    }
    this.nextClauses.set(last ?? block.opener, place);
    block.lastClause = place;
    this.owners.set(place, [block]);
  }

  private leave(place: Place, word: string | undefined): void {
    if (!word) return;
    const kind = word === 'DEF' ? 'DEF FN' : word;
    // EXIT SUB and EXIT FUNCTION were one statement.
    const block = this.open.findLast((each) => each.kind === kind || [kind, each.kind].every(isSubOrFunction));
    if (block) this.owners.set(place, [block]);
    else if (PROCEDURES.includes(kind)) this.faults.set(place, ILLEGAL_OUTSIDE_SUB);
    else this.faults.set(place, { message: `EXIT ${kind === 'DO' ? 'DO ' : ''}not within ${kind}...${CLOSERS[kind]}` });
  }

  private expectCase(place: Place, statement: Statement): void {
    const { keyword } = statement;
    const block = this.innermost;
    if (block?.kind !== 'SELECT CASE' || block.lastClause || !keyword || isRemark(statement)) return;
    if (CLAUSES[keyword] === block.kind || keyword === CLOSERS[block.kind]) return;
    this.faults.set(place, { message: 'Statements/labels illegal between SELECT CASE and CASE' });
  }

  /** The nearest IF of this line that has no ELSE yet, which becomes the innermost. */
  private surfaceLineIf(): Block | undefined {
    const depth = this.open.findLastIndex(({ kind, lastClause }) => kind === LINE_IF && !lastClause);
    if (depth < 0) return undefined;
    this.abandonFrom(depth + 1);
    return this.innermost;
  }

  /** The nearest open block of a kind, which becomes the innermost. None can be reached from inside a line IF. */
  private surface(kind: string): Block | undefined {
    const depth = this.open.findLastIndex((block) => block.kind === kind || block.kind === LINE_IF);
    if (this.open[depth]?.kind !== kind) return undefined;
    this.abandonFrom(depth + 1);
    return this.innermost;
  }
}
