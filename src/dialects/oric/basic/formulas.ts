/** Reads a formula, a variable or a whole statement at the text pointer, for machine code that asks the ROM to. */
import { fail } from '#base/errors.ts';
import { opaque } from '#base/snapshot.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { commas, js, type Js } from '#engine/compile/js.ts';
import { NEVER, STRING, type ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Part } from '#engine/runtime/part.ts';
import { compileFunction } from '#engine/tiers/baseline.ts';
import type { Reference } from '#grammar/ast.ts';
import { assignment } from '#grammar/common.ts';
import { expression, target } from '#grammar/expressions.ts';
import type { Rule } from '#grammar/syntax.ts';
import { restOfLine } from '../firmware/routines/text.ts';
import type { OricBasic } from './basic.ts';
import { TEXT_POINTER } from './pointers.ts';
import { valueBytes } from './storage.ts';
import { RUNNING, subscript, typedName } from './types.ts';

const MOST_KEPT = 1000;

interface Compiled {
  readonly run: () => unknown;
  /** How much of the text it stands for. */
  readonly length: number;
}

export interface VariableFound {
  readonly address: number;
  readonly type: ValueType;
}

function addressOf({ storage, variables }: OricBasic, written: string, subscripts: number[]): VariableFound {
  const name = typedName(written);
  const { type } = name;
  if (subscripts.length === 0) return { address: storage.addressOfVariable(variables.scalar(name)), type };
  const array = variables.array(name);

  return { address: storage.addressOfElements(array) + array.indexOf(...subscripts) * valueBytes(type), type };
}

function compileAddress(compiler: Compiler<OricBasic>, node: Reference): Js {
  compiler.target(node);
  const subscripts = (node.subscripts ?? []).map((each) => compiler.argument(subscript, each));
  return js`return ${addressOf}(${compiler.basic}, ${node.name}, [${commas(subscripts)}]);`;
}

export class Formulas implements Part {
  /** By what was asked for, and the text. */
  private readonly compiled = opaque(new Map<string, Compiled>());

  constructor(private readonly whole: () => OricBasic) {}

  invalidateCode(): void {
    this.compiled.clear();
  }

  paceChanged(): void {
    this.invalidateCode();
  }

  clear(): void {
    this.invalidateCode();
  }

  evaluate(): number | Bytes {
    return this.read('formula', expression, (compiler, node) => {
      const value = compiler.value(node);
      return js`return ${value.type === STRING || value.type === NEVER ? value.js : compiler.convert(value, RUNNING)};`;
    }) as number | Bytes;
  }

  /** Makes the variable if it is new. */
  locate(): VariableFound {
    return this.read('variable', target, (compiler, node) =>
      node.kind === 'fault' ? js`${compiler.value(node).js};` : compileAddress(compiler, node),
    ) as VariableFound;
  }

  /** Carries out a statement whose keyword has been read. It must be one that neither jumps nor waits. */
  obey(name: string): void {
    if (name === 'LET') return this.assign();
    const keyword = this.whole().language.statements.get(name) ?? fail('syntax');
    this.read(name, keyword.rule, (compiler, node) => {
      compiler.spend(keyword.cost ?? 0);
      keyword.compile(compiler, node);
      return js``;
    });
  }

  /** A string is always copied, since the text that it came from need not be the program's. */
  private assign(): void {
    this.read('LET', assignment, (compiler, node) => {
      compiler.assign(compiler.target(node.target), compiler.value(node.value));
      return js``;
    });
  }

  private read<Node>(
    kind: string,
    rule: Rule<Node>,
    build: (compiler: Compiler<OricBasic>, node: Node) => Js,
  ): unknown {
    const basic = this.whole();
    const { machine, machineCode, language, runtime } = basic;
    machineCode.settle();
    const [pointer, text] = [machine.wordAt(TEXT_POINTER), restOfLine(machine)];
    const key = `${kind} ${text}`;
    let compiled = this.compiled.get(key);
    if (!compiled) {
      const statement = language.read(text, 0);
      const { node, fault } = language.parse({ ...statement, operands: statement.lexemes }, rule);
      const run = compileFunction<OricBasic, () => unknown>(basic, runtime.place, js``, (each) => build(each, node));
      if (this.compiled.size >= MOST_KEPT) this.compiled.clear();
      this.compiled.set(key, (compiled = { run, length: fault?.offset ?? statement.end }));
    }
    const result = compiled.run();
    machine.setWord(TEXT_POINTER, pointer + compiled.length);
    machineCode.settle();
    return result;
  }
}
