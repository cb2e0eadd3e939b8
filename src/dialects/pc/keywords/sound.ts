/** BEEP and SOUND, and what Tandy added to them. */
import type { Expression } from '../../../../grammar/ast.ts';
import { argumentList } from '../../../../grammar/expressions.ts';
import { onOffOrArguments } from '../../../../grammar/pc-events.ts';
import type { Compiler } from '../../../core/compiler.ts';
import { fail } from '../../../core/errors.ts';
import { js } from '../../../core/js.ts';
import type { Keyword } from '../../../core/keyword.ts';
import { optional, parameter, type Parameters } from '../../../core/parameters.ts';
import { sleepUntil, type Task } from '../../../core/task.ts';
import { FULL_VOLUME } from '../../../machines/pc/sound/synthesiser.ts';
import { define, type PcBasic } from '../basic.ts';
import { between, integer, SINGLE } from '../types.ts';
import { compileOptions } from './options.ts';

const COST = 2000;
const DURATIONS_IN_SECOND = 18.2;
const LONGEST_DURATION = 65535;
/** A duration that rounds to nothing in the original's count never ran out. */
const SHORTEST_DURATION = 0.022;
const LOWEST_HERTZ = 37;
const RESTING_HERTZ = 32767;

const duration = parameter<number>(SINGLE, (ticks) =>
  Math.abs(ticks) <= LONGEST_DURATION ? ticks : fail('illegalQuantity'),
);

const secondsIn = (ticks: number): number =>
  ticks !== 0 && ticks < SHORTEST_DURATION ? Infinity : ticks / DURATIONS_IN_SECOND;

function* beep({ music, clock }: PcBasic): Task {
  const endsAt = music.beep();
  yield* sleepUntil(clock, music.isBackground ? music.voices[0].fitsAt : endsAt);
}

function* sound(basic: PcBasic, hertz: number, ticks: number, volume: number = -1, voice: number = 0): Task {
  const { music, machine } = basic;
  if (ticks === 0) return music.stop();
  if (hertz !== 0 && hertz < LOWEST_HERTZ && !machine.sound.hasChip) fail('illegalQuantity');
  const tone = music.tone(hertz === RESTING_HERTZ ? 0 : hertz, volume < 0 ? FULL_VOLUME : volume);
  yield* music.sound(music.voices[voice], tone, secondsIn(ticks));
}

function switchChip({ music }: PcBasic, isOn: boolean): void {
  music.stop();
  music.isChipOn = isOn;
}

function compileSound(compiler: Compiler<PcBasic>, takes: Parameters, args: readonly Expression[]): void {
  compiler.waitFor(js`${sound}(${compiler.basic}, ${compileOptions(compiler, takes, args)})`);
}

const BEEP = { name: 'BEEP', example: '10 BEEP', cost: COST };
const SOUND = { name: 'SOUND', example: '10 SOUND 440,9.1:SOUND 880,9.1', cost: COST };

export const soundKeywords: Keyword<PcBasic>[] = [
  define.statement({
    ...BEEP,
    syntax: 'BEEP',
    help: 'Sounds 800 Hz for a quarter of a second.',
    takes: [],
    wait: beep,
  }),
  define.irregularStatement({
    ...SOUND,
    syntax: 'SOUND hertz, ticks',
    help: 'Sounds a tone, after the one before it. A second is 18.2 ticks, and 0 ticks stops all sound.',
    checksEndFirst: true,
    rule: argumentList,
    compile: (compiler, args) => compileSound(compiler, [integer, duration], args),
  }),
];

export const tandySoundKeywords: Keyword<PcBasic>[] = [
  define.irregularStatement({
    ...BEEP,
    syntax: 'BEEP [ON | OFF]',
    help: 'Sounds 800 Hz for a quarter of a second. After both BEEP OFF and SOUND OFF, nothing is heard.',
    rule: onOffOrArguments,
    compile(compiler, node) {
      const { basic } = compiler;
      if (typeof node === 'string') return compiler.emit(js`${basic.music}.isBeepOn = ${node === 'ON'};`);
      compiler.waitFor(js`${beep}(${basic})`);
      if (node.length > 1 || node[0].kind !== 'omitted') compiler.emit(js`${compiler.raise('syntax', node[0]).js};`);
    },
  }),
  define.irregularStatement({
    ...SOUND,
    syntax: 'SOUND hertz, ticks[, volume[, voice]] | SOUND ON | SOUND OFF',
    help: 'Sounds a tone on voice 0, 1 or 2, at a volume up to 15. SOUND OFF gives up volumes and NOISE.',
    checksEndFirst: true,
    rule: onOffOrArguments,
    compile(compiler, node) {
      if (typeof node === 'string') return compiler.emit(js`${switchChip}(${compiler.basic}, ${node === 'ON'});`);
      compileSound(compiler, [integer, duration, optional(between(-1, FULL_VOLUME)), optional(between(0, 2))], node);
    },
  }),
  define.statement({
    name: 'NOISE',
    syntax: 'NOISE source, volume, ticks',
    help: "Sounds a buzz (0 to 3) or a hiss (4 to 7): high, middle, low, or at voice 2's pitch.",
    example: '10 SOUND ON:NOISE 4,15,9',
    cost: COST,
    takes: [between(0, 7), between(0, FULL_VOLUME), duration],
    *wait({ music, clock }, source, volume, ticks) {
      if (!music.isChipOn) fail('illegalQuantity');
      music.noise.add({ source, volume }, secondsIn(ticks));
      yield* sleepUntil(clock, music.noise.fitsAt);
    },
  }),
];
