/** From the command line's options to a session that is ready to run. */
import { InputError } from '#base/errors.ts';
import { localClock, localTime } from '#hosts/pacer.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import { Session } from '#session/session.ts';
import { SEEDED_START_TIME, type Settings } from '#session/settings.ts';
import type { RunOptions } from '../commands/options.ts';
import { FolderDisk } from '../disk/folder-disk.ts';
import { announceGame, dialectFor, type OpenedProgram } from '../programs.ts';
import { raiseInliningLimits } from './inlining.ts';

/** What to open: a program to run, or the prompt with or without one loaded. */
export interface Launch {
  readonly program?: OpenedProgram;
  readonly runs: boolean;
  readonly options: RunOptions;
}

/** What a host adds to the settings. */
export type HostSettings = Pick<Settings, 'isLive' | 'rewinds' | 'onPrint'> &
  Required<Pick<Settings, 'onNotice' | 'onPrinter'>>;

/** A run whose keys are saved must be repeatable, so it gets the seed that sets the clock to now. */
export function seedOf({ seed, keys, saveKeys }: RunOptions): number | undefined {
  const given = seed ?? keys?.events.find((event) => event.kind === 'seed')?.seed;
  return given ?? (saveKeys ? Math.floor((localTime() - SEEDED_START_TIME) / 1000) : undefined);
}

export function openSession({ program, runs, options }: Launch, host: HostSettings): Session {
  const dialect = dialectFor(program, options.dialect);
  const seed = seedOf(options);
  if (!runs && !dialect.language) throw new InputError(`${dialect.title} has no prompt: use typein run FILE`);
  const folder =
    program?.archive?.disk(host.onNotice) ?? new FolderDisk(options.dir ?? program?.folder ?? '.', host.onNotice);
  const session = new Session({
    ...host,
    dialect,
    disk: options.readOnly ? new MemoryDisk(folder) : folder,
    options: options.dialectOptions,
    ...localClock(seed),
    onHotCode: raiseInliningLimits,
    onCode: options.dumpCode ? (code) => process.stderr.write(code) : undefined,
    seconds: options.seconds,
    stay: options.stay,
  });
  if (options.memory && !session.memory()) throw new InputError(`--memory does not apply to ${dialect.name}`);
  if (program) {
    announceGame(program, host.onNotice);
    session.load(program.file);
  }
  if (runs) session.start();
  session.play(options.keys?.events ?? []);
  return session;
}
