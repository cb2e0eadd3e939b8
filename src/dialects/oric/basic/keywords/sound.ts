/** The sound chip's keywords. */
import type { Effect } from '#dialects/oric/firmware/sound.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { define, type OricBasic } from '../basic.ts';
import { word } from '../types.ts';
import { command } from './commands.ts';

function effect(name: Effect, help: string): Keyword<OricBasic> {
  const keyword = name.toUpperCase();
  return define.statement({
    name: keyword,
    help,
    example: `10 ${keyword}`,
    cost: 1800,
    run: ({ machine }) => machine.sound.play(name),
  });
}

export const soundKeywords: Keyword<OricBasic>[] = [
  command({
    name: 'SOUND',
    syntax: 'SOUND channel, period, volume',
    help: 'Sets a tone of 62500/period Hz on channels 1 to 3, or the noise on 4 to 6. Volume 0 follows the envelope.',
    example: '10 SOUND 1,142,12:PLAY 1,0,0,0:WAIT 50:PLAY 0,0,0,0',
    cost: 1200,
    takes: [word, word, word],
  }),
  command({
    name: 'MUSIC',
    syntax: 'MUSIC channel, octave, note, volume',
    help: 'Sets a channel to a note, from 1 (C) to 12 (B) in octaves 0 to 7. Volume 0 follows the envelope.',
    example: '10 MUSIC 1,3,10,15:WAIT 50:PLAY 0,0,0,0',
    cost: 1500,
    takes: [word, word, word, word],
  }),
  command({
    name: 'PLAY',
    syntax: 'PLAY tones, noises, envelope, period',
    help: 'Turns channels on (add up 1, 2 and 4) for tone and for noise, and starts one of the envelopes 1 to 7.',
    example: '10 MUSIC 1,3,1,0:PLAY 1,0,1,2000',
    cost: 1500,
    takes: [word, word, word, word],
  }),
  effect('explode', 'Sounds an explosion.'),
  effect('shoot', 'Sounds a shot.'),
  effect('ping', 'Sounds a bell.'),
  effect('zap', 'Sounds a ray gun, and waits for it to finish.'),
];
