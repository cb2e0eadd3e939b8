/** The script of the playground's page. */
import type { PlaygroundContents } from '../contents.ts';
import { readContents } from '../dom.ts';
import { onDrop } from './files.ts';
import { Playground } from './playground.ts';

const playground = new Playground(readContents() as PlaygroundContents);
const { library, workspace } = playground;

function runOnShortcut(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || document.querySelector('dialog[open]')) return;
  event.preventDefault();
  event.stopPropagation();
  playground.run();
}

/** IndexedDB does not finish a write for a tab that has closed. False if closing could lose something. */
function prepareToClose(): boolean {
  workspace.saveDisk();
  return library.noteUnsaved();
}

await playground.start();

addEventListener('keydown', runOnShortcut, { capture: true });
addEventListener('hashchange', () => playground.openLink());
addEventListener('beforeunload', (event) => prepareToClose() || event.preventDefault());
addEventListener('pagehide', prepareToClose);
// A phone may end a hidden tab without warning, and a tab that slept has missed the others' messages.
document.addEventListener('visibilitychange', () => (document.hidden ? prepareToClose() : void library.refresh()));
onDrop((files) => playground.openFiles(files));
