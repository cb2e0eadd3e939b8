/** A run in a terminal. Ink comes with this file, so a pipe never loads it. */
import { runStartMenu, runTerminal, type Entry } from '../hosts/terminal/host.tsx';
import type { Playable } from '../hosts/terminal/playable.ts';
import type { Session } from '../session/session.ts';
import { conclude } from './conclude.ts';
import { openSession, type Launch } from './launch.ts';
import { say } from './messages.ts';
import type { RunOptions } from './options.ts';
import { openGame } from './programs.ts';
import { freshName, gifRecorder, recordersFor, saveScreenshot } from './recording.ts';
import type { Watch } from './watch.ts';

/** Keeps typein's own words back until the host has restored the terminal. */
async function withPlayables(
  use: (playable: (launch: Launch, watch?: Watch) => Playable) => Promise<void>,
): Promise<void> {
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
    recordersFor: (session) => recordersFor(session, launch.options),
    saveScreenshot(session) {
      const name = freshName(launch, 'png');
      saveScreenshot(session, name);
      notices.add(`saved ${name}`);
      return name;
    },
    startFilm(session) {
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
    last?.[0].close();
    for (const message of notices) say(message);
  }
  if (last) await conclude(...last);
}

export function playInTerminal(launch: Launch, watch: Watch | undefined): Promise<void> {
  return withPlayables((playable) => runTerminal(playable(launch, watch), launch.options));
}

function launchOf({ game, dialect }: Entry, options: RunOptions): Launch {
  // The game is passed as a plain file: whoever chose it needs no notice that it is the bundled one.
  const program = game && { ...openGame(game), game: undefined };
  return { program, runs: game !== undefined, options: { ...options, dialect } };
}

export function playFromMenu(options: RunOptions): Promise<void> {
  return withPlayables((playable) =>
    runStartMenu((entry) => ({ ...playable(launchOf(entry, options)), game: entry.game }), options),
  );
}
