/** What a player shows of its saved files: a button, their list, and a warning when the browser will not keep them. */
import { nameOf } from '#base/disk.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { button, confirmed, counted, download, element, openDialog } from '../dom.ts';
import { frameCaution, Note } from './note.ts';
import type { Player } from './player.ts';
import { SavedFiles } from './saved-files.ts';

const PROBLEMS = {
  full: "This browser's storage is full, so saved files last only while this page is open.",
  blocked: "This browser's storage is blocked, so saved files last only while this page is open.",
};

export class SavedFilesView {
  readonly saved: SavedFiles;
  private readonly button = button('disk', 'Saved files', () => this.showList());
  private readonly warning = new Note();
  private shownProblem: SavedFiles['problem'];

  constructor(
    private readonly player: Player,
    names: readonly string[],
    files: readonly ProgramFile[],
  ) {
    const copies = new Note();
    this.saved = new SavedFiles(names, files, {
      update: () => this.update(),
      copied: (path, copy) => copies.say(`Another tab had saved ${path} too. Its file is in Saved files as ${copy}.`),
    });
    this.button.hidden = true;
    player.controls.add(this.button);
    player.notes.append(this.warning.element, copies.element);
  }

  private get files(): ProgramFile[] {
    return this.saved.changes.flatMap(({ path, content }) =>
      typeof content === 'string' ? [] : { name: path, bytes: content },
    );
  }

  private update(): void {
    const { problem, changes } = this.saved;
    this.button.hidden = changes.length === 0;
    if (problem === this.shownProblem) return;
    this.shownProblem = problem;
    const offer = button('save', 'Download', () => this.showList());
    if (problem) this.warning.say(PROBLEMS[problem], offer);
    else this.warning.say();
  }

  private showList(): void {
    const { problem } = this.saved;
    const rows = this.files.map(({ name, bytes }) => {
      const get = button('save', 'Download', () => download({ name: nameOf(name), bytes }));
      get.setAttribute('aria-label', `Download ${name}`);
      return element('li', {}, element('span', {}, name), element('small', {}, counted(bytes.length, 'byte')), get);
    });
    const reset = button('bin', 'Reset', () => void this.reset(dialog));
    const dialog = openDialog(
      'Saved files',
      element('p', {}, problem ? PROBLEMS[problem] : 'This browser keeps what the program saves.', frameCaution()),
      element('ul', { class: 'saved' }, ...rows),
      element('footer', {}, reset),
    );
  }

  private async reset(list: HTMLDialogElement): Promise<void> {
    if (!(await confirmed('Erase all that this program has saved?', 'Erase and restart'))) return;
    // The restart comes first, because it closes the program's files.
    this.player.restart();
    await this.saved.reset();
    list.close();
  }
}
