import type { Conventions } from '#dialects/microsoft/basic.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js } from '#engine/compile/js.ts';
import type { Place } from '#engine/program/places.ts';
import type { Expression } from '#grammar/ast.ts';
import type { OricBasic } from './basic.ts';
import { costOfLiteral, COSTS } from './costs.ts';
import { address, byte, INTEGER, subscript } from './types.ts';

/** The ROM searched from the current line for a later one, and otherwise from the first. */
function costOfSearch(from: Place, to: Place): number {
  return COSTS.findLine + COSTS.passLine * (to.line > from.line ? to.line - from.line : to.line);
}

function searchFor(basic: OricBasic, number: number): Place {
  const place = basic.places.ofLine(number);
  basic.timing.spend(costOfSearch(basic.runtime.place, place));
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
    const { basic } = compiler;
    const isPlain = node.kind === 'number' && /^\d{1,5}$/.test(node.text);
    const place = isPlain && basic.places.findLine(Number(node.text));
    noteIfMissing(compiler, node);
    if (!place) return js`${searchFor}(${basic}, ${compiler.argument(address, node)})`;
    compiler.spend(costOfLiteral(node.text) + costOfSearch(compiler.place, place));
    return place;
  },

  returnPlace: afterColon,
};
