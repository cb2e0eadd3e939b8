/** The routines of QuickBASIC's own library that lead into 8086 code: ABSOLUTE, INTERRUPT and their kin. */
import { fail } from '#base/errors.ts';
import { DATA_SEGMENT } from '#dialects/pc/basic/segment.ts';
import { integer, unsigned } from '#dialects/pc/basic/types.ts';
import type { Call } from '#dialects/pc/machine-code/machine-code.ts';
import type { Named } from '#dialects/pc/machine-code/service.ts';
import { GENERAL, WITH_SEGMENTS } from '#dialects/pc/quickbasic/qb-bi.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { commas, js, type Js } from '#engine/compile/js.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Expression } from '#grammar/ast.ts';
import type { Invocation } from '#grammar/qbasic-declarations.ts';
import { isWord } from '#grammar/tokens.ts';
import type { QBasic } from '../basic.ts';
import { layoutFor, VARIABLE_STRING, type Stored } from '../data/layouts.ts';
import { DATA_START, PARAGRAPH } from '../data/memory.ts';
import { ARGUMENT_COUNT, PARAMETER_MISMATCH, reject } from '../errors.ts';
import { copyOf } from './calls.ts';
import { arrayNamed, arrayOf, isVariable, isWholeArray, locateNow } from './references.ts';

/** How an argument goes on the stack: its bytes, its descriptor's offset, its offset, or its segment and offset. */
interface Passing {
  readonly kind: 'value' | 'string' | 'near' | 'far';
  readonly bytes: number;
}

type Register = Exclude<keyof Named, 'cf' | 'zf'>;

const [CALL_COST, ARGUMENT_COST] = [600, 150];
/** The words of the record, or for the old routines the array, that each takes. */
const INTERRUPT_ROUTINES: Readonly<Partial<Record<string, readonly Register[]>>> = {
  INTERRUPT: GENERAL,
  INTERRUPTX: WITH_SEGMENTS,
  INT86OLD: GENERAL,
  INT86XOLD: WITH_SEGMENTS,
};
/** In DS or ES, this stands for BASIC's own segment. */
const OWN_SEGMENT = 0xffff;

export const isMachineRoutine = (name: string): boolean => name === 'ABSOLUTE' || name in INTERRUPT_ROUTINES;

function callAbsolute(basic: QBasic, passings: readonly Passing[], offset: number, ...addresses: number[]): Call<void> {
  const { machineCode, segment, nearData, dataMemory } = basic;
  /** What is out of reach is copied in and back again, as the original did for an element of a far array. */
  const copied: [from: number, to: number, length: number][] = [];
  const pushed = passings.flatMap(({ kind, bytes }, index): number | number[] => {
    const address = addresses[index];
    if (kind === 'string') return nearData.offsetOfDescriptor(address);
    if (kind === 'far') return [Math.floor(address / PARAGRAPH), address % PARAGRAPH];
    if (kind === 'value')
      return Array.from({ length: bytes / 2 }, (_, at) =>
        dataMemory.view.getUint16(address + bytes - 2 * at - 2, true),
      );
    const near = nearData.offsetOf(address, bytes);
    if (near !== undefined) return near;
    const copy = nearData.offsetOfText(dataMemory.readText(address, bytes));
    copied.push([DATA_START + copy, address, bytes]);
    return copy;
  });
  nearData.beginCall();
  return machineCode.call({ target: { segment: segment.number, offset }, pushed }, () => {
    for (const [from, to, length] of copied) dataMemory.copy(to, from, length);
    nearData.endCall();
  });
}

function callInterrupt(basic: QBasic, names: readonly Register[], type: number, from: number, to: number): Call<void> {
  const { machineCode, nearData } = basic;
  const { view } = basic.dataMemory;
  if (type < 0 || type > 0xff) fail('illegalQuantity');
  const registers: Partial<Named> = {};
  for (const [index, name] of names.entries()) {
    const word = view.getUint16(from + 2 * index, true);
    if (name !== 'flags')
      registers[name] = (name === 'ds' || name === 'es') && word === OWN_SEGMENT ? DATA_SEGMENT : word;
  }
  nearData.beginCall();
  return machineCode.call({ target: type, registers }, (results) => {
    names.forEach((name, index) => view.setUint16(to + 2 * index, results[name], true));
    nearData.endCall();
  });
}

/** The address of an array's first element. */
const startOf = ({ basic }: Compiler<QBasic>, node: Expression): Js =>
  js.field(arrayOf(basic, arrayNamed(basic, node)), 'start');

/** A variable goes as itself, and any other value as a copy. A string of fixed length is copied both ways. */
function compileArgument(
  compiler: Compiler<QBasic>,
  node: Expression,
  modifier?: string,
): [Passing, Js, copyBack?: Js] {
  if (node.kind === 'reference' && isWholeArray(node)) return [{ kind: 'far', bytes: 0 }, startOf(compiler, node)];
  const variable = modifier !== 'BYVAL' && isVariable(compiler.basic, node) ? locateNow(compiler, node) : undefined;
  const isFixed = variable?.type === STRING && variable.layout !== VARIABLE_STRING && modifier !== 'SEG';
  let stored: Stored;
  if (variable && !isFixed) stored = variable;
  else {
    const value = variable ? { js: variable.read, type: STRING } : compiler.valueNow(node);
    stored = copyOf(compiler, node, layoutFor(value.type), value);
  }
  const { layout, address, read } = stored;
  const kind = layout === VARIABLE_STRING ? 'string' : modifier === 'BYVAL' ? 'value' : modifier ? 'far' : 'near';
  return [{ kind, bytes: layout.bytes }, address, isFixed ? variable.write(read) : undefined];
}

/** The last argument is the routine's offset, in the segment that DEF SEG chose. */
function compileAbsolute(compiler: Compiler<QBasic>, node: Invocation): void {
  const { args } = node;
  const modifiers = compiler.statement.operands.filter((each) => isWord(each, 'BYVAL', 'SEG'));
  const modifierOf = (index: number): string | undefined =>
    modifiers.find(({ offset }) => args.findIndex((each) => each.offset > offset) === index)?.text;
  const passed = args.slice(0, -1).map((each, index) => compileArgument(compiler, each, modifierOf(index)));
  const offset = compiler.argument(unsigned, args.at(-1) ?? reject(ARGUMENT_COUNT, node));
  const [passings, addresses] = [passed.map(([passing]) => passing), passed.map(([, address]) => address)];
  compiler.waitFor(js`${callAbsolute}(${commas([js`${compiler.basic}`, js`${passings}`, offset, ...addresses])})`);
  for (const [, , copyBack] of passed) if (copyBack) compiler.perform(copyBack);
}

function compileInterrupt(compiler: Compiler<QBasic>, node: Invocation, names: readonly Register[]): void {
  if (node.args.length !== 3) reject(ARGUMENT_COUNT, node);
  const type = compiler.keep(compiler.argument(integer, node.args[0]));
  const [from, to] = node.args.slice(1).map((each) => {
    if (each.kind !== 'reference') reject(PARAMETER_MISMATCH, each);
    return isWholeArray(each) ? startOf(compiler, each) : locateNow(compiler, each).address;
  });
  compiler.waitFor(js`${callInterrupt}(${compiler.basic}, ${names}, ${type}, ${from}, ${to})`);
}

export function compileMachineCall(compiler: Compiler<QBasic>, node: Invocation): void {
  const names = INTERRUPT_ROUTINES[node.name];
  compiler.spend(CALL_COST + ARGUMENT_COST * node.args.length);
  if (names) compileInterrupt(compiler, node, names);
  else compileAbsolute(compiler, node);
}
