/** The screen's keywords read their own arguments, and called most mistakes among them an Illegal function call. */
import { clearScreen, CLS } from '#dialects/pc/basic/keywords/modes.ts';
import { readCell, SCREEN_FUNCTION } from '#dialects/pc/basic/keywords/screen.ts';
import { byte, INTEGER } from '#dialects/pc/basic/types.ts';
import { SPACE } from '#dialects/pc/hardware/page.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { commas, js, type Js } from '#engine/compile/js.ts';
import type { Amendment, Keywords, Wrapper } from '#engine/compile/keyword.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Expression } from '#grammar/ast.ts';
import { argumentList } from '#grammar/expressions.ts';
import { mayEndInBracket } from '#grammar/gwbasic.ts';
import { type WidthSetting, widthSetting } from '#grammar/pc-files.ts';
import type { Rule } from '#grammar/syntax.ts';
import { isWord } from '#grammar/tokens.ts';
import { define, type GwBasic } from '../basic.ts';

/** In graphics the BIOS gave the first code whose shape fits, and code 0 is as blank as a space. */
function codeOrColours(basic: GwBasic, row: number, column: number, wantsColours?: number): number {
  const code = readCell(basic, row, column, wantsColours);
  return code === SPACE && !basic.machine.video.active.isText ? 0 : code;
}

/** A closing bracket may end the list, but not where a value could stand. */
function hasBracketForValue({ statement: { operands } }: Compiler<GwBasic>): boolean {
  const [last, before = ','] = operands.toReversed().map(({ kind, text }) => kind === 'word' && text);
  return last === ')' && before === ',';
}

/** The values of a list that goes on with something other than a comma or a bracket. */
function valuesBeforeStray(compiler: Compiler<GwBasic>, node: unknown): Expression[] {
  const isWidth = !Array.isArray(node);
  const args = isWidth ? (node as WidthSetting).args : (node as Expression[]);
  const { fault, statement } = compiler;
  if (!fault || args.at(-1)?.kind === 'omitted') return [];
  const countOf = (bracket: string): number =>
    statement.operands.filter((each) => isWord(each, bracket) && each.offset < fault.offset).length;
  if (countOf(')') > countOf('(')) return [];
  if (isWidth && (args.length < 2 || args[0].kind === 'fileNumber' || compiler.typeOf(args[0]) === STRING)) return [];
  return args.filter(({ kind }) => kind !== 'omitted');
}

/** A statement that read its list by the same code as the SCREEN function. */
function withScreenList(name: string, rule: Rule<unknown> = argumentList): Amendment<GwBasic> {
  const wrapper: Wrapper<GwBasic, unknown> = (compiler, node, compileShared) => {
    if (hasBracketForValue(compiler)) return compiler.emitError('syntax');
    const values = valuesBeforeStray(compiler, node);
    if (values.length === 0) return compileShared();
    for (const value of values) compiler.perform(compiler.argument(byte, value));
    compiler.emitError('illegalQuantity', compiler.fault);
  };
  return define.amendedStatement(name, wrapper, { rule: mayEndInBracket(name, rule) });
}

export const screenKeywords: Keywords<GwBasic> = [
  ...['COLOR', 'LOCATE', 'SCREEN'].map((name) => withScreenList(name)),
  withScreenList('WIDTH', widthSetting),

  define.irregularStatement({
    ...CLS,
    rule: argumentList,
    compile(compiler, [part, ...rest]) {
      const { basic, fault } = compiler;
      const isGiven = part.kind !== 'omitted';
      const values: Js[] = isGiven ? [compiler.argument(byte, part)] : [];
      // Tandy's takes no argument. A comma may follow, but nothing after it.
      const isIllegal = isGiven && (basic.display.rules.hasBareCls || (fault && rest.length === 0));
      const surplus = rest.find(({ kind }, index) => index > 0 || kind !== 'omitted') ?? fault;
      if (isIllegal) values.push(compiler.raise('illegalQuantity', part).js);
      else if (surplus) values.push(compiler.raise('syntax', surplus).js);
      compiler.perform(js`${clearScreen}(${basic}, ${commas(values)})`);
    },
  }),
  define.irregularFunction({
    ...SCREEN_FUNCTION,
    compile(compiler, args) {
      if (args.length === 0) return compiler.raise('syntax');
      const values: Js[] = args.map((each, index) => {
        const isBeforeBracket = index === args.length - 1 && each.kind === 'omitted';
        const isMissing = (each.kind === 'omitted' && !isBeforeBracket) || (each.kind === 'fault' && !each.before);
        return isMissing || index > 2 ? compiler.raise('illegalQuantity', each).js : compiler.argument(byte, each);
      });
      if (args.length === 1) values.push(compiler.raise('illegalQuantity').js);
      return { js: js`${codeOrColours}(${compiler.basic}, ${commas(values)})`, type: INTEGER };
    },
  }),
];
