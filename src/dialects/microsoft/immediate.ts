/** Compiles and runs what is typed into the debugger, as if it stood where the program has stopped. */
import { toMachine } from '#base/charset.ts';
import { BasicError, fail, InputError } from '#base/errors.ts';
import { Compiler } from '#engine/compile/compiler.ts';
import { NO_EMITTER } from '#engine/compile/emitter.ts';
import { commas, js, type Js } from '#engine/compile/js.ts';
import { link } from '#engine/compile/link.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Interpreter } from '#engine/interpreter.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Place } from '#engine/program/places.ts';
import type { Expression } from '#grammar/ast.ts';
import { argumentList } from '#grammar/expressions.ts';

/** The line that the original adds to an error message would be the program's, which is not at fault. */
const IN_LINE = /\s+in\s+\d+\s*$/i;

export class Immediate {
  private readonly statement: Statement;
  private readonly compiler: Compiler;

  constructor(
    private readonly basic: Interpreter,
    place: Place,
    text: string,
  ) {
    const { language, program, machine } = basic;
    this.statement = language.read(program.tokenise(toMachine(text.trim(), machine.charset)), 0);
    this.compiler = new Compiler(basic, place, this.statement, NO_EMITTER);
  }

  /** A string as it is, and a number as STR$ would give it. */
  value(): { readonly text: Bytes; readonly isString: boolean } {
    const { compiler } = this;
    let isString = false;
    const text = this.run<Bytes>(() => {
      const node = this.expression();
      isString = compiler.typeOf(node) === STRING;
      return compiler.value(isString ? node : { kind: 'call', keyword: 'STR$', args: [node], offset: 0 }).js;
    });
    return { text, isString };
  }

  isTrue(): boolean {
    return this.run(() => this.compiler.condition(this.expression()));
  }

  assign(): void {
    const { statement, compiler } = this;
    const { language } = this.basic;
    const keyword = language.statements.get('LET');
    if (!keyword || statement.keyword !== 'LET') throw new InputError('type a variable, an = and a value');
    this.run(() => {
      const { node, fault } = language.parse(statement, keyword.rule);
      if (fault) fail(fault.reason);
      keyword.compile(compiler, node);
      return js`undefined`;
    });
  }

  private expression(): Expression {
    const { statement } = this;
    const { node, fault } = this.basic.language.parse({ ...statement, operands: statement.lexemes }, argumentList);
    return fault || node.length !== 1 ? fail('syntax') : node[0];
  }

  /** @throws InputError with the original's words for an error, which it has also printed. */
  private run<Result>(compile: () => Js): Result {
    try {
      if (this.statement.next !== undefined) fail('syntax');
      const result = compile();
      const { code, temporaries, steps } = this.compiler.result;
      if (steps > 0) throw new InputError('the debugger cannot wait for a key or call a procedure');
      const locals = commas(Array.from({ length: temporaries }, (_, index) => js`t${index}`));
      return link<() => Result>(js`(${locals}) => { ${code} return ${result}; }`)();
    } catch (problem) {
      if (!(problem instanceof BasicError)) throw problem;
      throw new InputError(this.basic.reporter.printError(problem).replace(IN_LINE, ''));
    }
  }
}
