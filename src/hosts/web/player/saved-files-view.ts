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

function showList(saved: SavedFiles, player: Player): void {
  const { problem, changes } = saved;
  const rows = changes.flatMap(({ path, content }) => {
    if (typeof content === 'string') return [];
    const get = button('save', 'Download', () => download({ name: nameOf(path), bytes: content }));
    get.setAttribute('aria-label', `Download ${path}`);
    return element('li', {}, element('span', {}, path), element('small', {}, counted(content.length, 'byte')), get);
  });
  const erase = async (): Promise<void> => {
    if (!(await confirmed('Erase all that this program has saved?', 'Erase and restart'))) return;
    // The restart comes first, because it closes the program's files.
    player.restart();
    await saved.reset();
    dialog.close();
  };
  const reset = button('bin', 'Reset', () => void erase());
  const dialog = openDialog(
    'Saved files',
    element('p', {}, problem ? PROBLEMS[problem] : 'This browser keeps what the program saves.', frameCaution()),
    element('ul', { class: 'saved' }, ...rows),
    element('footer', {}, reset),
  );
}

/** Makes the saved files, and adds their button and their warnings to the player. */
export function addSavedFiles(player: Player, names: readonly string[], files: readonly ProgramFile[]): SavedFiles {
  const list = button('disk', 'Saved files', () => showList(saved, player));
  const [warning, copies] = [new Note(), new Note()];
  let shownProblem: SavedFiles['problem'];
  const saved = new SavedFiles(names, files, {
    update() {
      const { problem, changes } = saved;
      list.hidden = changes.length === 0;
      if (problem === shownProblem) return;
      shownProblem = problem;
      const offer = button('save', 'Download', () => showList(saved, player));
      if (problem) warning.say(PROBLEMS[problem], offer);
      else warning.say();
    },
    copied: (path, copy) => copies.say(`Another tab had saved ${path} too. Its file is in Saved files as ${copy}.`),
  });
  list.hidden = true;
  player.controls.add(list);
  player.notes.append(warning.element, copies.element);
  return saved;
}
