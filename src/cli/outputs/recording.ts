/** The files that a run is recorded in. This is loaded only for a terminal, or when one is asked for. */
import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { InputError } from '#base/errors.ts';
import { SAMPLE_RATE, type Recorder } from '#hosts/feed.ts';
import { GifWriter } from '#media/gif.ts';
import { encodePng } from '#media/png.ts';
import { MOST_WAV_SAMPLES, wavHeader, wavSamples } from '#media/wav.ts';
import { writeCue, type Cue } from '#session/cues.ts';
import { withoutCues } from '#session/key-script.ts';
import type { Session } from '#session/session.ts';
import type { RunOptions } from '../commands/options.ts';
import type { Launch } from '../play/launch.ts';
import { OutputFile, writeOutput } from './output-file.ts';

export function gifRecorder(session: Session, path: string): Recorder {
  const file = new OutputFile(path);
  const gif = new GifWriter((bytes) => file.write(bytes));
  return {
    add: () => gif.add(session.picture(), session.seconds),
    finish() {
      gif.finish(session.picture(), session.seconds);
      file.close();
    },
  };
}

function wavRecorder(path: string): Recorder {
  const file = new OutputFile(path);
  let count = 0;
  const finish = (): void => {
    file.rewriteHeader(wavHeader(SAMPLE_RATE, count));
    file.close();
  };
  file.write(wavHeader(SAMPLE_RATE, MOST_WAV_SAMPLES));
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
  let unwritten = `{Seed ${session.settings.seed}}${withoutCues(script)}`;
  let lastAct: Cue['act'] | undefined;
  const note = (cue: Cue): void => {
    unwritten += writeCue(cue, session.hertz);
    lastAct = cue.act;
  };
  const flush = (): void => {
    file.write(unwritten);
    unwritten = '';
  };
  session.onCue = note;
  return {
    add: flush,
    finish() {
      const { outcome, seconds } = session;
      if (outcome.kind === 'timeout' && lastAct !== 'stop') note({ kind: 'cue', act: 'stop', subject: '', seconds });
      unwritten += '\n';
      flush();
      file.close();
    },
  };
}

/** Those that the command line asks for. */
export function recordersFor(session: Session, { gif, wav, saveKeys, keys }: RunOptions): Recorder[] {
  return [
    gif && gifRecorder(session, gif),
    wav && wavRecorder(wav),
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

export function saveScreenshot(session: Session, path: string): void {
  writeOutput(path, encodePng(session.picture()));
}
