import { BasicError, type CommonError, type ErrorText, outcomeOf } from '#base/errors.ts';
import type { Expression, Fault, Target } from '#grammar/ast.ts';
import type { Interpreter } from '../interpreter.ts';
import type { Statement } from '../program/language.ts';
import type { Place } from '../program/places.ts';
import { NO_EMITTER, type Emitter } from './emitter.ts';
import { commas, failing, js, lines, pure, type Js } from './js.ts';
import type { Parameter } from './parameters.ts';
import { NEVER, STRING, type Code, type Location, type ValueType } from './values.ts';

/** An error that a statement is sure to meet if it gets that far. */
export interface Problem {
  readonly reason: CommonError | ErrorText;
  readonly offset: number;
}

/** What a compiler has made of a statement. */
export interface Compiled {
  readonly code: Js;
  /** The clock cycles that the statement always takes. Its code does not charge them. */
  readonly price: number;
  /** How many JavaScript variables the code needs. */
  readonly temporaries: number;
  /** How many entry points it has after its start: one for each time that it can block. */
  readonly steps: number;
  readonly problems: readonly Problem[];
}

/**
 * Turns one statement into JavaScript. Keywords write their code through it.
 *
 * A statement that can block, such as `PRINT A + ASC(INPUT$(1))`, is compiled twice. The first pass finds what blocks.
 * The second keeps every value that is worked out before that in `runtime.held`, where it outlasts the wait.
 */
export class Compiler<Basic extends Interpreter = Interpreter> {
  private readonly code: Js[] = [];
  private readonly problems: Problem[] = [];
  /** The part of the cost that is known now. Keywords add the rest as they run. */
  private cost = 0;
  private temporaries = 0;
  private steps = 0;
  private parseFault: Fault | undefined = undefined;
  /** The expressions that can block. */
  private readonly blocking: Expression[] = [];
  /** Nothing in the expression that is being compiled can block, so its parts need not be held. */
  private isAtomic = false;

  constructor(
    readonly basic: Basic,
    readonly place: Place,
    readonly statement: Statement,
    private readonly emitter: Emitter,
    private readonly firstPass?: Compiler,
  ) {}

  /** Where parsing stopped, if it did. The error is raised after the keyword's own code. */
  get fault(): Fault | undefined {
    return this.parseFault;
  }

  /** The statement that follows this one in the text. */
  get following(): Place {
    return this.basic.places.after(this.place);
  }

  /** How many temporaries have been handed out so far. */
  get temporaryCount(): number {
    return this.temporaries;
  }

  /** Whether a value that is worked out now must outlast a wait. */
  get mustHold(): boolean {
    return this.canStillBlock && !this.isAtomic;
  }

  get result(): Compiled {
    const { temporaries, steps, problems } = this;
    return { code: lines(this.code), price: this.priceOf(this.cost), temporaries, steps, problems };
  }

  compileStatement(): void {
    const { basic, statement } = this;
    basic.semantics.beginStatement(this);
    if (statement.keyword === undefined) return;
    const keyword = basic.language.statements.get(statement.keyword);
    if (!keyword) return this.emitFault({ kind: 'fault', reason: 'syntax', offset: statement.lexemes[0].offset });
    const isImplied = statement.operands.length === statement.lexemes.length;
    const { node, fault } = basic.language.parse(statement, (isImplied && keyword.impliedRule) || keyword.rule);
    this.parseFault = fault;
    this.spend(keyword.cost ?? 0);
    const failsFirst = fault && (keyword.checksEndFirst || fault.reason === 'outOfMemory');
    if (!failsFirst) keyword.compile(this, node);
    if (fault) this.emitFault(fault);
  }

  /** Compiles the rest as if parsing had stopped at a fault that the grammar does not know of. */
  assumeFault(fault: Fault): void {
    this.parseFault = fault;
  }

  emit(statement: Js): void {
    this.code.push(statement);
  }

  /** Emits an expression as a statement. */
  perform(expression: Js): void {
    this.emit(js`${expression};`);
  }

  spend(cost: number): void {
    this.cost += cost;
  }

  /** A JavaScript statement that takes so many whole cycles of machine time. */
  charge(cycles: number | Js): Js {
    return this.emitter.charge(cycles);
  }

  /** For code that runs only sometimes: what `build` spends is charged when it does. */
  sometimes(build: () => Js): Js {
    const always = this.cost;
    const statement = build();
    const price = this.priceOf(this.cost - always);
    this.cost = always;
    return js`{ ${this.charge(price)} ${statement} }`;
  }

  /**
   * Compiles a part of the statement that only a jump to its next step reaches, such as the test of a CASE. It pays
   * there for the statement so far and for itself, and nothing when the statement is reached from above.
   */
  compileInside(build: () => void, beforeCost?: Js): void {
    const { cost, code } = this;
    this.resumeAt(this.newStep());
    if (beforeCost) this.emit(beforeCost);
    const start = code.length;
    build();
    code.splice(start, 0, this.charge(this.priceOf(this.cost)));
    this.cost = cost;
  }

  /** A JavaScript variable that lasts as long as the statement. */
  temporary<Value>(): Js<Value> {
    const index = this.temporaries++;
    return this.canStillBlock ? pure`${this.basic.runtime.held}[${index}]` : js`t${index}`;
  }

  /** Works a value out now, for use later in the statement. */
  keep<Value>(value: Js<Value>): Js<Value> {
    const temporary = this.temporary<Value>();
    this.emit(js`${temporary} = ${value};`);
    return temporary;
  }

  /**
   * An operation on fractions. V8 inlines only 920 bytes of calls in a function, and then allocates every number that
   * it passes. So hot code has the usual case written out, by `write`, which may name each operand many times.
   */
  openCode(operands: readonly Js[], call: (...values: Js[]) => Js, write: (...names: Js[]) => Js): Js {
    if (this.canStillBlock || !this.emitter.mayOpenCode?.()) return call(...operands);
    const names = operands.map(() => this.temporary());
    return js`(${commas(names.map((name, at) => js`${name} = ${operands[at]}`))}, ${write(...names)})`;
  }

  /** Tells `check` of an error that the code will raise by itself. */
  noteProblem(reason: CommonError | ErrorText, { offset }: { offset: number }): void {
    this.problems.push({ reason, offset });
  }

  /** Code that throws when it is reached, and not before. */
  raise(reason: CommonError | ErrorText, at: { offset: number } = this.statement): Code {
    this.noteProblem(reason, at);
    return { js: failing(reason), type: NEVER };
  }

  /** Works out some values, for the errors that they may meet, and then fails. */
  raiseAfter(values: readonly Code[], reason: CommonError | ErrorText, at?: { offset: number }): Code {
    return sequence(values, this.raise(reason, at));
  }

  /** Works a value out now. An error on the way, as in `1E99`, is kept for when it is reached. */
  constant(at: { offset: number }, compute: () => Code): Code {
    const outcome = outcomeOf(compute);
    return outcome instanceof BasicError ? this.raise(outcome.reason, at) : outcome;
  }

  emitError(reason: CommonError | ErrorText, at?: { offset: number }): void {
    this.perform(this.raise(reason, at).js);
  }

  emitFault(fault: Fault): void {
    this.perform(this.value(fault).js);
  }

  /** An expression's type. It emits nothing, and charges no time. */
  typeOf(node: Expression): ValueType {
    return new Compiler(this.basic, this.place, this.statement, NO_EMITTER).valueNow(node).type;
  }

  value(node: Expression): Code {
    const code = this.valueNow(node);
    return this.mustHold && !code.isReadLate ? { ...code, js: this.keep(code.js) } : code;
  }

  /** A value that is used before anything else can block, and so need not be held. */
  valueNow(node: Expression): Code {
    const { steps, isAtomic } = this;
    this.isAtomic = !this.firstPass?.blocking.includes(node);
    const code = this.basic.semantics.around?.(this, node, () => this.evaluate(node)) ?? this.evaluate(node);
    this.isAtomic = isAtomic;
    if (this.steps > steps) this.blocking.push(node);
    return code;
  }

  valueAs(node: Expression, type: ValueType): Js {
    return this.convert(this.value(node), type, node);
  }

  convert(code: Code, type: ValueType, at?: { offset: number }): Js {
    if (code.type === type || code.type === NEVER) return code.js;
    if (code.type === STRING || type === STRING) return this.raiseAfter([code], 'typeMismatch', at).js;
    return this.basic.semantics.convert(this, code, type);
  }

  condition(node: Expression): Js {
    const code = this.value(node);
    return code.type === NEVER ? code.js : this.basic.semantics.isTrue(this, code);
  }

  argument<Value>(parameter: Parameter<Value>, node: Expression): Js<Value> {
    const value = parameter.compile(this, node) as Js<Value>;
    return this.mustHold ? this.keep(value) : value;
  }

  /** Finds what a statement is about to assign to. */
  target(node: Target): Location {
    if (node.kind === 'fault') {
      this.emitFault(node);
      return { type: NEVER, read: js`undefined`, write: (value) => value };
    }
    const location = this.basic.semantics.locate(this, node);
    if (location.prepare) this.perform(location.prepare);
    if (location.create) this.perform(location.create);
    return location;
  }

  assign(location: Location, value: Code): void {
    if (location.type !== NEVER) this.perform(location.write(this.convert(value, location.type)));
  }

  /** A JavaScript statement that goes to a place: one known now, or one that the code works out. */
  jump(place: Place | Js): Js {
    return this.emitter.jump(place);
  }

  /** A place inside this statement, which `resumeAt` puts into the code. */
  newStep(): Place {
    return this.basic.places.inside(this.place, ++this.steps);
  }

  /** Must not be called inside a JavaScript block. */
  resumeAt(step: Place): void {
    if (this.firstPass) this.emit(this.emitter.resumeAt(step));
  }

  /** Starts a task, blocks until it is done, and gives its result. */
  waitFor(task: Js): Js {
    const slot = this.temporaries;
    const result = this.keep(task);
    this.resumeAt(this.newStep());
    this.emit(js`if (!${js.method(this.basic.runtime, 'advance', slot)}) return;`);
    return result;
  }

  private get canStillBlock(): boolean {
    return this.steps < (this.firstPass?.steps ?? 0);
  }

  private priceOf(cost: number): number {
    return this.basic.semantics.priceOf?.(cost) ?? Math.round(cost);
  }

  private evaluate(node: Expression): Code {
    const { semantics, language } = this.basic;
    switch (node.kind) {
      case 'number':
      case 'string':
        return semantics.literal(this, node);
      case 'reference': {
        const result = semantics.resultOf?.(this, node);
        if (result) return result;
        const { type, prepare, read } = semantics.locate(this, node);
        return { js: prepare ? js`(${prepare}, ${read})` : read, type };
      }
      case 'call': {
        const keyword = language.functions.get(node.keyword);
        this.spend(keyword?.cost ?? 0);
        return keyword?.compile(this, node.args) ?? this.raise('syntax', node);
      }
      case 'group':
        return this.value(node.inner);
      case 'unary': {
        const operand = this.value(node.operand);
        return operand.type === NEVER ? operand : semantics.unary(this, node.operator, operand);
      }
      case 'binary': {
        const left = this.value(node.left);
        const right = this.value(node.right);
        if (left.type === NEVER) return left;
        if (right.type !== NEVER) return semantics.binary(this, node.operator, left, right);
        return sequence([semantics.leftOperand?.(this, node.operator, left) ?? left], right);
      }
      case 'omitted':
        return this.raise(node.endsStatement ? 'missingOperand' : 'syntax', node);
      case 'fileNumber':
        return this.raise('syntax', node);
      case 'fault':
        return this.raiseAfter(node.before ? [this.value(node.before)] : [], node.reason, node);
    }
  }
}

function sequence(first: readonly Code[], last: Code): Code {
  return { js: js`(${commas([...first, last].map((code) => code.js))})`, type: last.type };
}
