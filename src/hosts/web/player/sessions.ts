/** Opens a page's sessions, with the options that it was exported with. */
import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import { localClock } from '#hosts/pacer.ts';
import { Session, type Settings } from '#session/session.ts';
import type { Setup } from '../contents.ts';

export class Sessions {
  constructor(private readonly setup: Setup) {}

  /** @throws InputError when the file is not a program. */
  open(dialect: Dialect, file: ProgramFile | undefined, more: Partial<Settings> = {}): Session {
    const { settings } = this.setup;
    const session = new Session({ ...settings, ...localClock(settings.seed), dialect, ...more });
    if (file) session.load(file);
    return session;
  }
}
