/** Hands a session to the host that suits where typein is running. */
import type { Readable } from 'node:stream';
import { InputError } from '../core/errors.ts';
import { Feed } from '../hosts/feed.ts';
import { Output } from '../hosts/headless/output.ts';
import { runHeadless } from '../hosts/headless/run.ts';
import type { Playable } from '../hosts/terminal/playable.ts';
import type { Session } from '../session/session.ts';
import { conclude } from './conclude.ts';
import { openSession, type Launch } from './launch.ts';
import { say } from './messages.ts';
import { progressOf } from './progress.ts';
import { inputForEachRun, runAtEachSave, Watch } from './watch.ts';

async function feedFor(session: Session, { options }: Launch): Promise<Feed | undefined> {
  if (!options.gif && !options.wav && !options.saveKeys) return undefined;
  const { recordersFor } = await import('./recording.ts');
  return new Feed(session, [...recordersFor(session, options), progressOf(session, options.seconds)], (problem) => {
    throw problem;
  });
}

async function playOnce(launch: Launch, output: Output, input: () => Readable, stop: AbortSignal): Promise<void> {
  const session = openSession(launch, { onPrint: (text) => output.add(text), onNotice: say });
  process.once('exit', () => session.close());
  const feed = await feedFor(session, launch);
  try {
    await runHeadless(session, output, launch.options.keys ? undefined : input(), stop, feed);
  } finally {
    session.close();
    feed?.finish();
  }
  await conclude(session, launch);
}

function playHeadless(launch: Launch, watch: Watch | undefined): Promise<void> {
  if (launch.options.debug) throw new InputError('--debug needs a terminal');
  const output = new Output(process.stdout);
  const quit = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => quit.abort());
  if (!watch) return playOnce(launch, output, () => process.stdin, quit.signal);
  const input = inputForEachRun();
  process.stdout.once('error', () => quit.abort());
  return runAtEachSave(watch, quit.signal, (program, stop) => playOnce({ ...launch, program }, output, input, stop));
}

export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

type TerminalHost = typeof import('../hosts/terminal/host.tsx');

/** Loads the terminal host, and keeps typein's own words back until it has restored the terminal. */
export async function withTerminalHost(
  use: (host: TerminalHost, playable: (launch: Launch, watch?: Watch) => Playable) => Promise<void>,
): Promise<void> {
  const recording = await import('./recording.ts');
  const notices = new Set<string>();
  let last: [Session, Launch] | undefined;
  const playable = (launch: Launch, watch?: Watch): Playable => ({
    game: launch.program?.game,
    watched: watch,
    hasTimeLimit: launch.options.seconds !== undefined,
    open(show, dialect = launch.options.dialect) {
      const onNotice = (message: string): void => {
        notices.add(message);
        show(message);
      };
      last?.[0].close();
      const program = watch?.read() ?? launch.program;
      last = [
        openSession({ ...launch, program, options: { ...launch.options, dialect } }, { isLive: true, onNotice }),
        launch,
      ];
      return last[0];
    },
    recordersFor: (session) => recording.recordersFor(session, launch.options),
    saveScreenshot(session) {
      const name = recording.freshName(launch, 'png');
      recording.saveScreenshot(session, name);
      notices.add(`saved ${name}`);
      return name;
    },
    startFilm(session) {
      const name = recording.freshName(launch, 'gif');
      const recorder = recording.gifRecorder(session, name);
      notices.add(`recorded ${name}`);
      return { name, recorder };
    },
  });
  process.once('exit', () => last?.[0].close());
  try {
    await use(await import('../hosts/terminal/host.tsx'), playable);
  } finally {
    last?.[0].close();
    for (const message of notices) say(message);
  }
  if (last) await conclude(...last);
}

export async function play(launch: Launch): Promise<void> {
  const { options, program } = launch;
  const watch = options.watch ? new Watch(program) : undefined;
  try {
    if (options.headless || !hasTerminal()) await playHeadless(launch, watch);
    else await withTerminalHost((host, playable) => host.runTerminal(playable(launch, watch), options));
  } finally {
    watch?.close();
  }
}
