/** A keyword has one home: its entry gives its syntax, cost, help and behaviour. */
import type { Expression } from '#grammar/ast.ts';
import { argumentList } from '#grammar/expressions.ts';
import type { Rule } from '#grammar/syntax.ts';
import type { Interpreter } from '../interpreter.ts';
import type { PlainTask, Task } from '../runtime/task.ts';
import type { Compiler } from './compiler.ts';
import { commas, js, pure, type Js } from './js.ts';
import { compileArguments, text, type Arguments, type Parameters } from './parameters.ts';
import type { Code, ValueType } from './values.ts';

interface Description {
  /** One word, or two as in LINE INPUT. */
  readonly name: string;
  /** How it is written, as a manual would show it: `PLOT x, y, value`. */
  readonly syntax: string;
  /** One sentence. */
  readonly help: string;
  /** A short program that shows it at work, and ends without an error. */
  readonly example: string;
  /** Clock cycles, apart from its arguments and what it adds as it runs. */
  readonly cost?: number;
}

export interface KeywordEntry extends Description {
  readonly kind: 'statement' | 'function';
}

interface StatementTraits {
  /** The original made sure that nothing follows before it acted, as for NEW and END. */
  readonly checksEndFirst?: boolean;
}

interface FunctionTraits {
  readonly gives: ValueType;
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

/** `run` acts at once; `wait` can block; `compute` is pure: it needs only its arguments. */
type Behaviour<Basic, Takes extends Parameters, Result> = { readonly takes: Takes } & (
  | { readonly compute: (...args: Arguments<Takes>) => Result }
  | { readonly run: (basic: Basic, ...args: Arguments<Takes>) => Result }
  | { readonly wait: (basic: Basic, ...args: Arguments<Takes>) => Task<Result> | PlainTask<Result> }
);

function invoke<Basic extends Interpreter, Takes extends Parameters>(
  compiler: Compiler<Basic>,
  behaviour: Behaviour<Basic, Takes, unknown>,
  args: readonly Js[],
): Js {
  if ('compute' in behaviour) return pure`${behaviour.compute}(${commas(args)})`;
  const all = commas([js`${compiler.basic}`, ...args]);
  return 'run' in behaviour ? js`${behaviour.run}(${all})` : compiler.waitFor(js`${behaviour.wait}(${all})`);
}

/** The originals looked for the bracket after a lone argument, or LEFT$'s comma, before they looked at its type. */
function faultAfterFirst(takes: Parameters, args: readonly Expression[]): Expression | undefined {
  const second = args.at(1);
  if (takes.length === 1) return second;
  if (takes[0] !== text || takes[1]?.isOptional) return undefined;
  return second ? (second.kind === 'fault' && !second.before ? second : undefined) : args.at(0);
}

/** Makes the keywords of one kind of interpreter. */
export class Definer<Basic extends Interpreter> {
  /** A statement whose arguments have commas between them. */
  statement<const Takes extends Parameters>(
    entry: Description & StatementTraits & Behaviour<Basic, Takes, void>,
  ): Keyword<Basic> {
    return this.irregularStatement({
      ...entry,
      rule: argumentList,
      compile(compiler, args) {
        const { values, surplus } = compileArguments(compiler, entry.takes, args);
        const early = surplus && entry.checksEndFirst ? [compiler.raise('syntax', surplus).js] : [];
        compiler.perform(invoke(compiler, entry, [...values, ...early]));
        // The original only noticed an argument too many when it looked for the next statement.
        if (surplus) compiler.emitError('syntax', surplus);
      },
    });
  }

  function<const Takes extends Parameters>(
    entry: Description & FunctionTraits & Behaviour<Basic, Takes, unknown>,
  ): Keyword<Basic> {
    return this.irregularFunction({
      ...entry,
      isBare: entry.takes.length === 0,
      compile(compiler, args) {
        const misplaced = !entry.checksArgumentFirst && faultAfterFirst(entry.takes, args);
        if (misplaced) return compiler.raiseAfter([compiler.value(args[0])], 'syntax', misplaced);
        const { values, surplus } = compileArguments(compiler, entry.takes, args);
        if (surplus) values.push(compiler.raise('syntax', surplus).js);
        return { js: invoke(compiler, entry, values), type: entry.gives };
      },
    });
  }

  /** A statement with a grammar rule of its own, or one that writes its own code. */
  irregularStatement<Node>(entry: Omit<StatementKeyword<Basic, Node>, 'kind'>): Keyword<Basic> {
    return { ...entry, kind: 'statement' };
  }

  /** A function that writes its own code, as one must whose type follows its argument's. */
  irregularFunction(entry: Omit<FunctionKeyword<Basic>, 'kind'>): Keyword<Basic> {
    return { ...entry, kind: 'function' };
  }
}

/** Keywords that dialects share, at one dialect's costs. */
export function priced<Basic extends Interpreter>(
  keywords: readonly Keyword<Basic>[],
  costs: Readonly<Partial<Record<string, number>>>,
): Keyword<Basic>[] {
  return keywords.map((keyword) => ({ ...keyword, cost: costs[keyword.name] ?? keyword.cost }));
}
