/** Opens a page's sessions, with the options that it was exported with. */
import { chip8, chip8With } from '#dialects/chip8/dialect.ts';
import { CodePage } from '#dialects/pc/hardware/charset.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import { localClock } from '#hosts/pacer.ts';
import { Session, type Settings } from '#session/session.ts';
import type { Setup } from '../contents.ts';

export class Sessions {
  private readonly codePage: CodePage | undefined;

  constructor(private readonly setup: Setup) {
    const { codePage } = setup;
    this.codePage = codePage && new CodePage(codePage.upperHalf, codePage.glyphs);
  }

  /** @throws InputError when the file is not a program. */
  open(usual: Dialect, file: ProgramFile | undefined, more: Partial<Settings> = {}): Session {
    const { codePage } = this;
    const { settings } = this.setup;
    const dialect = usual === chip8 ? chip8With(this.setup.chip8) : usual;
    const session = new Session({ ...settings, ...localClock(settings.seed), dialect, codePage, ...more });
    if (file) session.load(file);
    return session;
  }
}
