import type { Conventions } from '#dialects/microsoft/basic.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js } from '#engine/compile/js.ts';
import type { Place } from '#engine/program/places.ts';
import type { Expression } from '#grammar/ast.ts';
import type { OricBasic } from './basic.ts';
import { costOfLiteral, COSTS } from './costs.ts';
import { address, byte, INTEGER, subscript } from './types.ts';

/** The ROM compared only the numbers' high bytes, so it searched from the first line unless the jump was a long one. */
function isSearchedFromStart({ program }: OricBasic, from: Place, number: number): boolean {
  return from.isDirect || number >> 8 <= (program.numberAt(from.line) ?? 0) >> 8;
}

function costOfSearch(basic: OricBasic, from: Place, to: Place, number: number): number {
  const first = isSearchedFromStart(basic, from, number) ? 0 : from.line + 1;
  let nearest = to.line;
  while (nearest > first && (basic.program.numberAt(nearest - 1) ?? 0) >> 8 === number >> 8) nearest--;
  return COSTS.findLine + COSTS.passLine * Math.max(0, to.line - first) + COSTS.passNearLine * (to.line - nearest);
}

function searchFor(basic: OricBasic, number: number): Place {
  const { program, runtime } = basic;
  const from = runtime.place;
  if (program.hasMoved && isSearchedFromStart(basic, from, number) && program.followPointer()) runtime.programPoked();
  const place = basic.places.ofLine(number);
  basic.timing.spend(costOfSearch(basic, from, place, number));
  return place;
}

/** The search itself is left until the jump is reached. */
export function noteIfMissing(compiler: Compiler, line: Expression): void {
  const isMissing =
    line.kind === 'number' && /^\d+$/.test(line.text) && !compiler.basic.places.findLine(Number(line.text));
  if (isMissing) compiler.noteProblem('undefinedLine', line);
}

/** Where RETURN and NEXT come back to. The ROM skipped to a colon, passing any ELSE or ' on its way. */
export function afterColon({ basic: { places }, place, statement }: Compiler): Place {
  const rest = /^(?:"[^"]*"|[^:"])*:/.exec(places.lineOf(place)?.tokens.slice(statement.end) ?? '')?.[0];
  return rest ? places.at(place.line, statement.end + rest.length) : places.afterLine(place);
}

export const conventions: Conventions = {
  integer: INTEGER,
  byte,
  length: byte,
  subscript,
  gosubBytes: 7,
  loopsLeftByReturn: ['FOR'],

  destination(compiler, node) {
    const basic = compiler.basic as OricBasic;
    const isPlain = node.kind === 'number' && /^\d{1,5}$/.test(node.text);
    const place = isPlain && !basic.program.hasMoved && basic.places.findLine(Number(node.text));
    noteIfMissing(compiler, node);
    if (!place) return js`${searchFor}(${basic}, ${compiler.argument(address, node)})`;
    compiler.spend(costOfLiteral(node.text) + costOfSearch(basic, compiler.place, place, Number(node.text)));
    return place;
  },

  returnPlace: afterColon,
};
