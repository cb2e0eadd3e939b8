/** Where QBasic's statements for the screen take other arguments than GW-BASIC's. */
import { fail } from '#base/errors.ts';
import { setAllColours, setColours } from '#dialects/pc/basic/keywords/colours.ts';
import { clearScreen, CLS } from '#dialects/pc/basic/keywords/modes.ts';
import { compileArrayBytes } from '#dialects/pc/basic/keywords/points.ts';
import { readCell, SCREEN_FUNCTION } from '#dialects/pc/basic/keywords/screen.ts';
import { between, integer, INTEGER, isEmptyList } from '#dialects/pc/basic/types.ts';
import { commas, failing, js } from '#engine/compile/js.ts';
import type { Amendment, Keywords } from '#engine/compile/keyword.ts';
import { compileList, optional, parameter } from '#engine/compile/parameters.ts';
import type { Expression, Target } from '#grammar/ast.ts';
import { target } from '#grammar/expressions.ts';
import { define, type QBasic } from '../basic.ts';
import { arrayNamed } from '../compile/references.ts';
import { reject } from '../errors.ts';
import { LONG } from '../types.ts';
import { refuseLastComma } from './limits.ts';
import { sharedFunction, sharedStatement } from './shared.ts';

/** An argument that was left out reached QBasic's routines as this. */
const ABSENT = -1;

/**
 * A list in which any place but the last may be empty. The editor refused one that was too long.
 * @param needsArgument With none it still loads, and fails when it is reached.
 */
function setting(name: string, most: number, needsArgument: boolean): Amendment<QBasic> {
  return define.amendedStatement<Expression[]>(name, (compiler, args, compileShared) => {
    if (args.length > most) reject('syntax', args[most]);
    refuseLastComma(args);
    if (needsArgument && isEmptyList(args)) compiler.perform(failing('illegalQuantity'));
    else compileShared();
  });
}

/** A bare CLS keeps to VIEW PRINT's rows only in text mode, and even there it clears the last row too. */
function clear(basic: QBasic, part: number = ABSENT): void {
  const { text, video } = basic.machine;
  if (part !== ABSENT) return clearScreen(basic, part);
  if (!video.active.isText) return clearScreen(basic, basic.display.drawing?.hasView ? 1 : 0);
  text.clearRows(text.height, text.height);
  basic.console.keys.drawBar();
  clearScreen(basic);
}

/** Only the low byte of the value counts. */
function setOneColour(basic: QBasic, value: number, colour: number): void {
  if (colour !== ABSENT) setColours(basic, value & 0xff, [colour]);
}

function needLongs({ machine }: QBasic): void {
  if (machine.video.mode.gamut === 'vga') fail('illegalQuantity');
}

/** GW-BASIC gave 0 in text mode. */
function needingGraphics(name: string): Amendment<QBasic> {
  return define.amendedFunction(name, (compiler, _, compileShared) => {
    const { js: value, type } = compileShared();
    return { js: js`(${js.field(compiler.basic.display, 'graphics')}, ${value})`, type };
  });
}

export const screenKeywords: Keywords<QBasic> = [
  setting('COLOR', 3, true),
  setting('SCREEN', 4, true),
  setting('LOCATE', 5, false),
  needingGraphics('POINT'),
  needingGraphics('PMAP'),
  define.statement({ ...CLS, takes: [optional(integer)], run: clear }),
  define.function({
    ...SCREEN_FUNCTION,
    takes: [integer, between(1, 255), optional(integer)],
    gives: INTEGER,
    run: readCell,
  }),
  define.function({
    ...sharedFunction('POS'),
    takes: [integer],
    gives: INTEGER,
    run: ({ machine }) => machine.text.column,
  }),
  define.amendedStatement<Expression[]>('PALETTE', (compiler, args, compileShared) => {
    if (isEmptyList(args)) return compileShared();
    const values = compileList(compiler, [integer, parameter(LONG)], args);
    compiler.perform(js`${setOneColour}(${compiler.basic}, ${commas(values)})`);
  }),
  define.irregularStatement<Target>({
    ...sharedStatement('PALETTE USING'),
    help: "Takes each value's colour in turn from an array: of LONGs in the VGA's modes. A -1 leaves its value alone.",
    rule: target,
    compile(compiler, array) {
      const { basic } = compiler;
      const bytes = compiler.keep(compileArrayBytes(compiler, array));
      const { type } = arrayNamed(basic, array).layout;
      if (type.bank !== 'integers') reject('typeMismatch', array);
      if (type === INTEGER) compiler.perform(js`${needLongs}(${basic})`);
      compiler.perform(js`${setAllColours}(${basic}, ${bytes})`);
    },
  }),
];
