/** TYPE, and the keywords that take a whole record. */
import { fail } from '#base/errors.ts';
import { INTEGER } from '#dialects/pc/basic/types.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, pure } from '#engine/compile/js.ts';
import type { Amendment, Keywords } from '#engine/compile/keyword.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Expression, Target } from '#grammar/ast.ts';
import type { Assignment } from '#grammar/common.ts';
import { declaration, soleName, type Declaration } from '#grammar/qbasic-declarations.ts';
import { define, type QBasic } from '../basic.ts';
import { layoutOf } from '../compile/declarations.ts';
import { workOutFirst } from '../compile/order.ts';
import { isVariable, locateNow, resolve } from '../compile/references.ts';
import { RecordLayout, VARIABLE_STRING, type DataLayout } from '../data/layouts.ts';
import {
  DUPLICATE_DEFINITION,
  ILLEGAL_IN_TYPE,
  ILLEGAL_OUTSIDE_TYPE,
  ILLEGAL_PERIOD,
  LENGTH_EXPECTED,
  reject,
  UNDEFINED_TYPE,
  UNFINISHED_BLOCK,
} from '../errors.ts';
import { ending } from './choices.ts';
import { sharedFunction } from './shared.ts';

const EXAMPLE =
  'TYPE Card\n  rank AS INTEGER\n  suit AS STRING * 6\nEND TYPE\nDIM top AS Card\ntop.suit = "Hearts"\nPRINT top.suit';

function layoutAt({ basic }: Compiler<QBasic>, node: Expression): DataLayout | undefined {
  return isVariable(basic, node) ? resolve(basic, node)[1].layout : undefined;
}

function addField(compiler: Compiler<QBasic>, field: Declaration): void {
  const { basic, place, statement } = compiler;
  const { outline, recordsByStatement } = basic.symbols.module;
  if (recordsByStatement.has(statement)) return;
  const opener = outline.typeBlocks.get(place) ?? reject(ILLEGAL_OUTSIDE_TYPE, field);
  const record = recordsByStatement.get(opener) ?? fail(UNFINISHED_BLOCK);
  const layout = layoutOf(compiler, field);
  if (field.name.includes('.')) reject(ILLEGAL_PERIOD, field);
  if (field.ranges) reject(ILLEGAL_IN_TYPE, field);
  if (layout === VARIABLE_STRING) reject(LENGTH_EXPECTED, { offset: statement.end });
  if (layout === record) reject(UNDEFINED_TYPE, field);
  if (record.fields.has(field.name)) reject(DUPLICATE_DEFINITION, field);
  record.add(field.name, layout);
  recordsByStatement.set(statement, record);
}

/** @param isAnyType For LSET, which copies as many bytes as both records have. */
function copyRecord(compiler: Compiler<QBasic>, { target, value }: Assignment, isAnyType: boolean): void {
  const to = locateNow(compiler, target);
  const layout = layoutAt(compiler, value);
  if (!layout?.fields || (layout !== to.layout && !isAnyType)) reject('typeMismatch', value);
  const from = locateNow(compiler, value);
  const bytes = Math.min(layout.bytes, to.layout.bytes);
  compiler.perform(pure.method(compiler.basic.dataMemory, 'copy', to.address, from.address, bytes));
}

function assigning(name: string): Amendment<QBasic> {
  return define.amendedStatement<Assignment>(name, (compiler, node, compileShared) => {
    const { target, value } = node;
    const layout = layoutAt(compiler, target);
    if (layout?.fields && name !== 'RSET') return copyRecord(compiler, node, name === 'LSET');
    // The value came before the subscripts of its place.
    if (target.kind === 'reference' && target.subscripts) workOutFirst(compiler, [value], layout?.type);
    compileShared();
  });
}

export const recordKeywords: Keywords<QBasic> = [
  define.irregularStatement({
    name: 'TYPE',
    syntax: 'TYPE name',
    help: 'Starts the list of the fields in a new type of record.',
    example: EXAMPLE,
    rule: soleName,
    compile({ basic, statement, place }, node) {
      const { records, recordsByStatement } = basic.symbols.module;
      if (place.isDirect) fail('illegalDirect');
      if (recordsByStatement.has(statement)) return;
      if (records.has(node.name)) reject(DUPLICATE_DEFINITION, node);
      const record = new RecordLayout(node.name);
      records.set(node.name, record);
      recordsByStatement.set(statement, record);
    },
  }),
  define.irregularStatement({
    name: 'AS',
    syntax: 'field AS {INTEGER | LONG | SINGLE | DOUBLE | STRING * length | type}',
    help: 'Adds a field to a TYPE.',
    example: EXAMPLE,
    rule: declaration,
    compile: addField,
  }),
  ending('END TYPE', 'Ends a TYPE.', EXAMPLE),
  assigning('LET'),
  assigning('LSET'),
  assigning('RSET'),
  define.amendedStatement<Target[]>('SWAP', (compiler, targets, compileShared) => {
    if (!layoutAt(compiler, targets[0])?.fields) return compileShared();
    const [first, second] = targets.map((target) => locateNow(compiler, target));
    if (first.layout !== second.layout) reject('typeMismatch', targets[1]);
    const { dataMemory } = compiler.basic;
    compiler.perform(pure.method(dataMemory, 'exchange', first.address, second.address, first.layout.bytes));
  }),
  define.irregularFunction({
    ...sharedFunction('LEN'),
    syntax: 'LEN(text$) | LEN(variable)',
    help: 'The number of characters in a string, or of bytes in any other variable.',
    compile(compiler, args) {
      const layout = args.length === 1 ? layoutAt(compiler, args[0]) : undefined;
      if (!layout || layout.type === STRING) return sharedFunction('LEN').compile(compiler, args);
      return { js: js`${layout.bytes}`, type: INTEGER };
    },
  }),
];
