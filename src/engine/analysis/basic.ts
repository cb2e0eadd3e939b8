/**
 * The analysis of a BASIC. To agree with a run, it compiles each statement with the real keywords and throws the code
 * away. Keywords compile against an interpreter, so it boots one of its own, which never runs and which no caller sees.
 */
import { DiskError } from '#base/disk.ts';
import { OPAQUE } from '#base/snapshot.ts';
import { interpreterOf } from '../basic-computer.ts';
import { startOf } from '../compile/dry-compile.ts';
import type { Environment } from '../environment.ts';
import type { Interpreter } from '../interpreter.ts';
import type { ListedLine } from '../listing/listing.ts';
import type { LineStore } from '../program/line-store.ts';
import { rangeIn, SourceMap, type SourceRange } from '../program/source-map.ts';
import type { Adviser, Remark, Survey } from './adviser.ts';
import {
  NO_ANALYSIS,
  refusalOf,
  symbolsOf,
  type Analyser,
  type Analysis,
  type Finding,
  type Identity,
  type Reference,
} from './analysis.ts';
import { Faults } from './faults.ts';
import { mistypedNames, unclosedStrings } from './quiet-slips.ts';
import { usesIn, type Use } from './uses.ts';

const refuse = (): never => {
  throw new DiskError('analysis has no disk');
};
const ignore = (): undefined => undefined;

const NO_ENVIRONMENT: Environment = {
  [OPAQUE]: true,
  disk: {
    find: ignore,
    read: ignore,
    list: () => [],
    write: refuse,
    open: refuse,
    makeFolder: refuse,
    remove: refuse,
    rename: refuse,
  },
  startTime: 0,
  seed: 0,
  options: {},
  print: ignore,
  printer: ignore,
  notice: ignore,
  writeFailed: ignore,
  unsupported: ignore,
};

/** A mistyped line number puts its line somewhere else, or in the place of another. */
function misnumbered({ listed }: LineStore): Finding[] {
  const seen = new Set<number>();
  return listed.flatMap(({ number, row, source }, index) => {
    const before = listed[index - 1]?.number ?? -1;
    const isRepeated = seen.has(number);
    seen.add(number);
    if (!isRepeated && number > before) return [];
    const message = `line ${number} ${isRepeated ? 'replaces an earlier one' : `is out of order, after ${before}`}`;
    return { ...rangeIn(row, source, /\d+|\S+/), severity: 'warning', message };
  });
}

function findingsOf(
  survey: Survey,
  adviser: Adviser,
  maps: readonly SourceMap[],
  faults: Faults,
): Pick<Analysis, 'findings' | 'needs'> {
  const { program, language } = survey.basic;
  const faulty = new Set(faults.problems.map(({ place }) => place));
  const lacking = new Map(
    survey.statements.flatMap(([place, statement]) => {
      const what = adviser.lacking?.(place, statement, faulty.has(place));
      return what ? [[place, { what, end: statement.end }] as const] : [];
    }),
  );
  const errors = faults.problems.filter(({ place }) => !lacking.has(place));
  const faultyLines = new Set(errors.map(({ place }) => place.line));
  const warnings: Remark[] = [
    ...Array.from(lacking, ([{ line, offset }, { what, end }]) => ({
      line,
      offset,
      end,
      message: `this needs ${what}, which typein does not have`,
    })),
    ...[...mistypedNames(survey), ...unclosedStrings(survey)].filter(({ line }) => !faultyLines.has(line)),
    ...(adviser.warnings?.(survey) ?? []),
  ];
  const finding = (severity: Finding['severity'], { line, offset, end, ...wording }: Remark): Finding => ({
    ...maps[line].rangeOf(offset, end ?? language.definition.scan(program.lines[line].tokens, offset)?.end ?? offset),
    severity,
    ...wording,
  });
  const findings = [
    ...errors.map((problem) =>
      finding(faults.severityOf(problem), {
        line: problem.place.line,
        offset: problem.offset,
        ...faults.wordingOf(problem),
      }),
    ),
    ...warnings.map((remark) => finding('warning', remark)),
    ...misnumbered(program),
  ];
  return { findings, needs: [...new Set(Array.from(lacking.values(), ({ what }) => what))] };
}

function referencesOf(
  program: LineStore,
  uses: readonly Use[],
  adviser: Adviser,
  maps: readonly SourceMap[],
): Reference[] {
  const references: Reference[] = [];
  const define = (range: SourceRange, symbol: Identity): number =>
    references.push({ ...range, symbol, isDefinition: true });
  program.lines.forEach(({ number, tokens }, index) => {
    const { row, source } = maps[index].origin;
    const [label, offset] = [adviser.labelOf?.(tokens), tokens.search(/\S/)];
    if (number !== undefined) define(rangeIn(row, source, /(?<=^\s*)\d+/), { kind: 'line', name: String(number) });
    if (label) define(maps[index].rangeOf(offset, offset + label.length), { kind: 'label', name: label });
  });
  for (const use of uses) {
    const symbol = use.kind === 'name' && adviser.identify ? adviser.identify(use) : use.symbol;
    // The 0 of ON ERROR GOTO 0 and RESUME 0 is no line, and any other missing line is a finding.
    if (!symbol || (symbol.kind === 'line' && program.indexOf(Number(symbol.name)) === undefined)) continue;
    const { keyword = '', operands } = use.statement;
    const isHeading = /^(?:SUB|FUNCTION|DEF FN)$/.test(keyword) && use.offset === operands[0].offset;
    const isDefinition = symbol.kind === 'procedure' ? isHeading : use.isGiven && !use.isTarget;
    references.push({ ...maps[use.place.line].rangeOf(use.offset, use.end), symbol, isDefinition });
  }
  return references;
}

/** @param advise Gives what the dialect knows about a loaded program, beyond what its compiler finds. */
export function analyserOf<Basic extends Interpreter>(advise: (basic: Basic) => Adviser<Basic>): Analyser {
  return (file, dialect, { options = {}, notice = ignore, dialects = [] } = {}) => {
    const computer = dialect.boot({ ...NO_ENVIRONMENT, options, notice });
    try {
      computer.load(file);
    } catch (problem) {
      return { ...NO_ANALYSIS, findings: refusalOf(problem, file) };
    }
    const basic = interpreterOf(computer) as Basic | undefined;
    if (!basic) return NO_ANALYSIS;
    const { program, places } = basic;
    const adviser = advise(basic);
    const listed = new Map<number | undefined, ListedLine>(program.listed.map((line) => [line.number, line]));
    const maps = program.lines.map(
      ({ number }, index) => new SourceMap(basic, index, adviser.originOf?.(index) ?? listed.get(number)),
    );
    const lines = program.lines.map(({ number }, index) => ({
      number,
      length: [...maps[index].origin.typed.trim()].length,
    }));
    const statements = [...places.from(places.start)];
    const uses = statements.flatMap(([place, statement]) => usesIn(program, place, statement));
    const survey = { basic, statements, lines, names: uses.filter(({ kind }) => kind === 'name') };
    return {
      ...findingsOf(survey, adviser, maps, new Faults(survey, adviser, maps, dialect, dialects)),
      symbols: symbolsOf(referencesOf(program, uses, adviser, maps)),
      lines,
      statements: statements.map(([{ line }, statement]) => ({
        statement,
        range: maps[line].rangeOf(startOf(statement), statement.end),
      })),
    };
  };
}
