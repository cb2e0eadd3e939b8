/** A keyword has one home: its entry gives its syntax, cost, help and behaviour. */
import type { Expression } from '#grammar/ast.ts';
import { argumentList } from '#grammar/expressions.ts';
import type { Rule } from '#grammar/syntax.ts';
import type { Interpreter } from '../interpreter.ts';
import type { PlainTask, Task } from '../runtime/task.ts';
import type { Compiler } from './compiler.ts';
import { commas, js, pure, type Js } from './js.ts';
import {
  compileArguments,
  compileList,
  Operand,
  text,
  type Arguments,
  type LastComma,
  type Parameters,
} from './parameters.ts';
import { NEVER, type Code, type ValueType } from './values.ts';

export interface Description {
  /** One word, or two as in LINE INPUT. */
  readonly name: string;
  /** How it is written, as a manual would show it: `PLOT x, y, value`. Absent, it is just the name. */
  readonly syntax?: string;
  /** One sentence. */
  readonly help: string;
  /** A short program that shows it at work, and ends without an error. */
  readonly example: string;
  /** Clock cycles, apart from its arguments and what it adds as it runs. */
  readonly cost?: number;
}

export interface KeywordEntry extends Description {
  readonly kind: 'statement' | 'function';
  readonly syntax: string;
}

interface StatementTraits {
  /** The original made sure that nothing follows before it acted, as for NEW and END. */
  readonly checksEndFirst?: boolean;
}

interface FunctionTraits<Basic> {
  readonly gives: ValueType | ((basic: Basic) => ValueType);
  /** It read its own brackets, and so met a bad argument before a missing bracket. */
  readonly checksArgumentFirst?: boolean;
}

export interface StatementKeyword<Basic extends Interpreter, Node = unknown> extends KeywordEntry, StatementTraits {
  readonly kind: 'statement';
  readonly rule: Rule<Node>;
  /** For a statement that is written differently when its keyword is left out. */
  readonly impliedRule?: Rule<Node>;
  compile(compiler: Compiler<Basic>, node: Node): void;
}

export interface FunctionKeyword<Basic extends Interpreter> extends KeywordEntry {
  readonly kind: 'function';
  /** It never takes brackets. */
  readonly isBare?: boolean;
  compile(compiler: Compiler<Basic>, args: readonly Expression[]): Code;
}

export type Keyword<Basic extends Interpreter> = StatementKeyword<Basic> | FunctionKeyword<Basic>;

/** In a language's list, this changes the keywords before it. So a dialect has its own way with one that it shares. */
export type Amendment<Basic extends Interpreter> = (keyword: Keyword<Basic>) => Keyword<Basic>;

export type Keywords<Basic extends Interpreter> = readonly (Keyword<Basic> | Amendment<Basic>)[];

/** A `compile` that may hand over to the shared one, with the same node or a changed one. */
export type Wrapper<Basic extends Interpreter, Node, Result = void> = (
  compiler: Compiler<Basic>,
  node: Node,
  compileShared: (changed?: Node) => Result,
) => Result;

type Changes = Partial<Pick<StatementKeyword<Interpreter>, 'help' | 'rule' | 'checksEndFirst'>>;

/** A keyword has one of `compute`, `run` and `wait`. A statement that has none only works out its arguments. */
interface Behaviour<Basic, Args extends readonly unknown[], Result> {
  /** Needs nothing but its arguments. */
  readonly compute?: (...args: Args) => Result;
  /** Acts at once. */
  readonly run?: (basic: Basic, ...args: Args) => Result;
  /** Can block. */
  readonly wait?: (basic: Basic, ...args: Args) => Task<Result> | PlainTask<Result>;
  /** The tag from `js.ts` that says what `run` may do. It is `js` unless a weaker one is true. */
  readonly effect?: typeof js;
}

interface Guarded<Basic> {
  /** May raise an error before any argument is worked out. */
  readonly guard?: (basic: Basic) => void;
}

interface ListTraits<Takes> extends StatementTraits {
  readonly takes?: Takes;
  /** Set if the original read its whole list before it acted, so that an argument too many stopped it too. */
  readonly lastComma?: LastComma;
}

interface RuleTraits<Node, Items> extends StatementTraits {
  readonly rule: Rule<Node>;
  /** The behaviour's arguments: an `operand` for each expression, and anything else as it is. */
  readonly takes?: (node: Node) => Items;
  /** It worked out its arguments, and then made sure that nothing follows before it acted. */
  readonly checksEndBeforeActing?: boolean;
}

type ValuesOf<Items extends readonly unknown[]> = {
  -readonly [Index in keyof Items]: Items[Index] extends Operand<infer Value> ? Value : Items[Index];
};

function invoke<Basic extends Interpreter, Args extends readonly unknown[]>(
  compiler: Compiler<Basic>,
  { compute, run, wait, effect = js }: Behaviour<Basic, Args, unknown>,
  args: readonly Js[],
): Js {
  const all = commas([pure`${compiler.basic}`, ...args]);
  if (wait) return compiler.waitFor(js`${wait}(${all})`);
  if (run) return effect`${run}(${all})`;
  return compute ? pure`${compute}(${commas(args)})` : commas(args);
}

function compileOperand(compiler: Compiler, item: unknown): Js {
  if (!(item instanceof Operand)) return pure`${item}`;
  return item.node ? compiler.argument(item.parameter, item.node) : js`undefined`;
}

/** The originals looked for the bracket after a lone argument, or LEFT$'s comma, before they looked at its type. */
function faultAfterFirst(takes: Parameters, args: readonly Expression[]): Expression | undefined {
  const second = args.at(1);
  if (takes.length === 1) return second;
  if (takes[0] !== text || takes[1]?.isOptional) return undefined;
  return second ? (second.kind === 'fault' && !second.before ? second : undefined) : args.at(0);
}

/** Makes the keywords of one kind of interpreter. A regular keyword is declared, and writes no code of its own. */
export class Definer<Basic extends Interpreter> {
  /** A statement whose arguments have commas between them. */
  statement<const Takes extends Parameters = []>(
    entry: Description & Guarded<Basic> & ListTraits<Takes> & Behaviour<Basic, Arguments<Takes>, void>,
  ): Keyword<Basic> {
    const { takes = [], guard, lastComma } = entry;
    return this.irregularStatement({
      ...entry,
      rule: argumentList,
      compile(compiler, args) {
        if (guard) compiler.perform(js`${guard}(${compiler.basic})`);
        if (lastComma) return compiler.perform(invoke(compiler, entry, compileList(compiler, takes, args, lastComma)));
        const { values, surplus } = compileArguments(compiler, takes, args);
        const early = surplus && entry.checksEndFirst ? [compiler.raise('syntax', surplus).js] : [];
        compiler.perform(invoke(compiler, entry, [...values, ...early]));
        // The original only noticed an argument too many when it looked for the next statement.
        if (surplus) compiler.emitError('syntax', surplus);
      },
    });
  }

  /** A statement with a grammar rule of its own, as in `NAME old$ AS new$`. */
  statementWithRule<Node, const Items extends readonly unknown[] = []>(
    entry: Description & Guarded<Basic> & RuleTraits<Node, Items> & Behaviour<Basic, ValuesOf<Items>, void>,
  ): Keyword<Basic> {
    return this.irregularStatement<Node>({
      ...entry,
      compile(compiler, node) {
        if (entry.guard) compiler.perform(js`${entry.guard}(${compiler.basic})`);
        const values = entry.takes?.(node).map((item) => compileOperand(compiler, item)) ?? [];
        if (compiler.fault && entry.checksEndBeforeActing) values.push(compiler.value(compiler.fault).js);
        if (entry.takes ?? entry.run ?? entry.wait) compiler.perform(invoke(compiler, entry, values));
      },
    });
  }

  function<const Takes extends Parameters = []>(
    entry: Description & FunctionTraits<Basic> & { takes?: Takes } & Behaviour<Basic, Arguments<Takes>, unknown>,
  ): FunctionKeyword<Basic> {
    const { takes = [], gives } = entry;
    return this.irregularFunction({
      ...entry,
      isBare: takes.length === 0,
      compile(compiler, args) {
        const misplaced = !entry.checksArgumentFirst && faultAfterFirst(takes, args);
        if (misplaced) return compiler.raiseAfter([compiler.value(args[0])], 'syntax', misplaced);
        const { values, surplus } = compileArguments(compiler, takes, args);
        if (surplus) values.push(compiler.raise('syntax', surplus).js);
        return {
          js: invoke(compiler, entry, values),
          type: typeof gives === 'function' ? gives(compiler.basic) : gives,
        };
      },
    });
  }

  /** A function of one argument that depends on the argument's type, as ABS does. `apply` never gets one of type NEVER. */
  overloaded(
    entry: Description & { apply(compiler: Compiler<Basic>, value: Code, at: Expression): Code },
  ): Keyword<Basic> {
    return this.irregularFunction({
      syntax: `${entry.name}(x)`,
      ...entry,
      compile(compiler, args) {
        if (args.length === 0) return compiler.raise('syntax');
        const value = compiler.value(args[0]);
        if (args.length > 1) return compiler.raiseAfter([value], 'syntax', args[1]);
        return value.type === NEVER ? value : entry.apply(compiler, value, args[0]);
      },
    });
  }

  /** A statement that writes its own code, as one must that jumps or assigns. */
  irregularStatement<Node>(
    entry: Description & Omit<StatementKeyword<Basic, Node>, keyof KeywordEntry>,
  ): Keyword<Basic> {
    return { syntax: entry.name, ...entry, kind: 'statement' };
  }

  /** A function that reads its own arguments, as one must that takes a variable rather than its value. */
  irregularFunction(entry: Description & Omit<FunctionKeyword<Basic>, keyof KeywordEntry>): FunctionKeyword<Basic> {
    return { syntax: entry.name, ...entry, kind: 'function' };
  }

  amendedStatement<Node>(name: string, wrapper: Wrapper<Basic, Node>, changes?: Changes): Amendment<Basic> {
    return (shared) => {
      if (shared.name !== name || shared.kind !== 'statement') return shared;
      return wrapped({ ...shared, ...changes } as StatementKeyword<Basic, Node>, wrapper);
    };
  }

  amendedFunction(name: string, wrapper: Wrapper<Basic, readonly Expression[], Code>): Amendment<Basic> {
    return (shared) => (shared.name === name && shared.kind === 'function' ? wrapped(shared, wrapper) : shared);
  }
}

function wrapped<Basic extends Interpreter, Node, Result, Entry>(
  shared: Entry & { compile(compiler: Compiler<Basic>, node: Node): Result },
  wrapper: Wrapper<Basic, Node, Result>,
): Entry {
  const compile = (compiler: Compiler<Basic>, node: Node): Result =>
    wrapper(compiler, node, (changed = node) => shared.compile(compiler, changed));
  return { ...shared, compile };
}

/** Gives keywords that dialects share one dialect's costs. */
export function priced<Basic extends Interpreter>(costs: Readonly<Partial<Record<string, number>>>): Amendment<Basic> {
  return (keyword) => (keyword.name in costs ? { ...keyword, cost: costs[keyword.name] } : keyword);
}
