/** Finds the variable, element or field that a name stands for. A name that is new makes a variable. */
import { costOfReference } from '#dialects/pc/basic/costs.ts';
import { withSuffix } from '#dialects/pc/basic/names.ts';
import { integer } from '#dialects/pc/basic/types.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, pure, type Js } from '#engine/compile/js.ts';
import type { Expression, Reference, Target } from '#grammar/ast.ts';
import type { QBasic } from '../basic.ts';
import type { QbArray } from '../data/array.ts';
import { layoutByName, objectAt, storedAt, type RecordField, type DataLayout, type Stored } from '../data/layouts.ts';
import { WORD } from '../data/memory.ts';
import { stemOf, suits, type ArrayVariable, type Named, type Variable } from '../data/scope.ts';
import {
  DUPLICATE_DEFINITION,
  reject,
  UNDEFINED_ARRAY,
  UNDEFINED_ELEMENT,
  VARIABLE_REQUIRED,
  WRONG_DIMENSIONS,
} from '../errors.ts';
import type { Procedure } from '../text/outline.ts';
import { signatureOf } from './declarations.ts';

/** Of an array that has no DIM. */
const USUAL_UPPER = 10;

export function find({ symbols: { context } }: QBasic, written: string, isArray: boolean): Named | undefined {
  return context.scope.find(written, context.letterTypes, isArray);
}

/** `a()`, which passes a whole array. */
export const isWholeArray = ({ subscripts }: Reference): boolean =>
  subscripts?.length === 1 && subscripts[0].kind === 'omitted';

/** The FUNCTION or DEF FN that a reference names, if it names one. */
export function functionNamed(basic: QBasic, { name, subscripts }: Reference): Procedure | undefined {
  const { procedures } = basic.symbols.module.outline;
  const procedure =
    (name.startsWith('FN') && procedures.get(withSuffix(name, basic.symbols.context.letterTypes))) ||
    procedures.get(stemOf(name));
  if (!procedure || procedure.keyword === 'SUB' || find(basic, name, subscripts !== undefined)) return undefined;
  return suits(name, layoutByName(procedure.heading.name, procedure.letterTypes).suffix) ? procedure : undefined;
}

/** Whether an expression is a variable alone, and so has an address. */
export function isVariable(basic: QBasic, node: Expression): node is Reference {
  if (node.kind !== 'reference' || functionNamed(basic, node)) return false;
  return node.subscripts !== undefined || find(basic, node.name, false)?.kind !== 'constant';
}

function addressOf({ calls }: QBasic, { home, offset }: Variable): Js {
  if (home === 'static') return js`${offset}`;
  return home === 'frame'
    ? js`${pure.field(calls, 'frame')} + ${offset}`
    : pure`${calls.links}[(${pure.field(calls, 'frame')} + ${offset}) >> 2]`;
}

/** An argument may be a field of a record, and so lie anywhere. */
export function locateVariable(basic: QBasic, variable: Variable): Stored {
  return storedAt(basic.dataMemory, variable.layout, addressOf(basic, variable), variable.home === 'caller' ? 1 : WORD);
}

/** Code that gives the QbArray. */
export function arrayOf(basic: QBasic, { array, offset }: ArrayVariable): Js<QbArray> {
  return array ? pure`${array}` : objectAt(basic.dataMemory, js`${pure.field(basic.calls, 'frame')} + ${offset}`);
}

/** An array that is named without subscripts, as in ERASE. */
export function arrayNamed(basic: QBasic, node: Expression): ArrayVariable {
  const named = node.kind === 'reference' && find(basic, node.name, true);
  return named && named.kind === 'array' ? named : reject(UNDEFINED_ARRAY, node);
}

export function settleRank(variable: ArrayVariable, rank: number, at: { offset: number }): void {
  if ((variable.rank ??= rank) !== rank) reject(WRONG_DIMENSIONS, at);
}

function implyVariable(basic: QBasic, reference: Reference): Variable | ArrayVariable {
  const { scope, letterTypes, arrayBase } = basic.symbols.context;
  const { owner } = scope;
  const { name: written, subscripts } = reference;
  const { outline, announced } = basic.symbols.module;
  if (written.startsWith('FN') || announced.has(stemOf(written))) reject('undefinedFunction', reference);
  // After AS or CONST, a name takes no other suffix, for a variable or for an array.
  const namesake = scope.findDeclared(stemOf(written), subscripts !== undefined);
  const isTaken = outline.procedures.has(stemOf(written)) || (namesake && !suits(written, namesake.layout.suffix));
  if (isTaken) reject(DUPLICATE_DEFINITION, reference);
  const name = withSuffix(written, letterTypes);
  const layout = layoutByName(name, letterTypes);
  if (!subscripts) return owner.add(name, owner.newVariable(layout));
  const variable = owner.add(name, owner.newArray(layout, false));
  variable.impliedBounds = subscripts.map(() => ({ lower: arrayBase, upper: USUAL_UPPER }));
  variable.array?.dimension(variable.impliedBounds);
  return variable;
}

/** @param path Fields with dots between. With none, the whole is meant. */
function fieldOf(whole: DataLayout, path: string | undefined, at: Reference): RecordField {
  let part: RecordField = { layout: whole, offset: 0 };
  for (const name of path?.split('.') ?? []) {
    const { layout, offset } = part.layout.fields?.get(stemOf(name)) ?? reject(UNDEFINED_ELEMENT, at);
    if (!suits(name, layout.suffix)) reject('typeMismatch', at);
    part = { layout, offset: part.offset + offset };
  }
  return part;
}

/** The variable that a reference lies in, and the part of it, or of its element, that is meant. */
export function resolve(basic: QBasic, reference: Reference): [Variable | ArrayVariable, RecordField] {
  const { name, subscripts, field } = reference;
  // A dot is part of a name, unless a record stands before it.
  const dot = subscripts ? -1 : name.indexOf('.');
  const record = dot >= 0 ? find(basic, name.slice(0, dot), false) : undefined;
  if (record?.kind === 'variable' && record.layout.fields)
    return [record, fieldOf(record.layout, name.slice(dot + 1), reference)];

  const procedure = functionNamed(basic, reference);
  const isResult = procedure === basic.symbols.context.procedure && !subscripts;
  const named = procedure
    ? isResult && signatureOf(basic, procedure).result
    : (find(basic, name, subscripts !== undefined) ?? implyVariable(basic, reference));
  if (!named || named.kind === 'constant') reject(DUPLICATE_DEFINITION, reference);
  return [named, fieldOf(named.layout, field, reference)];
}

function elementAddress(compiler: Compiler<QBasic>, variable: ArrayVariable, reference: Reference): Js {
  const { subscripts = [] } = reference;
  settleRank(variable, subscripts.length, reference);
  const values = subscripts.map((each) => compiler.argument(integer, each));
  if (variable.array?.isDynamic === false && variable.array.bounds.length > 0)
    return variable.array.compileAddress(values);
  const array = arrayOf(compiler.basic, variable);
  if (values.length === 1) return pure.method(array, 'addressOfOne', values[0]);
  if (values.length === 2) return pure.method(array, 'addressOfTwo', values[0], values[1]);
  return pure.method(array, 'addressOf', ...values);
}

export function locate(compiler: Compiler<QBasic>, reference: Reference): Stored {
  const { basic } = compiler;
  const [variable, { layout, offset }] = resolve(basic, reference);
  compiler.spend(costOfReference(basic.traits.costs, reference, layout.type));
  const isField = layout !== variable.layout;
  if (variable.kind === 'variable') {
    if (!isField) return locateVariable(basic, variable);
    return storedAt(basic.dataMemory, layout, js`${addressOf(basic, variable)} + ${offset}`, 1);
  }
  const element = elementAddress(compiler, variable, reference);
  const address = compiler.temporary();
  const stored = storedAt(basic.dataMemory, layout, address, isField ? 1 : layout.bytes);
  return { ...stored, prepare: isField ? js`${address} = ${element} + ${offset}` : js`${address} = ${element}` };
}

/** As `compiler.target`, for a keyword that also takes a whole record. */
export function locateNow(compiler: Compiler<QBasic>, node: Target | Expression): Stored {
  if (node.kind !== 'reference') reject(VARIABLE_REQUIRED, node);
  const stored = locate(compiler, node);
  if (stored.prepare) compiler.perform(stored.prepare);
  return stored;
}
