/** PLAY, as a statement and a function. */
import { commas, js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { compileArguments, compileList, optional, text } from '#engine/compile/parameters.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { sleepUntil, type Task } from '#engine/runtime/task.ts';
import { settingOrTunes } from '#grammar/pc-events.ts';
import { define, type PcBasic } from '../basic.ts';
import { Tune } from '../sound/tune.ts';
import { byte, INTEGER } from '../types.ts';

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

export const playKeywords: Keyword<PcBasic>[] = [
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
