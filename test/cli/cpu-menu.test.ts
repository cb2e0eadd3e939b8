import { test } from 'vitest';
import { folderWith } from '../support/command.ts';
import { inTerminal, KEYS } from '../support/terminal.ts';

const TIMING = `s = TIMER: FOR i = 1 TO 100: NEXT
IF TIMER - s > .2 THEN PRINT "A slow PC" ELSE PRINT "A quick PC"
DO: SLEEP: LOOP`;

test('the menu restarts a PC with another processor', async () => {
  const user = inTerminal(['TIMING.BAS'], { cwd: folderWith({ 'TIMING.BAS': TIMING }) });
  await user.shows('A quick PC');
  user.press(`${KEYS.menu}n1`);
  await user.shows('A slow PC');
  user.press(`${KEYS.menu}q`);
  await user.ends();
});
