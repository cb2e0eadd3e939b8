/** What the command line does for a host that a person plays in: it opens sessions, writes files, and concludes. */
import { parse } from 'node:path';
import { catchInputError, caught, InputError } from '#base/errors.ts';
import { Feed } from '#hosts/feed.ts';
import type { Playable } from '#hosts/terminal/playable.ts';
import { encodePng } from '#media/png.ts';
import type { Session } from '#session/session.ts';
import { exitAsFailed, say } from '../messages.ts';
import { writeOutput } from '../outputs/output-file.ts';
import { Paper } from '../outputs/printer.ts';
import { freshName, gifRecorder, recordersFor } from '../outputs/recording.ts';
import { conclude } from './conclude.ts';
import { openSession, type Launch } from './launch.ts';
import type { Watch } from './watch.ts';

/** @param speaks When typein's own words go to stderr. A host that borrows the terminal must first give it back. */
export async function withPlayables(
  speaks: 'at once' | 'afterwards',
  use: (playable: (launch: Launch, watch?: Watch) => Playable) => Promise<void>,
): Promise<void> {
  const notices = new Set<string>();
  let last: [Session, Launch] | undefined;
  let show: ((message: string) => void) | undefined;
  /** One roll of paper lasts through every restart. */
  let paper: Paper | undefined;
  const onNotice = (message: string): void => {
    if (speaks === 'at once') say(message);
    else notices.add(message);
    show?.(message);
  };
  const onFailedWrite = (message: string): void => {
    onNotice(message);
    exitAsFailed();
  };
  const closeLast = (): void => {
    last?.[0].close();
    if (last?.[0].hasFailedWrite && last[0].outcome.kind !== 'failed') exitAsFailed();
  };
  const playable = (launch: Launch, watch?: Watch): Playable => ({
    title: launch.program && (launch.program.game?.title ?? parse(launch.program.file.name).name),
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
    openTab: async () => (await import('./open-tab.ts')).openTab(),
    mention: onNotice,
    feedFor: (session) => new Feed(session, recordersFor(session, launch.options), onFailedWrite),
    saveScreenshot(session) {
      const name = freshName(launch, 'png');
      const problem = caught(InputError, () => writeOutput(name, encodePng(session.picture())));
      if (problem) onFailedWrite(problem.message);
      else onNotice(`saved ${name}`);
    },
    startRecording(session) {
      const name = freshName(launch, 'gif');
      const recorder = catchInputError(() => gifRecorder(session, name), onFailedWrite);
      if (recorder) notices.add(`recorded ${name}`);
      return recorder && { name, recorder };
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
