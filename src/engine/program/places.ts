import { fail } from '#base/errors.ts';
import { opaque, OPAQUE } from '#base/snapshot.ts';
import type { Statement } from './language.ts';
import type { Bytes, Line, LineStore } from './line-store.ts';

/** Compiled code for some statements. */
export interface Region {
  readonly kind: 'baseline' | 'optimised';
  /** The places at which it can be entered. */
  readonly labels: ReadonlyMap<Place, number>;
  /** Gives the place that control left for, or nothing if the clock is due or a keyword has blocked. */
  run: (label: number) => Place | undefined;
  /** It may run only while more than so many cycles are left. */
  margin: number;
}

const DIRECT_LINE = -1;
const AFTER_DIRECT_LINE = -2;
/** More than any line has. */
const OFFSETS = 2 ** 20;

/**
 * A position in the program, like the original's text pointer. Stack frames and CONT hold these,
 * never code, so compiled code can be thrown away at any statement.
 */
export class Place {
  readonly [OPAQUE] = true;
  /** The code of each tier that can be entered here, and at which of its labels. These are only a cache. */
  baseline: Region | undefined = undefined;
  baselineLabel = 0;
  optimised: Region | undefined = undefined;
  optimisedLabel = 0;
  /** How often control has jumped here. */
  heat = 0;

  constructor(
    readonly id: number,
    /** An index into the line store. */
    readonly line: number,
    readonly offset: number,
    /** 0 at the start of a statement. In one that can block, the number of the wait that this place follows. */
    readonly step: number,
  ) {}

  get isDirect(): boolean {
    return this.line < 0;
  }

  isBefore(other: Place): boolean {
    return (this.line - other.line || this.offset - other.offset) < 0;
  }
}

export type StatementReader = (tokens: Bytes, offset: number) => Statement;

/** Finds statements in the program. It keeps one Place for each position, so `===` compares them. */
export class Places {
  /** By id. Places are only ever added, so going back in time leaves them alone. */
  readonly all = opaque<Place[]>([]);
  private readonly byLine = opaque(new Map<number, Map<number, Place>>());
  private readonly statements = new Map<Place, Statement>();
  private directLine: Line = { number: undefined, tokens: '' };

  constructor(
    private readonly program: LineStore,
    private readonly read: StatementReader,
  ) {}

  get start(): Place {
    return this.at(0, 0);
  }

  at(line: number, offset: number, step: number = 0): Place {
    let known = this.byLine.get(line);
    if (!known) this.byLine.set(line, (known = new Map<number, Place>()));
    const key = step * OFFSETS + offset;
    let place = known.get(key);
    if (!place) {
      place = new Place(this.all.length, line, offset, step);
      known.set(key, place);
      this.all.push(place);
    }
    return place;
  }

  findLine(number: number): Place | undefined {
    const index = this.program.indexOf(number);
    return index === undefined ? undefined : this.at(index, 0);
  }

  ofLine(number: number): Place {
    return this.findLine(number) ?? fail('undefinedLine');
  }

  /** Undefined past the end of the program. */
  lineOf({ line }: Place): Line | undefined {
    if (line === DIRECT_LINE) return this.directLine;
    return line >= 0 ? this.program.lines.at(line) : undefined;
  }

  /** An entry point in the middle of the statement at a place. */
  inside({ line, offset }: Place, step: number = 1): Place {
    return this.at(line, offset, step);
  }

  startOfStatement(place: Place): Place {
    return place.step === 0 ? place : this.at(place.line, place.offset);
  }

  /** Undefined past the end of the program. */
  statementAt(place: Place): Statement | undefined {
    const start = this.startOfStatement(place);
    let statement = this.statements.get(start);
    if (statement) return statement;
    const line = this.lineOf(start);
    if (!line) return undefined;
    statement = opaque(this.read(line.tokens, start.offset));
    this.statements.set(start, statement);
    return statement;
  }

  /** The statement as LIST would show it. */
  textAt(place: Place): Bytes {
    return this.program.detokenise(this.lineOf(place)?.tokens.slice(place.offset, this.statementAt(place)?.end) ?? '');
  }

  after(place: Place): Place {
    const next = this.statementAt(place)?.next;
    return next === undefined ? this.afterLine(place) : this.at(place.line, next);
  }

  afterLine({ line, isDirect }: Place): Place {
    return this.at(isDirect ? AFTER_DIRECT_LINE : line + 1, 0);
  }

  /** Every statement from `start` to the end of a line, or of the program. */
  *from(start: Place, lastLine: number = Infinity): Generator<[Place, Statement], void> {
    for (let place = start; place.line <= lastLine; place = this.after(place)) {
      const statement = this.statementAt(place);
      if (!statement) return;
      yield [place, statement];
    }
  }

  /** Takes a command typed at the prompt, and gives its start. */
  setDirectLine(tokens: Bytes): Place {
    this.directLine = { number: undefined, tokens };
    for (const place of this.byLine.get(DIRECT_LINE)?.values() ?? []) this.statements.delete(place);
    return this.at(DIRECT_LINE, 0);
  }

  /** The program's text has changed. */
  forgetStatements(): void {
    this.statements.clear();
  }
}
