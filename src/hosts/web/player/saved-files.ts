/**
 * A player's disk: the page's own files, and over them what the program has saved in this browser.
 * Tabs pass their changes to one another. A file that one would replace unread is first copied.
 */
import { folderOf } from '#base/disk.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { FileStore, foldCase, type StoredFile } from './file-store.ts';
import { WatchedDisk, type Content } from './watched-disk.ts';

/** A file that the program leaves open is stored this long after a change. */
const OPEN_FILE_MILLISECONDS = 1000;
const CHANNEL = 'typein-player';

export interface SavedFilesListener {
  /** The list of files may have changed, or `problem` has. */
  update(): void;
  copied(path: string, copy: string): void;
}

const startsWith = (whole: Content, start: Content): boolean =>
  typeof whole === 'string' || typeof start === 'string'
    ? whole === start
    : start.every((byte, index) => byte === whole[index]);

const isSame = (one: Content, other: Content = 'nothing'): boolean =>
  one.length === other.length && startsWith(one, other);

/** SCORES.DAT gives SCORES-3F2A.DAT. */
const spareName = (path: string): string =>
  path.replace(/(\.[^./]*)?$/, `-${foldCase(crypto.getRandomValues(new Uint16Array(1))[0].toString(16))}$1`);

export class SavedFiles {
  readonly disk = new WatchedDisk({
    read: (path) => {
      const key = foldCase(path);
      if (!this.unstored.has(key)) this.seen.set(key, this.stored.get(key)?.content);
    },
    changed: (path) => {
      this.unstored.set(foldCase(path), path);
      this.timer ??= window.setTimeout(() => this.store(), OPEN_FILE_MILLISECONDS);
    },
    settled: () => this.store(),
  });
  /** Why the last changes are in this tab alone. */
  problem: 'full' | 'blocked' | undefined;
  /** These four go by `foldCase` a path. */
  private readonly originals = new Map<string, Content>();
  private readonly stored = new Map<string, StoredFile>();
  private readonly unstored = new Map<string, string>();
  /** What was stored when the program last read or wrote each file. */
  private readonly seen = new Map<string, Content | undefined>();
  private readonly otherTabs = new BroadcastChannel(CHANNEL);
  private fileStore: FileStore | undefined;
  private work = Promise.resolve();
  private isStoreQueued = false;
  private timer: number | undefined;

  /** @param names What the program is known by in storage. */
  constructor(
    private readonly names: readonly string[],
    files: readonly ProgramFile[],
    private readonly listener: SavedFilesListener,
  ) {
    for (const { name, bytes } of files) {
      this.originals.set(foldCase(name), bytes);
      for (let path = folderOf(name); path !== ''; path = folderOf(path)) this.originals.set(foldCase(path), 'folder');
      this.disk.put(name, bytes);
    }
    this.otherTabs.addEventListener('message', () => void this.refresh());
    addEventListener('focus', () => void this.refresh());
    document.addEventListener('visibilitychange', () => this.store());
  }

  /** The paths at which the disk is not as the page came, and what is there now. */
  get changes(): StoredFile[] {
    const keys = new Set([...this.stored.keys(), ...this.unstored.keys()]);
    const paths = Array.from(keys, (key) => this.stored.get(key)?.path ?? this.unstored.get(key) ?? key);
    const entries = paths.map((path) => this.entryAt(path));
    return entries.filter(({ path, content }) => !isSame(content, this.originals.get(foldCase(path))));
  }

  /** To be awaited before the program starts. */
  async load(): Promise<void> {
    await this.refresh();
    for (const [key, { content }] of this.stored) this.seen.set(key, content);
  }

  /** Forgets all that was saved, in every tab. */
  reset(): Promise<void> {
    return this.enqueue(async () => {
      for (const path of this.unstored.values()) this.restore(path);
      this.unstored.clear();
      this.problem = undefined;
      await this.fileStore?.clear();
      this.take([]);
      this.otherTabs.postMessage('changed');
    });
  }

  private refresh(): Promise<void> {
    return this.enqueue(async () => this.take(await (await this.connect()).read()));
  }

  private store(): void {
    if (this.isStoreQueued || this.unstored.size === 0) return;
    this.isStoreQueued = true;
    void this.enqueue(async () => {
      clearTimeout(this.timer);
      [this.timer, this.isStoreQueued] = [undefined, false];
      const entries = Array.from(this.unstored.values(), (path) => this.entryAt(path));
      this.unstored.clear();
      try {
        await this.write(entries);
        this.problem = undefined;
      } catch (problem) {
        for (const { path } of entries) this.unstored.set(foldCase(path), path);
        this.problem = (problem as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
      }
    });
  }

  private async write(entries: readonly StoredFile[]): Promise<void> {
    const copies = new Map<string, StoredFile>();
    const fileStore = await this.connect();
    await fileStore.write(entries, (entry, { content } = { ...entry, content: 'nothing' }) => {
      const isLost = typeof content !== 'string' && !startsWith(entry.content, content);
      if (!isLost || isSame(content, this.seen.get(foldCase(entry.path)))) return [entry];
      const copy = { path: spareName(entry.path), content };
      copies.set(entry.path, copy);
      return [entry, copy];
    });
    for (const entry of [...entries, ...copies.values()]) {
      this.stored.set(foldCase(entry.path), entry);
      this.seen.set(foldCase(entry.path), entry.content);
    }
    for (const [path, copy] of copies) {
      this.disk.put(copy.path, copy.content);
      this.listener.copied(path, copy.path);
    }
    this.otherTabs.postMessage('changed');
  }

  /** Brings the disk into line with storage, but for this tab's newer changes. */
  private take(entries: readonly StoredFile[]): void {
    const before = new Map(this.stored);
    this.stored.clear();
    for (const entry of entries) this.stored.set(foldCase(entry.path), entry);
    for (const [key, { path }] of before) if (!this.stored.has(key) && !this.unstored.has(key)) this.restore(path);
    for (const [key, { path, content }] of this.stored) if (!this.unstored.has(key)) this.disk.put(path, content);
  }

  private restore(path: string): void {
    this.disk.put(path, this.originals.get(foldCase(path)) ?? 'nothing');
  }

  private entryAt(path: string): StoredFile {
    return { path, content: this.disk.contentAt(path) };
  }

  private async connect(): Promise<FileStore> {
    return (this.fileStore ??= await FileStore.open(this.names));
  }

  /** One job at a time. Storage that cannot be read is no matter until there is something to store. */
  private enqueue(job: () => Promise<void>): Promise<void> {
    const update = (): void => this.listener.update();
    return (this.work = this.work.then(job).then(update, update));
  }
}
