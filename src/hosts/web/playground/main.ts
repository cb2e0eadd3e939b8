/** The script of the playground's page. */
import type { PlaygroundContents } from '../contents.ts';
import { readContents } from '../dom.ts';
import { onDrop } from './files.ts';
import { Playground } from './playground.ts';

const playground = new Playground(readContents() as PlaygroundContents);

function runOnShortcut(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.stopPropagation();
  playground.run();
}

addEventListener('keydown', runOnShortcut, { capture: true });
addEventListener('hashchange', () => playground.openLink());
onDrop((files) => playground.openFiles(files));
playground.openLink();
