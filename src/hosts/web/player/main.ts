/** The script of a page that plays one program. */
import { dialectNamed } from '../../../session/dialects.ts';
import { unpack, type PlayerContents } from '../contents.ts';
import { readContents } from '../dom.ts';
import { Player } from './player.ts';
import { Sessions } from './sessions.ts';

const { setup, program } = readContents() as PlayerContents;
const file = unpack(program.file);
const sessions = new Sessions(setup);
const player = new Player(setup.speed);

sessions.store(file);
document.body.prepend(player.element);
player.play({
  title: document.title,
  hints: program.hints,
  runs: true,
  keys: setup.keys,
  open: (settings) => sessions.open(dialectNamed(program.dialect), file, settings),
});
player.focus();
