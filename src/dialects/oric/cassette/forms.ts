/** Recordings of tapes, as forms that `convert` writes and every command reads. */
import type { Form } from '#engine/form.ts';
import { TAPE } from '../basic/tape/form.ts';
import { tapeOfRecording } from './listening.ts';
import { LARGEST_RECORDING_MB, recordingOf, type Speed } from './signal.ts';
import { isWave } from './wave.ts';

function recordingForm(name: string, speed: Speed, endings: readonly string[]): Form {
  return {
    name,
    endings,
    recording: { of: TAPE, largestMb: LARGEST_RECORDING_MB, matches: isWave, decode: tapeOfRecording },
    write: (...args) => recordingOf(TAPE.write(...args), speed),
  };
}

export const RECORDINGS = [recordingForm('wav', 'fast', ['.wav']), recordingForm('slow-wav', 'slow', [])];
