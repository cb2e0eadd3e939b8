/** Modes and pages. */
import { fail } from '#base/errors.ts';
import { commas, js } from '#engine/compile/js.ts';
import type { Description, Keyword } from '#engine/compile/keyword.ts';
import { compileList, type Arguments, type Parameters } from '#engine/compile/parameters.ts';
import { argumentList } from '#grammar/expressions.ts';
import { readBytes, writeBytes } from '../../hardware/bus.ts';
import { define, type PcBasic } from '../basic.ts';
import { byte, checkRange, isEmptyList, option } from '../types.ts';

interface Setting<Takes extends Parameters> extends Description {
  readonly takes: Takes;
  readonly run: (basic: PcBasic, ...args: Arguments<Takes>) => void;
}

/** A statement that leaves alone whatever it is not given. It reads its whole list first. */
export function setting<const Takes extends Parameters>(entry: Setting<Takes>): Keyword<PcBasic> {
  return define.irregularStatement({
    ...entry,
    rule: argumentList,
    compile(compiler, args) {
      // Each family has its own way with the keyword alone, so here something follows that is no argument.
      if (isEmptyList(args)) return compiler.emitError('syntax');
      const surplus = args.slice(entry.takes.length).map(() => option);
      const values = commas(compileList(compiler, [...entry.takes, ...surplus], args));
      const run = surplus.length > 0 ? (): never => fail('illegalQuantity') : entry.run;
      compiler.perform(js`${run}(${compiler.basic}, ${values})`);
    },
  });
}

/** Only text and SCREEN 1 come in two kinds, with and without colour for a television. */
const LAST_MODE_WITH_BURST = 1;
const VIDEO_SEGMENT = 0xb800;
/** In an XT's microseconds, for each byte of a page in one plane; an estimate. */
const COPY_COST = 4;

/** @param erase Tandy's alone: 0 never clears video memory, 1 clears it if the mode changes, and 2 always does. */
function chooseMode(
  { machine: { video, bus }, display }: PcBasic,
  number?: number,
  burst?: number,
  active?: number,
  visible = active,
  erase?: number,
): void {
  const { hasPcjrScreen } = display.rules;
  const mode = number === undefined ? video.mode : (video.modeNumbered(number) ?? fail('illegalQuantity'));
  checkRange(burst, 0, hasPcjrScreen ? 1 : 255);
  checkRange(active, 0, video.pagesIn(mode) - 1);
  checkRange(visible, 0, video.pagesIn(mode) - 1);
  checkRange(erase, 0, hasPcjrScreen ? 2 : -1);
  const hasBurst = burst === undefined ? display.hasColourBurst : burst !== 0;
  const kept = erase === 0 ? readBytes(bus, VIDEO_SEGMENT, 0, video.mode.pageBytes) : [];
  display.setMode(mode, erase === 2 || (hasBurst !== display.hasColourBurst && mode.number <= LAST_MODE_WITH_BURST));
  writeBytes(bus, VIDEO_SEGMENT, 0, kept);
  display.hasColourBurst = hasBurst;
  video.selectPages(active, visible);
}

export function clearScreen({ machine, display }: PcBasic, part?: number): void {
  const drawing = machine.video.active.isText ? undefined : display.graphics;
  checkRange(part, 0, 2);
  if (part === 2) return machine.text.clearScrollArea();
  if (part !== 0 && drawing?.hasView) drawing.canvas.clearView();
  else if (part === undefined && machine.text.hasWindow) machine.text.clearScrollArea();
  else if (part !== 1 || !machine.video.active.isText) display.clearScreen();
  drawing?.restart();
}

/** Each family reads the argument in its own way. */
export const CLS = {
  name: 'CLS',
  syntax: 'CLS [0 | 1 | 2]',
  help: 'Clears the screen, or its VIEW or VIEW PRINT. 0 clears all, 1 only graphics, 2 only the rows that scroll.',
  example: '10 CLS',
  cost: 500,
};

export const modeKeywords: Keyword<PcBasic>[] = [
  setting({
    name: 'SCREEN',
    syntax: 'SCREEN [mode] [, [burst] [, [active page] [, visible page]]]',
    help: 'Chooses text (0) or graphics: 1 and 2 on any PC, 3 to 6 on a Tandy, 7 to 9 on others, 10 to 13 in QBasic.',
    example: '10 SCREEN 1:CIRCLE (160,100),50',
    // Tandy's took a sixth argument too, and ignored it.
    takes: [option, option, option, option, option, option],
    run: chooseMode,
  }),
  define.statement({
    name: 'PCOPY',
    syntax: 'PCOPY from, to',
    help: 'Copies one page of the screen onto another.',
    example: '10 SCREEN 0,,1,0:PRINT "WRITTEN OUT OF SIGHT":PCOPY 1,0:SCREEN 0,,0,0',
    cost: 500,
    takes: [byte, byte],
    lastComma: 'syntax',
    run({ machine: { video }, clock }, from, to) {
      checkRange(Math.max(from, to), 0, video.pagesIn(video.mode) - 1);
      video.page(to).copyFrom(video.page(from));
      clock.cycles += video.mode.pageBytes * COPY_COST;
    },
  }),
];
