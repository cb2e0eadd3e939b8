/** CLS and the SCREEN function read their own arguments, and called most mistakes among them an Illegal function call. */
import { clearScreen, CLS } from '#dialects/pc/basic/keywords/modes.ts';
import { readCell, SCREEN_FUNCTION } from '#dialects/pc/basic/keywords/screen.ts';
import { byte, INTEGER } from '#dialects/pc/basic/types.ts';
import { commas, js, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { argumentList } from '#grammar/expressions.ts';
import { define, type GwBasic } from '../basic.ts';

const SPACE = 32;

/** In graphics the BIOS gave the first code whose shape fits, and code 0 is as blank as a space. */
function codeOrColours(basic: GwBasic, row: number, column: number, wantsColours?: number): number {
  const code = readCell(basic, row, column, wantsColours);
  return code === SPACE && !basic.machine.video.active.isText ? 0 : code;
}

export const screenKeywords: Keyword<GwBasic>[] = [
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
