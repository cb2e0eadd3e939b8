/** A run whose text goes to stdout, and whose keys come from stdin. */
import type { Readable } from 'node:stream';
import { isatty } from 'node:tty';
import { InputError } from '#base/errors.ts';
import { Feed, type Recorder } from '#hosts/feed.ts';
import { runHeadless } from '#hosts/headless/run.ts';
import { BREAK_SIGNAL, STOP_SIGNALS, stoppingWith } from '#hosts/terminal/signals.ts';
import type { Session } from '#session/session.ts';
import { say } from '../messages.ts';
import { Paper } from '../outputs/printer.ts';
import { output } from '../standard-streams.ts';
import { conclude } from './conclude.ts';
import { openSession, type Launch } from './launch.ts';
import { inputForEachRun, runAtEachSave, type Watch } from './watch.ts';

const FIRST_MILLISECONDS = 2000;
const LATER_MILLISECONDS = 5000;

/** Says now and then how far a long recording has got. */
function progressOf(session: Session, limit: number | undefined): Recorder {
  let dueAt = performance.now() + FIRST_MILLISECONDS;
  return {
    add() {
      if (performance.now() < dueAt) return;
      dueAt = performance.now() + LATER_MILLISECONDS;
      const seconds = Math.floor(session.seconds);
      say(limit ? `recorded ${seconds} of ${limit} seconds` : `recorded up to second ${seconds}; Ctrl+C ends it here`);
    },
  };
}

async function feedFor(session: Session, { options }: Launch): Promise<Feed | undefined> {
  if (!options.gif && !options.wav && !options.saveKeys) return undefined;
  const { recordersFor } = await import('../outputs/recording.ts');
  return new Feed(session, [...recordersFor(session, options), progressOf(session, options.seconds)], (message) => {
    throw new InputError(message);
  });
}

async function playOnce(launch: Launch, input: () => Readable, stop: AbortSignal): Promise<void> {
  const paper = new Paper(launch.options, say, isatty(0));
  const session = openSession(launch, {
    onPrint: (text) => output.add(text),
    onPrinter: (bytes) => paper.print(bytes),
    onNotice: say,
  });
  const close = (): void => session.close();
  process.once('exit', close);
  const feed = await feedFor(session, launch);
  try {
    await runHeadless(session, output, launch.options.keys ? undefined : input(), stop, feed);
  } finally {
    process.off('exit', close);
    close();
    paper.close();
    feed?.finish();
  }
  await conclude(session, launch);
}

export function playHeadless(launch: Launch, watch: Watch | undefined): Promise<void> {
  if (launch.options.debug) throw new InputError('--debug needs a terminal');
  const quit = new AbortController();
  const onSignal = stoppingWith(() => quit.abort());
  for (const signal of [...STOP_SIGNALS, BREAK_SIGNAL]) process.once(signal, onSignal);
  if (!watch) return playOnce(launch, () => process.stdin, quit.signal);
  const input = inputForEachRun();
  process.stdout.once('error', () => quit.abort());
  return runAtEachSave(watch, quit.signal, (program, stop) => playOnce({ ...launch, program }, input, stop));
}
