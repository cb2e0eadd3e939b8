/** BEEP, SOUND and PLAY. */
import { fail } from '#base/errors.ts';
import { FULL_VOLUME } from '#chips/sn76496.ts';
import { commas, js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { compileArguments, compileList, optional, parameter, text } from '#engine/compile/parameters.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { sleepUntil, type Task } from '#engine/runtime/task.ts';
import { settingOrTunes } from '#grammar/pc-events.ts';
import { define, type PcBasic } from '../basic.ts';
import { Tune } from '../sound/tune.ts';
import { byte, integer, INTEGER, SINGLE } from '../types.ts';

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
  const loudness = volume === undefined || volume < 0 ? FULL_VOLUME : volume;
  const startsAt = music.voices[voice].add(music.tone(hertz === RESTING_HERTZ ? 0 : hertz, loudness), secondsIn(ticks));
  // In the foreground it waits for the sound before it, but not for its own.
  yield* sleepUntil(basic.clock, music.isBackground ? music.voices[voice].fitsAt : startsAt);
}

export const BEEP = { name: 'BEEP', example: '10 BEEP', cost: COST };
export const SOUND = { name: 'SOUND', example: '10 SOUND 440,9.1:SOUND 880,9.1', cost: COST };

const COMMAND_COST = 300;

/** The voice that will fall silent first is always the next to be fed. */
function* play(basic: PcBasic, ...texts: (Bytes | undefined)[]): Task {
  const { clock, music, traits } = basic;
  const parts = texts.map((written = '', index) => ({
    tune: new Tune(basic, music.styles[index], written),
    style: music.styles[index],
    voice: music.voices[index],
  }));
  let hasBegun = false;
  for (let open = parts; open.length > 0; open = open.filter(({ tune }) => !tune.isOver)) {
    const { tune, style, voice } = open.reduce((first, each) =>
      each.voice.endsAt < first.voice.endsAt ? each : first,
    );
    const note = tune.step();
    clock.cycles += COMMAND_COST;
    if (note) {
      if (!hasBegun) music.gatherVoices();
      hasBegun = true;
      const fill = note.hertz === 0 ? 1 : style.fill;
      voice.add(music.tone(note.hertz, style.volume), note.seconds * fill);
      if (fill < 1) voice.addGapUntil(voice.endsAt + clock.cyclesIn(note.seconds * (1 - fill)));
      yield* sleepUntil(clock, voice.fitsAt);
    }
    // Strings that include one another can go on for ever without a note.
    if (clock.cycles >= clock.due) yield { forKey: false, until: clock.cycles };
  }
  if (music.isBackground) return;
  yield* sleepUntil(clock, traits.waitsForWholeTune ? music.endsAt : music.voices[0].emptyAt);
}

export const soundKeywords: Keyword<PcBasic>[] = [
  define.statement({ ...BEEP, help: 'Sounds 800 Hz for a quarter of a second.', wait: beep }),
  define.statement({
    ...SOUND,
    syntax: 'SOUND hertz, ticks',
    help: 'Sounds a tone, after the one before it. A second is 18.2 ticks, and 0 ticks stops all sound.',
    checksEndFirst: true,
    lastComma: 'missingOperand',
    takes: [integer, duration],
    wait: sound,
  }),
  define.irregularStatement({
    name: 'PLAY',
    syntax: 'PLAY tune$ | PLAY ON | PLAY OFF | PLAY STOP',
    help: 'Plays notes A to G; a Tandy takes up to three tunes at once. ON, OFF and STOP are for ON PLAY.',
    example: '10 PLAY "T180 O3 L8 EDCDEE L4 E"',
    cost: 1000,
    rule: settingOrTunes,
    compile(compiler, node) {
      const { basic } = compiler;
      if (typeof node === 'string') return compiler.perform(js.method(basic.events, 'set', 'PLAY', node));
      if (basic.machine.sound.hasChip) {
        const takes = basic.music.voices.map(() => optional(text));
        compiler.waitFor(js`${play}(${basic}, ${commas(compileList(compiler, takes, node))})`);
      } else {
        const { values, surplus } = compileArguments(compiler, [text], node);
        compiler.waitFor(js`${play}(${basic}, ${values[0]})`);
        if (surplus) compiler.emitError('syntax', surplus);
      }
    },
  }),
  define.function({
    name: 'PLAY',
    syntax: 'PLAY(voice)',
    help: 'How many notes of background music are waiting. Only a Tandy has voices other than 0.',
    example: '10 PLAY "MB CDE":PRINT PLAY(0)',
    cost: 500,
    takes: [byte],
    checksArgumentFirst: true,
    gives: INTEGER,
    run: ({ music: { voices } }, voice) => (voices.at(voice) ?? voices[0]).notes,
  }),
];
