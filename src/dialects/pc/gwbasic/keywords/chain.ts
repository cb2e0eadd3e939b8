/** Bringing in another program: MERGE, CHAIN, and the COMMON statements that it looks for. */
import { fail } from '#base/errors.ts';
import { ErrorElsewhere } from '#dialects/pc/basic/error-trap.ts';
import { compileSearch, withProgramFile } from '#dialects/pc/basic/keywords/program-files.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Bytes, Line } from '#engine/program/line-store.ts';
import type { Place } from '#engine/program/places.ts';
import type { BasicArray } from '#engine/runtime/basic-array.ts';
import type { Variable } from '#engine/runtime/variables.ts';
import { nothing, type LineRange } from '#grammar/common.ts';
import { expression } from '#grammar/expressions.ts';
import { chain, type Chain } from '#grammar/gwbasic.ts';
import type { Lexeme } from '#grammar/tokens.ts';
import { define, type GwBasic } from '../basic.ts';
import { isClause } from '../clauses.ts';
import { loadProgram, mergeProgram } from '../program-files.ts';
import { word } from '../types.ts';

/** A list's shape, with `n` for a name and `1` for a number. An element in square brackets names nothing. */
const COMMON_LIST = /^(?:n(?:\(1?\)|\[1(?:,1)*\))?(?:,|$))*(?<!,)$/;

function markOf({ kind, text, offset }: Lexeme, tokens: Bytes): string {
  if (kind === 'name') return 'n';
  if (kind === 'number') return '1';
  // The scanner makes every bracket a round one.
  return text === '(' ? tokens[offset] : text[0];
}

function namedIn(basic: GwBasic, place: Place, { operands }: Statement): (Variable | BasicArray)[] {
  const { variables, places } = basic;
  const tokens = places.lineOf(place)?.tokens ?? '';
  const shape = operands.map((lexeme) => markOf(lexeme, tokens)).join('');
  if (!COMMON_LIST.test(shape)) throw new ErrorElsewhere('syntax', place);
  return operands.flatMap(({ kind, text }, index) => {
    if (kind !== 'name' || shape[index + 1] === '[') return [];
    const name = basic.semantics.typedName(text);
    return shape[index + 1] === '(' ? variables.array(name) : variables.scalar(name);
  });
}

function commonVariables(basic: GwBasic): Set<Variable | BasicArray> {
  const statements = [...basic.places.from(basic.places.start)];
  const lists = statements.filter(([place, { keyword }]) => keyword === 'COMMON' && !isClause(basic.places, place));
  return new Set(lists.flatMap(([place, statement]) => namedIn(basic, place, statement)));
}

/** Notes the variables that are passed on. The result puts them back. */
function keepVariables(basic: GwBasic, isKept: (owner: Variable | BasicArray) => boolean): () => void {
  const { variables, strings } = basic;
  const { arrayBase, isBaseDeclared } = variables;
  const scalars = variables.created.filter(isKept).map((variable) => ({ variable, value: variables.get(variable) }));
  const arrays = variables.dimensioned
    .filter(isKept)
    .map((array) => ({ array, bounds: array.bounds, elements: array.elements }));
  strings.collect(true);
  return () => {
    Object.assign(variables, { arrayBase, isBaseDeclared });
    for (const { variable } of scalars) variables.create(variable);
    for (const { array, bounds } of arrays) array.dimension(bounds);
    for (const { variable, value } of scalars) variables.set(variable, value);
    for (const { array, elements } of arrays) array.elements = elements;
    strings.collect();
    if (strings.freeBytes < 0) fail('outOfMemory');
  };
}

/** Notes the functions of DEF FN, whose lines may move. The result puts them back. */
function keepDefinitions({ definitions, places, program }: GwBasic): () => void {
  const kept = Array.from(definitions.places, ([name, place]) => ({
    name,
    offset: place.offset,
    line: places.lineOf(place),
  }));
  return () => {
    for (const { name, offset, line } of kept) {
      const index = line ? program.lines.indexOf(line) : -1;
      if (index >= 0) definitions.places.set(name, places.at(index, offset));
    }
  };
}

function linesOutside(basic: GwBasic, { first, last }: LineRange): Line[] {
  const numberIn = (stored: Bytes): number => basic.program.lineNumberIn(stored) ?? fail('syntax');
  const [from, to] = [first ? numberIn(first) : 0, last ? numberIn(last) : undefined];
  if (to === undefined || from > to || basic.program.indexOf(to) === undefined) fail('illegalQuantity');
  return basic.program.lines.filter(({ number = 0 }) => number < from || number > to);
}

function chainTo(basic: GwBasic, { merges, passesAll, deleted }: Chain, name: Bytes, line?: number): Place {
  const { program, places } = basic;
  const letterTypes = basic.defaultTypes.byLetter;
  const remaining = deleted ? linesOutside(basic, deleted) : program.lines;
  withProgramFile(basic, name, (file) => {
    const common = passesAll ? undefined : commonVariables(basic);
    const restoreVariables = keepVariables(basic, (owner) => common?.has(owner) ?? true);
    const restoreDefinitions = keepDefinitions(basic);
    basic.files.keepingOpen(() => (merges ? mergeProgram(basic, file, remaining) : loadProgram(basic, file)));
    restoreVariables();
    if (passesAll) restoreDefinitions();
    if (merges) basic.defaultTypes.set(letterTypes);
  });
  return line === undefined ? places.start : (places.findLine(line) ?? fail('illegalQuantity'));
}

function compileChain(compiler: Compiler<GwBasic>, node: Chain): void {
  const name = compiler.keep(compiler.valueAs(node.name, STRING));
  if (compiler.fault || node.line) compileSearch(compiler, name);
  const line = node.line && compiler.keep(compiler.argument(word, node.line));
  if (compiler.fault && !node.ignoresRest) return;
  compiler.emit(compiler.jump(js`${chainTo}(${compiler.basic}, ${node}, ${name}, ${line})`));
}

function merge(basic: GwBasic, name: Bytes): void {
  withProgramFile(basic, name, (file) => mergeProgram(basic, file));
  basic.runtime.halt();
}

const example = '10 COMMON A:A=7:SAVE "AGAIN":CHAIN "AGAIN",20\n20 PRINT A';

export const chainKeywords: Keyword<GwBasic>[] = [
  define.irregularStatement({
    name: 'MERGE',
    syntax: 'MERGE "name"',
    help: 'Adds the lines of a program that was saved with ,A as if they were typed, and stops.',
    example: '10 OPEN "O",1,"MORE.BAS":PRINT #1,"20 REM MORE":CLOSE:MERGE "MORE"',
    rule: expression,
    compile(compiler, node) {
      const name = compiler.valueAs(node, STRING);
      if (compiler.fault) compileSearch(compiler, name);
      else compiler.perform(js`${merge}(${compiler.basic}, ${name})`);
    },
  }),
  define.irregularStatement({
    name: 'CHAIN',
    syntax: 'CHAIN [MERGE] "name"[,[line][,ALL][,DELETE first-last]]',
    help: 'Runs another program, or merges one in, keeping open files and the COMMON variables, or ALL of them.',
    example,
    rule: chain,
    compile: compileChain,
  }),
  define.irregularStatement({
    name: 'COMMON',
    syntax: 'COMMON variable, array(), ...',
    help: 'Names the variables that CHAIN passes on. It counts wherever it stands in the program.',
    example,
    rule: nothing,
    compile: (compiler) => compiler.emit(compiler.jump(compiler.following)),
  }),
];
