import type { Expression, Fault, Target } from '../../grammar/ast.ts';
import { BasicError, fail, type CommonError, type ErrorText } from './errors.ts';
import type { Interpreter } from './interpreter.ts';
import { commas, js, type Js } from './js.ts';
import type { Statement } from './language.ts';
import type { Parameter } from './parameters.ts';
import type { Place } from './places.ts';
import { NEVER, STRING, type Code, type Location, type ValueType } from './values.ts';

/** The region that a statement is compiled into. */
export interface Surroundings {
  jump(place: Place | Js): Js;
  /** Makes a way into the middle of a statement. */
  resumeAt(step: Place): Js;
  charge(cycles: number | Js): Js;
}

/** An error that a statement is sure to meet if it gets that far. */
export interface Problem {
  readonly reason: CommonError | ErrorText;
  readonly offset: number;
}

/** Turns one statement into JavaScript. Keywords write their code through it. */
export class Compiler<Basic extends Interpreter = Interpreter> {
  readonly code: Js[] = [];
  readonly problems: Problem[] = [];
  /** Clock cycles that are known now. Keywords add the rest as they run. */
  cost = 0;
  temporaries = 0;
  /** How many times the statement can block. */
  steps = 0;
  /** Where parsing stopped, if it did. The error is raised after the keyword's own code. */
  fault: Fault | undefined = undefined;
  /** The expressions that can block. */
  private readonly blocking: Expression[] = [];
  private isInsideUnbroken = false;

  /** @param rehearsal An earlier compilation of the statement, which found that it can block. */
  constructor(
    readonly basic: Basic,
    readonly place: Place,
    readonly statement: Statement,
    private readonly surroundings: Surroundings,
    private readonly rehearsal?: Compiler,
  ) {}

  /**
   * Whether the statement can still block. Each value is then worked out at once and held in the
   * interpreter, so that it is still there when the statement goes on.
   */
  get isResumable(): boolean {
    return this.steps < (this.rehearsal?.steps ?? 0);
  }

  /** The statement that follows this one in the text. */
  get following(): Place {
    return this.basic.places.after(this.place);
  }

  compileStatement(): void {
    const { basic, statement } = this;
    basic.beginStatement(this);
    if (statement.keyword === undefined) return;
    const keyword = basic.language.statements.get(statement.keyword);
    if (!keyword) return this.emitFault({ kind: 'fault', reason: 'syntax', offset: statement.lexemes[0].offset });
    const isImplied = statement.operands.length === statement.lexemes.length;
    const { node, fault } = basic.language.parse(statement, (isImplied && keyword.impliedRule) || keyword.rule);
    this.fault = fault;
    this.spend(keyword.cost ?? 0);
    const failsFirst = fault && (keyword.checksEndFirst || fault.reason === 'outOfMemory');
    if (!failsFirst) keyword.compile(this, node);
    if (fault) this.emitFault(fault);
  }

  emit(statement: Js): void {
    this.code.push(statement);
  }

  spend(cycles: number): void {
    this.cost += cycles;
  }

  /** A JavaScript statement that takes so many whole cycles of machine time. */
  charge(cycles: number | Js): Js {
    return this.surroundings.charge(cycles);
  }

  /** For code that runs only sometimes: what `build` spends is charged when it does. */
  sometimes(build: () => Js): Js {
    const always = this.cost;
    const statement = build();
    const price = this.basic.priceOf(this.cost - always);
    this.cost = always;
    return js`{ ${this.charge(price)} ${statement} }`;
  }

  /** A JavaScript variable that lasts as long as the statement. */
  temporary(): Js {
    const index = this.temporaries++;
    return this.isResumable ? js`${this.basic.held}[${index}]` : js`t${index}`;
  }

  /** Works a value out now, for use later in the statement. */
  keep(value: Js): Js {
    const temporary = this.temporary();
    this.emit(js`${temporary} = ${value};`);
    return temporary;
  }

  /** Code that throws when it is reached, and not before. */
  raise(reason: CommonError | ErrorText, at: { offset: number } = this.statement): Code {
    this.problems.push({ reason, offset: at.offset });
    return { js: js`${fail}(${reason})`, type: NEVER };
  }

  /** Works out some values, for the errors that they may meet, and then fails. */
  raiseAfter(values: readonly Code[], reason: CommonError | ErrorText, at?: { offset: number }): Code {
    return sequence(values, this.raise(reason, at));
  }

  /** Works a value out now. An error on the way, as in `1E99`, is kept for when it is reached. */
  constant(at: { offset: number }, compute: () => Code): Code {
    try {
      return compute();
    } catch (problem) {
      if (problem instanceof BasicError) return this.raise(problem.reason, at);
      throw problem;
    }
  }

  emitError(reason: CommonError | ErrorText, at?: { offset: number }): void {
    this.emit(js`${this.raise(reason, at).js};`);
  }

  emitFault(fault: Fault): void {
    this.emit(js`${this.value(fault).js};`);
  }

  value(node: Expression): Code {
    const code = this.valueNow(node);
    return this.isResumable && !this.isInsideUnbroken ? { ...code, js: this.keep(code.js) } : code;
  }

  /** A value that is used before anything else can block, and so need not be held. */
  valueNow(node: Expression): Code {
    const { steps, isInsideUnbroken } = this;
    this.isInsideUnbroken = !this.rehearsal?.blocking.includes(node);
    const code = this.basic.semantics.around?.(this, node, () => this.evaluate(node)) ?? this.evaluate(node);
    this.isInsideUnbroken = isInsideUnbroken;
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

  argument(parameter: Parameter<unknown>, node: Expression): Js {
    const value = parameter.compile(this, node);
    return this.isResumable && !this.isInsideUnbroken ? this.keep(value) : value;
  }

  /** Finds what a statement is about to assign to. */
  target(node: Target): Location {
    if (node.kind === 'fault') {
      this.emitFault(node);
      return { type: NEVER, read: js`undefined`, write: (value) => value };
    }
    const location = this.basic.semantics.locate(this, node);
    if (location.prepare) this.emit(js`${location.prepare};`);
    if (location.create) this.emit(js`${location.create};`);
    return location;
  }

  assign(location: Location, value: Code): void {
    if (location.type !== NEVER) this.emit(js`${location.write(this.convert(value, location.type))};`);
  }

  /** A JavaScript statement that goes to a place: one known now, or one that the code works out. */
  jump(place: Place | Js): Js {
    return this.surroundings.jump(place);
  }

  /** A place inside this statement, which `resumeAt` puts into the code. */
  newStep(): Place {
    return this.basic.places.at(this.place.line, this.place.offset, ++this.steps);
  }

  /** Must not be called inside a JavaScript block. */
  resumeAt(step: Place): void {
    if (this.rehearsal) this.emit(this.surroundings.resumeAt(step));
  }

  /** Starts a task, blocks until it is done, and gives its result. */
  waitFor(task: Js): Js {
    const slot = this.temporaries;
    const result = this.keep(task);
    this.resumeAt(this.newStep());
    this.emit(js`if (!${this.basic}.advance(${slot})) return;`);
    return result;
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
        return right.type === NEVER ? sequence([left], right) : semantics.binary(this, node.operator, left, right);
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
