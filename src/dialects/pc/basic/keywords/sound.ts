/** BEEP and SOUND. */
import { fail } from '#base/errors.ts';
import { FULL_VOLUME } from '#chips/sn76496.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { parameter } from '#engine/compile/parameters.ts';
import { sleepUntil, type Task } from '#engine/runtime/task.ts';
import { define, type PcBasic } from '../basic.ts';
import { integer, SINGLE } from '../types.ts';

const COST = 2000;
const DURATIONS_IN_SECOND = 18.2;
const LONGEST_DURATION = 65535;
/** A duration that rounds to nothing in the original's count never ran out. */
const SHORTEST_DURATION = 0.022;
const LOWEST_HERTZ = 37;
const RESTING_HERTZ = 32767;

export const duration = parameter<number>(SINGLE, (ticks) =>
  Math.abs(ticks) <= LONGEST_DURATION ? ticks : fail('illegalQuantity'),
);

export const secondsIn = (ticks: number): number =>
  ticks !== 0 && ticks < SHORTEST_DURATION ? Infinity : ticks / DURATIONS_IN_SECOND;

export function* beep({ music, clock }: PcBasic): Task {
  const endsAt = music.beep();
  yield* sleepUntil(clock, music.isBackground ? music.voices[0].fitsAt : endsAt);
}

export function* sound(basic: PcBasic, hertz: number, ticks: number, volume?: number, voice: number = 0): Task {
  const { music, machine } = basic;
  // The original read no volume after a duration of 0, so one there is a Syntax error.
  if (ticks === 0) return volume === undefined ? music.stop() : fail('syntax');
  if (hertz !== 0 && hertz < LOWEST_HERTZ && !machine.sound.hasChip) fail('illegalQuantity');
  const tone = music.tone(
    hertz === RESTING_HERTZ ? 0 : hertz,
    volume === undefined || volume < 0 ? FULL_VOLUME : volume,
  );
  yield* music.sound(music.voices[voice], tone, secondsIn(ticks));
}

export const BEEP = { name: 'BEEP', example: '10 BEEP', cost: COST };
export const SOUND = { name: 'SOUND', example: '10 SOUND 440,9.1:SOUND 880,9.1', cost: COST };

export const soundKeywords: Keyword<PcBasic>[] = [
  define.statement({
    ...BEEP,
    help: 'Sounds 800 Hz for a quarter of a second.',
    wait: beep,
  }),
  define.statement({
    ...SOUND,
    syntax: 'SOUND hertz, ticks',
    help: 'Sounds a tone, after the one before it. A second is 18.2 ticks, and 0 ticks stops all sound.',
    checksEndFirst: true,
    checksListFirst: true,
    takes: [integer, duration],
    wait: sound,
  }),
];
