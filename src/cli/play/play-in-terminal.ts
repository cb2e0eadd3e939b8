/** A run in a terminal. Ink comes with this file, so a pipe never loads it. */
import { runStartMenu, runTerminal, type StartEntry } from '#hosts/terminal/host.tsx';
import type { Playable } from '#hosts/terminal/playable.ts';
import type { Session } from '#session/session.ts';
import type { RunOptions } from '../commands/options.ts';
import { exitAsFailed, say } from '../messages.ts';
import { Paper } from '../outputs/printer.ts';
import { freshName, gifRecorder, recordersFor, saveScreenshot } from '../outputs/recording.ts';
import { openGame } from '../programs.ts';
import { conclude } from './conclude.ts';
import { openSession, type Launch } from './launch.ts';
import type { Watch } from './watch.ts';

/** Keeps typein's own words back until the host has restored the terminal. */
async function withPlayables(
  use: (playable: (launch: Launch, watch?: Watch) => Playable) => Promise<void>,
): Promise<void> {
  const notices = new Set<string>();
  let last: [Session, Launch] | undefined;
  let show: ((message: string) => void) | undefined;
  /** One roll of paper lasts through every restart. */
  let paper: Paper | undefined;
  const onNotice = (message: string): void => {
    notices.add(message);
    show?.(message);
  };
  const closeLast = (): void => {
    last?.[0].close();
    if (last?.[0].hasFailedWrite && last[0].outcome.kind !== 'failed') exitAsFailed();
  };
  const playable = (launch: Launch, watch?: Watch): Playable => ({
    game: launch.program?.game,
    watched: watch,
    open(showNotice, dialect = launch.options.dialect, chosen) {
      closeLast();
      show = showNotice;
      paper ??= new Paper(launch.options, onNotice, true);
      const program = watch?.read() ?? launch.program;
      const host = { isLive: true, rewinds: true, onNotice, onPrinter: (bytes: string) => paper?.print(bytes) };
      const options = { ...launch.options, dialect, dialectOptions: { ...launch.options.dialectOptions, ...chosen } };
      last = [openSession({ ...launch, program, options }, host), launch];
      last[0].onCut.add(({ printerBytes }) => paper?.cut(printerBytes));
      return last[0];
    },
    mention: onNotice,
    noteFailedWrite(message) {
      onNotice(message);
      exitAsFailed();
    },
    recordersFor: (session) => recordersFor(session, launch.options),
    saveScreenshot(session) {
      const name = freshName(launch, 'png');
      saveScreenshot(session, name);
      onNotice(`saved ${name}`);
    },
    startRecording(session) {
      const name = freshName(launch, 'gif');
      const recorder = gifRecorder(session, name);
      notices.add(`recorded ${name}`);
      return { name, recorder };
    },
  });
  process.once('exit', () => last?.[0].close());
  try {
    await use(playable);
  } finally {
    show = undefined;
    last?.[0].close();
    if (last) paper?.close();
    for (const message of notices) say(message);
  }
  if (last) await conclude(...last);
}

export function playInTerminal(launch: Launch, watch: Watch | undefined): Promise<void> {
  return withPlayables((playable) => runTerminal(playable(launch, watch), launch.options));
}

function launchOf({ game, dialect }: StartEntry, options: RunOptions): Launch {
  // The game is passed as a plain file: whoever chose it needs no notice that it is the bundled one.
  const program = game && { ...openGame(game), game: undefined };
  return { program, runs: game !== undefined, options: { ...options, dialect } };
}

export function playFromMenu(options: RunOptions): Promise<void> {
  return withPlayables((playable) =>
    runStartMenu((entry) => ({ ...playable(launchOf(entry, options)), game: entry.game }), options),
  );
}
