/**
 * The part of a key script that `--save-keys` writes: what a person did, each at its own machine
 * time, as in `{Tap a at 1.25}`.
 */

export interface Cue {
  readonly kind: 'cue';
  /** A tap lets go by itself, and a press lasts until its release. `stop` is as `--seconds`. */
  readonly act: 'tap' | 'press' | 'release' | 'paste' | 'move' | 'quit' | 'stop';
  /** The key, the text or the pointer's dot (`100 50`), if the act has one. */
  readonly subject: string;
  readonly seconds: number;
}

const CUE = /^(?:(tap|press|release|paste|move) (.+)|(quit|stop)) at (\d+(?:\.\d+)?)$/isu;

/** Whatever could not stand between braces on one line is written as in a URL. */
function escape(text: string): string {
  return text.replace(/[%{}\p{Cc}]/gu, encodeURIComponent);
}

function unescape(text: string): string {
  return text.replace(/%[0-7][\dA-F]|%C2%[89][\dA-F]/gi, decodeURIComponent);
}

/** @param written What is between the braces. */
export function readCue(written: string): Cue | undefined {
  const [, act, subject = '', ending, seconds] = CUE.exec(written) ?? [];
  if (seconds === undefined) return undefined;
  const name = (act ?? ending).toLowerCase() as Cue['act'];
  return { kind: 'cue', act: name, subject: unescape(subject), seconds: Number(seconds) };
}

/** With as few decimals as still name the same cycle of the clock. */
function timeOf(seconds: number, hertz: number): string {
  let decimals = 0;
  while (Math.round(Number(seconds.toFixed(decimals)) * hertz) !== Math.round(seconds * hertz)) decimals++;
  return seconds.toFixed(decimals);
}

export function writeCue({ act, subject, seconds }: Cue, hertz: number): string {
  const spelt = subject === ' ' && act !== 'paste' ? 'Space' : escape(subject);
  const words = [act[0].toUpperCase() + act.slice(1), spelt, 'at', timeOf(seconds, hertz)];
  return `{${words.filter((word) => word !== '').join(' ')}}`;
}
