/** Opens a page's sessions, which share its disk and the options that it was exported with. */
import { folderOf } from '#base/disk.ts';
import { chip8, chip8With } from '#dialects/chip8/dialect.ts';
import { CodePage } from '#dialects/pc/hardware/charset.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import { localClock } from '#hosts/local-clock.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import { Session, type Settings } from '#session/session.ts';
import { unpack, type Setup } from '../contents.ts';

export class Sessions {
  private readonly disk = new MemoryDisk();
  private readonly codePage: CodePage | undefined;

  constructor(private readonly setup: Setup) {
    const { codePage, files } = setup;
    this.codePage = codePage && new CodePage(codePage.upperHalf, codePage.glyphs);
    for (const file of files) this.store(unpack(file));
  }

  store({ name, bytes }: ProgramFile): void {
    this.makeFolders(folderOf(name));
    this.disk.write(name, bytes);
  }

  /** @throws InputError when the file is not a program. */
  open(usual: Dialect, file: ProgramFile | undefined, more: Partial<Settings> = {}): Session {
    const { disk, codePage } = this;
    const { settings } = this.setup;
    const dialect = usual === chip8 ? chip8With(this.setup.chip8) : usual;
    const session = new Session({ ...settings, ...localClock(settings.seed), dialect, disk, codePage, ...more });
    if (file) session.load(file);
    return session;
  }

  private makeFolders(path: string): void {
    if (this.disk.find(path)) return;
    this.makeFolders(folderOf(path));
    this.disk.makeFolder(path);
  }
}
