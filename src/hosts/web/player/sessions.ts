import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import { localClock } from '#hosts/pacer.ts';
import { Session } from '#session/session.ts';
import type { Settings } from '#session/settings.ts';
import type { Setup } from '../contents.ts';

/** A session with the options that the page was exported with. @throws InputError when the file is not a program. */
export function pageSession(
  { settings }: Setup,
  dialect: Dialect,
  file?: ProgramFile,
  more?: Partial<Settings>,
): Session {
  const options = { ...settings.options, ...more?.options };
  const session = new Session({ ...settings, ...localClock(settings.seed), dialect, ...more, options });
  if (file) session.load(file);
  return session;
}
