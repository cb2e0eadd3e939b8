/**
 * The analysis of a BASIC. To agree with a run, it compiles each statement with the real keywords and throws the code
 * away. Keywords compile against an interpreter, so it boots one of its own, which never runs and which no caller sees.
 */
import { once } from 'es-toolkit';
import { interpreterOf } from '../basic-computer.ts';
import { startOf } from '../compile/dry-compile.ts';
import { NO_ENVIRONMENT } from '../environment.ts';
import type { Interpreter } from '../interpreter.ts';
import type { ListedLine } from '../listing/listing.ts';
import type { Statement } from '../program/language.ts';
import type { LineStore } from '../program/line-store.ts';
import { rangeIn, SourceMap } from '../program/source-map.ts';
import type { Adviser, Remark, Survey } from './adviser.ts';
import {
  NO_ANALYSIS,
  refusalOf,
  symbolsOf,
  type Analyser,
  type Analysis,
  type Finding,
  type PlacedStatement,
} from './analysis.ts';
import { faultsIn } from './faults.ts';
import { mistypedNames, unclosedStrings } from './quiet-slips.ts';
import { borrowedUseOf, referencesOf } from './references.ts';
import { wordsOf } from './spelling.ts';
import { usesIn, type Use } from './uses.ts';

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

/** An error in a borrowed line is shown at the line that brought it in. Its warnings are for its own file. */
function inOwnFile({ basic: { program }, maps }: Survey, remark: Remark): Remark[] {
  const { file } = program.lines[remark.line];
  if (file === undefined) return [remark];
  const line = program.lines.findLastIndex((each, index) => index < remark.line && each.file === undefined);
  const message = `${remark.message}, in line ${maps[remark.line].origin.row} of ${file}`;
  return remark.isError && line >= 0
    ? [{ line, offset: 0, end: program.lines[line].tokens.length, isError: true, message }]
    : [];
}

function findingsOf(survey: Survey): Pick<Analysis, 'findings' | 'needs'> {
  const { program, places, language } = survey.basic;
  const { faults, needs } = faultsIn(survey);
  const faultyLines = new Set(faults.map(({ line }) => line));
  const lacking = Array.from(needs, ([place, what]) => {
    const message = `this needs ${what}, which typein does not have`;
    return { line: place.line, offset: place.offset, end: places.statementAt(place)?.end, message };
  });
  const slips = [...mistypedNames(survey), ...unclosedStrings(survey)].filter(({ line }) => !faultyLines.has(line));
  const remarks: Remark[] = [...faults, ...lacking, ...slips, ...(survey.adviser.warnings?.(survey) ?? [])];
  const findings = remarks
    .flatMap((remark) => inOwnFile(survey, remark))
    .map(({ line, offset, end, isError, isAside, message, suggestion, fix }): Finding => {
      end ??= language.definition.scan(program.lines[line].tokens, offset)?.end ?? offset;
      const severity = isError ? 'error' : 'warning';
      return { ...survey.maps[line].rangeOf(offset, end), severity, message, suggestion, fix, isAside };
    });
  return { findings: [...findings, ...misnumbered(program)], needs: [...new Set(needs.values())] };
}

/** The names and line numbers of a program, each with what the dialect takes it for. */
function identifiedUses(basic: Interpreter, statements: Survey['statements'], adviser: Adviser): Use[] {
  const identified: Use[] = [];
  for (const [place, statement] of statements) {
    for (const use of usesIn(basic, place, statement)) {
      const symbol = use.kind === 'name' && adviser.identify ? adviser.identify(use) : use.symbol;
      if (symbol) identified.push(Object.assign(use, { symbol }));
    }
  }
  return identified;
}

function placed(map: SourceMap, statement: Statement): PlacedStatement {
  return { statement, rangeOf: (offset = startOf(statement), end = statement.end) => map.rangeOf(offset, end) };
}

/** @param advise Gives what the dialect knows about a loaded program, beyond what its compiler finds. */
export function analyserOf<Basic extends Interpreter>(advise: (basic: Basic) => Adviser<Basic>): Analyser {
  return (
    file,
    dialect,
    { options = {}, notice = NO_ENVIRONMENT.notice, dialects = [], disk = NO_ENVIRONMENT.disk, soundStatements } = {},
  ) => {
    const computer = dialect.boot({ ...NO_ENVIRONMENT, options, notice, disk });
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
    const lines = maps.map(({ origin: { row, typed } }, index) => {
      return { number: program.lines[index].number, length: typed.trim().length, row };
    });
    const statements = [...places.from(places.start)];
    const uses = identifiedUses(basic, statements, adviser);
    const names = uses.filter(({ kind }) => kind === 'name');
    const survey = {
      basic,
      adviser,
      dialect,
      dialects,
      words: wordsOf(basic.language),
      maps,
      lines,
      statements,
      names,
      soundStatements,
    };
    const isOwn = (line: number): boolean => program.lines[line].file === undefined;
    const symbols = once(() => symbolsOf(referencesOf(survey, uses)));
    const placedStatements = once(() =>
      statements.flatMap(([{ line }, statement]) => (isOwn(line) ? placed(maps[line], statement) : [])),
    );
    return {
      ...findingsOf(survey),
      lines: lines.filter((_, index) => isOwn(index)),
      get symbols() {
        return symbols();
      },
      get statements() {
        return placedStatements();
      },
      hiddenUseOf: (symbol) => borrowedUseOf(survey, symbol) ?? adviser.hiddenUseOf?.(symbol, survey),
    };
  };
}
