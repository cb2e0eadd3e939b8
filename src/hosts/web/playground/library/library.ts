/**
 * Every program that is kept, in IndexedDB, which all tabs share. A change counts from the moment
 * that it is made, and waits in memory until it is stored, so the page works on when storage fails.
 */
import { openDB, type IDBPDatabase } from 'idb';
import { extensionOf, stemOf } from '../draft.ts';
import { noteUnsaved, takeUnsaved } from './notes.ts';
import { merge, newId, type Change, type Program } from './program.ts';

const DATABASE = 'typein-playground';
/** Room may be made elsewhere, and a browser takes a while to notice that there is more. */
const RETRY_MILLISECONDS = 5000;

type Database = IDBPDatabase<{ programs: { key: string; value: Program } }>;

export type Trouble = 'full' | 'blocked';

export class Library {
  trouble: Trouble | undefined;
  /** Called when a change has been stored or has failed to be, in this tab or another. */
  onChange: () => void = () => {};
  /** Called when another tab changed the same thing first, so that this tab's version has become a copy. */
  onClash: (id: string, copy: Program) => void = () => {};
  private readonly stored = new Map<string, Program>();
  private readonly waiting = new Map<string, Change>();
  private readonly tabs = new BroadcastChannel(DATABASE);
  private database: Database | undefined;
  private sent: Program | undefined;
  private work = Promise.resolve();

  /** Reads the library, and stores what a tab that closed had no time to. */
  async open(): Promise<void> {
    this.tabs.addEventListener('message', ({ data }) => void this.refresh(String(data)));
    setInterval(() => this.trouble && void this.refresh().then(() => this.flush()), RETRY_MILLISECONDS);
    await this.refresh();
    for (const change of takeUnsaved()) {
      const id = this.waiting.has(change.mine.id) ? newId() : change.mine.id;
      this.waiting.set(id, { ...change, mine: { ...change.mine, id } });
    }
    this.noteUnsaved();
    await this.flush();
  }

  /** The latest first. */
  all(): Program[] {
    const ids = new Set([...this.stored.keys(), ...this.waiting.keys()]);
    return [...ids].flatMap((id) => this.find(id) ?? []).sort((one, other) => other.changedAt - one.changedAt);
  }

  find(id: string): Program | undefined {
    return this.waiting.get(id)?.mine ?? this.stored.get(id);
  }

  /** The name itself if no program has it, and else the name with a number. */
  freeName(name: string): string {
    const taken = new Set(this.all().map((program) => program.name.toUpperCase()));
    let free = name;
    for (let count = 2; taken.has(free.toUpperCase()); count++)
      free = `${stemOf(name).replace(/-\d+$/, '')}-${count}${extensionOf(name)}`;
    return free;
  }

  /** @param base The program before this change. Only what differs from it is taken for this tab's doing. */
  save(mine: Program, base?: Program): void {
    this.waiting.set(mine.id, { base, ...this.waiting.get(mine.id), mine });
    void this.flush();
  }

  async remove(id: string): Promise<void> {
    this.waiting.delete(id);
    await this.inTurn(async (database) => {
      await database.delete('programs', id);
      this.stored.delete(id);
      this.tabs.postMessage(id);
    });
    await this.flush();
  }

  /** Stores all that waits. One change that does not fit holds up no other. */
  flush(): Promise<void> {
    return this.inTurn(async (database) => {
      const problems: unknown[] = [];
      for (const id of [...this.waiting.keys()]) await this.store(database, id).catch((each) => problems.push(each));
      this.sent = undefined;
      if (problems.length > 0) throw problems[0];
      this.trouble = undefined;
      if (this.waiting.size === 0 || document.hidden) this.noteUnsaved();
    });
  }

  /** Reads what other tabs have stored: one program, or all. */
  refresh(id?: string): Promise<void> {
    return this.inTurn(async (database) => {
      const programs = await database.getAll('programs', id);
      if (id === undefined) this.stored.clear();
      else this.stored.delete(id);
      for (const program of programs) this.stored.set(program.id, program);
    });
  }

  /** For a tab that may be about to close. False if that could lose something. */
  noteUnsaved(): boolean {
    const { sent, trouble } = this;
    const changes = [...this.waiting].map(([id, change]) => (id === sent?.id ? { ...change, sent } : change));
    return noteUnsaved(changes) && !(trouble && changes.length > 0);
  }

  private async store(database: Database, id: string): Promise<void> {
    const change = this.waiting.get(id);
    if (!change) return;
    const mine = (this.sent = change.mine);
    const { store, done } = database.transaction('programs', 'readwrite');
    const write = async (): Promise<Program> => {
      const theirs = await store.get(id);
      const program = (theirs ? merge(change, theirs) : mine) ?? {
        ...mine,
        id: newId(),
        name: this.freeName(mine.name),
      };
      await store.put(program);
      if (theirs) this.stored.set(id, theirs);
      return program;
    };
    const [program] = await Promise.all([write(), done]);
    this.stored.set(program.id, program);
    const latest = this.waiting.get(id)?.mine ?? mine;
    this.waiting.delete(id);
    if (latest !== mine) this.waiting.set(program.id, { base: mine, mine: { ...latest, id: program.id } });
    if (program.id !== id) this.onClash(id, program);
    this.tabs.postMessage(program.id);
  }

  /** Jobs run one after another, so that a slow read never undoes a later write. */
  private inTurn(job: (database: Database) => Promise<void>): Promise<void> {
    const attempt = async (): Promise<void> => {
      try {
        this.database ??= await openDB(DATABASE, 1, {
          upgrade: (database) => database.createObjectStore('programs', { keyPath: 'id' }),
          blocking: () => this.disconnect(),
        });
        await job(this.database);
      } catch (problem) {
        this.trouble = problem instanceof DOMException && problem.name === 'QuotaExceededError' ? 'full' : 'blocked';
        this.disconnect();
      }
    };
    this.work = this.work.then(attempt);
    return this.work.then(() => this.onChange());
  }

  private disconnect(): void {
    this.database?.close();
    this.database = undefined;
  }
}
