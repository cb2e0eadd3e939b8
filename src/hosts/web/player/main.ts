/** The script of a page that plays one program. */
import { dialectNamed } from '#dialects/index.ts';
import { unpack, type PlayerContents } from '../contents.ts';
import { readContents } from '../dom.ts';
import { showInstructions } from './about.ts';
import { Player } from './player.ts';
import { addSavedFiles } from './saved-files-view.ts';
import { pageSession } from './sessions.ts';

const { setup, program, fingerprint, instructions } = readContents() as PlayerContents;
const { title } = document;
const file = unpack(program.file);
const explain = instructions ? (): void => showInstructions(title, instructions) : undefined;
const player = new Player(setup.speed, explain);

// The fingerprint finds the saved files of a page that has moved, and the address those of a corrected program.
const { protocol, pathname, search } = location;
const address = /^(?:https?|file):$/.test(protocol) ? [JSON.stringify([pathname + search, file.name])] : [];
const saved = addSavedFiles(player, [fingerprint, ...address], [...setup.files.map(unpack), file]);

await saved.load();
document.body.prepend(player.element);
player.play({
  title,
  hints: program.hints,
  runs: true,
  keys: setup.keys,
  // `export` has told the author what loading has to say.
  isQuiet: true,
  open: (settings) => pageSession(setup, dialectNamed(program.dialect), file, { ...settings, disk: saved.disk }),
});
player.focus();
explain?.();
