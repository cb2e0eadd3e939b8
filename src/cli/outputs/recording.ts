/** The files that a run is recorded in. This is loaded only for a terminal, or when one is asked for. */
import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { InputError } from '#base/errors.ts';
import { MOST_WAV_SAMPLES, wavBytes, wavHeader, wavSamples } from '#base/wav.ts';
import { SAMPLE_RATE, type Recorder } from '#hosts/feed.ts';
import { GifWriter } from '#media/gif.ts';
import { writeCue, type Cue } from '#session/cues.ts';
import { withoutCues } from '#session/key-script.ts';
import type { Session } from '#session/session.ts';
import type { RunOptions } from '../commands/options.ts';
import type { Launch } from '../play/launch.ts';
import { OutputFile } from './output-file.ts';

export function gifRecorder(session: Session, path: string): Recorder {
  const file = new OutputFile(path);
  const gif = new GifWriter((bytes) => file.write(bytes));
  const cut = (): void => {
    if (file.size === undefined) gif.skipTo(session.seconds);
    else file.size = gif.cut(session.picture(), session.seconds);
  };
  session.onCut.add(cut);
  return {
    add: () => gif.add(session.picture(), session.seconds),
    finish() {
      session.onCut.delete(cut);
      gif.finish(session.picture(), session.seconds);
      file.close();
    },
  };
}

function wavRecorder(session: Session, path: string): Recorder {
  const file = new OutputFile(path);
  let count = 0;
  const finish = (): void => {
    file.rewriteHeader(wavHeader(SAMPLE_RATE, count));
    file.close();
  };
  file.write(wavHeader(SAMPLE_RATE, MOST_WAV_SAMPLES));
  session.onCut.add(() => {
    count = Math.min(count, Math.floor(session.seconds * SAMPLE_RATE));
    file.size &&= wavBytes(count);
  });
  return {
    add(samples) {
      if (count + samples.length > MOST_WAV_SAMPLES) {
        finish();
        throw new InputError(`${path} is full: a WAV file holds 4 GB`);
      }
      file.write(wavSamples(samples));
      count += samples.length;
    },
    finish,
  };
}

/** @param script The one that the run began with. Its cues are written as they happen, among the person's. */
function keyRecorder(session: Session, path: string, script: string): Recorder {
  const file = new OutputFile(path);
  const cues: Cue[] = [];
  session.onCue = (cue) => cues.push(cue);
  session.onCut.add((cut) => cues.splice(cues.length - cut.cues));
  return {
    finish() {
      const { outcome, seconds, settings, hertz } = session;
      if (outcome.kind === 'timeout' && cues.at(-1)?.act !== 'stop')
        cues.push({ kind: 'cue', act: 'stop', subject: '', seconds });
      file.write(`{Seed ${settings.seed}}${withoutCues(script)}${cues.map((cue) => writeCue(cue, hertz)).join('')}\n`);
      file.close();
    },
  };
}

/** Those that the command line asks for. */
export function recordersFor(session: Session, { gif, wav, saveKeys, keys }: RunOptions): Recorder[] {
  return [
    gif && gifRecorder(session, gif),
    wav && wavRecorder(session, wav),
    saveKeys && keyRecorder(session, saveKeys, keys?.text ?? ''),
  ].flatMap((recorder) => recorder || []);
}

/** A name in the current folder that no file has yet, such as bomber-2.png. */
export function freshName({ program }: Launch, extension: string): string {
  const stem = program ? parse(program.file.name).name.toLowerCase() : 'typein';
  let number = 1;
  while (existsSync(`${stem}-${number}.${extension}`)) number++;
  return `${stem}-${number}.${extension}`;
}
