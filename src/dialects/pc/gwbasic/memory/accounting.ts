/** Adds to compiled code the calls that keep track of where strings lie: in string space, or in a record. */
import { cellOf } from '#dialects/pc/basic/files/fields.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { interrupting, js } from '#engine/compile/js.ts';
import { STRING, type Code, type Location, type Semantics } from '#engine/compile/values.ts';
import type { Expression } from '#grammar/ast.ts';
import type { GwBasic } from '../basic.ts';
import type { StringSpace } from './string-space.ts';

const makesString = (node: Expression): boolean =>
  node.kind === 'binary' ? node.operator === '+' : node.kind === 'call' && node.keyword.endsWith('$');

function watched(strings: StringSpace, location: Location): Location {
  const { bank, index } = location.cell as NonNullable<Location['cell']>;
  return {
    ...location,
    read: js.method(strings, 'load', bank, index),
    write: (value) => js.method(strings, 'store', bank, index, value),
    noteChange: js.method(strings, 'noteChange', bank, index),
  };
}

/** Where nobody watches, only an array's strings are counted, and only roughly. */
function tallied(strings: StringSpace, location: Location): Location {
  return { ...location, write: (value) => location.write(interrupting.method(strings, 'count', value)) };
}

export function withAccounting(semantics: Semantics<GwBasic>): Semantics<GwBasic> {
  /** The `+` or function whose operands are being compiled, and how many of them are new strings. */
  let maker: { operandCount: number } | undefined;

  function accountFor({ basic, place }: Compiler<GwBasic>, node: Expression, evaluate: () => Code): Code {
    const outer = maker;
    const own = (maker = makesString(node) ? { operandCount: 0 } : undefined);
    try {
      const code = evaluate();
      if (code.type !== STRING) return code;
      if (node.kind === 'string' && !place.isDirect) {
        const address = basic.program.addressOf(place.line, node.offset + 1);
        return { ...code, js: js.method(basic.strings, 'borrow', code.js, address) };
      }
      if (!own) return code;
      if (outer) outer.operandCount++;
      return { ...code, js: js.method(basic.strings, 'make', code.js, own.operandCount, outer !== undefined) };
    } finally {
      maker = outer;
    }
  }

  return {
    ...semantics,

    around: (compiler, node, evaluate) =>
      node.kind !== 'group' && compiler.basic.strings.isWatched ? accountFor(compiler, node, evaluate) : evaluate(),

    locate(compiler, reference) {
      const location = semantics.locate(compiler, reference);
      const { files, program, strings } = compiler.basic;
      const cell = cellOf(location);
      if (!cell) return location;
      const unwatched = reference.subscripts ? tallied(strings, location) : location;
      const counted = strings.isWatched ? watched(strings, location) : unwatched;
      if (!program.uses('FIELD')) return counted;
      // LET cuts a field loose, even if it gives it the same text.
      return {
        ...counted,
        write: (value) => js`(${counted.write(value)}, ${js.method(files.fields, 'detach', cell)})`,
      };
    },
  };
}
