/** Mistakes that come of procedures having variables and parameters of their own. */
import type { Remark, Survey, Wording } from '#engine/analysis/adviser.ts';
import { keyOf, type Fix } from '#engine/analysis/analysis.ts';
import { neverGiven } from '#engine/analysis/quiet-slips.ts';
import { wordOf, type Use } from '#engine/analysis/uses.ts';
import type { PlacedProblem } from '#engine/compile/dry-compile.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Places } from '#engine/program/places.ts';
import { stemOf } from '../data/scope.ts';
import { ARGUMENT_COUNT, PARAMETER_MISMATCH } from '../errors.ts';
import type { Module } from '../module.ts';
import type { Procedure } from '../text/outline.ts';

/** For a call with the wrong arguments, shows the heading of the procedure. */
export function headingFor({ outline }: Module, places: Places, problem: PlacedProblem): Partial<Wording> | undefined {
  if (problem.reason !== ARGUMENT_COUNT && problem.reason !== PARAMETER_MISMATCH) return undefined;
  const { lexemes } = places.statementAt(problem.place) as Statement;
  const called = lexemes.filter(({ kind, text }) => kind === 'name' && outline.procedures.has(stemOf(text)));
  const isCandidate = (offset: number): boolean =>
    problem.reason === ARGUMENT_COUNT ? offset <= problem.offset : offset < problem.offset;
  const name = called.findLast(({ offset }) => isCandidate(offset)) ?? called.at(0);
  const procedure = name && outline.procedures.get(stemOf(name.text));
  return procedure && { suggestion: `its heading is ${places.textAt(procedure.place).trim()}` };
}

/** A FUNCTION can change an argument that is a variable alone. */
function mayBeResult({ outline }: Module, { statement: { lexemes }, index, hasBrackets }: Use): boolean {
  const isAlone =
    /^[(,]$/.test(wordOf(lexemes[index - 1])) && (hasBrackets || /^[),]$/.test(wordOf(lexemes[index + 1])));
  return isAlone && lexemes.slice(0, index).some(({ text }) => outline.procedures.has(stemOf(text)));
}

/** Puts a line under a procedure's heading. */
function addedTo({ place }: Procedure, line: string, { maps, basic: { places, program } }: Survey): Fix {
  const { end } = places.statementAt(place) as Statement;
  const heading = maps[place.line].rangeOf(place.offset, end);
  const isRemarked = places.statementAt(places.after(place))?.keyword === "'";
  const column = isRemarked ? heading.source.trimEnd().length + 1 : heading.endColumn;
  const [indent] = /^\s*/.exec(program.lines.at(place.line + 1)?.tokens ?? '') ?? [];
  return { range: { ...heading, column, endColumn: column }, text: `\n${indent}${line}`, title: `Add ${line}` };
}

/** Variables that a procedure reads and never sets, and that have the name of one that the main program sets. */
export function unsharedVariables(module: Module, survey: Survey): Remark[] {
  const { outline, main } = module;
  const { names, maps } = survey;
  const locals = names.filter(({ symbol }) => symbol.scope !== undefined && symbol.kind !== 'field');
  const unset = neverGiven(locals);
  if (unset.length === 0) return [];
  const results = new Set(locals.filter((use) => mayBeResult(module, use)).map(({ symbol }) => keyOf(symbol)));
  const globals = new Set(names.filter(({ isGiven }) => isGiven).map(({ symbol }) => keyOf(symbol)));

  return unset.flatMap(({ symbol, text, place, offset, end }): Remark[] => {
    const { procedure, letterTypes } = outline.contexts.get(place) ?? outline.context;
    const brackets = symbol.kind === 'array' ? '()' : '';
    const global = main.findOwn(text, letterTypes, brackets !== '');
    const key = keyOf({ kind: symbol.kind, name: stemOf(text) + global?.layout.suffix });
    if (!procedure || !global || !globals.has(key) || results.has(keyOf(symbol))) return [];
    const name = maps[place.line].textOf(offset, end);
    const hasAs = main.names.get(stemOf(text) + brackets) === global;
    const shared = `SHARED ${hasAs ? `${stemOf(name)}${brackets} AS ${global.layout.name}` : name + brackets}`;
    const where = `${procedure.keyword} ${procedure.heading.name}`;
    const message = `${text} is never given a value in ${where}, and the main program's ${text} is not SHARED`;
    const suggestion = `put ${shared} in the ${procedure.keyword}, or pass it as a parameter`;
    return [{ line: place.line, offset, message, suggestion, fix: addedTo(procedure, shared, survey) }];
  });
}
