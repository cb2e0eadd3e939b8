import { define, type PcBasic } from '#dialects/pc/basic/basic.ts';
import { real } from '#dialects/pc/basic/types.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { optional } from '#engine/compile/parameters.ts';
import { nearestWhole } from '#numbers/ieee.ts';

export const sleepKeyword: Keyword<PcBasic> = define.statement({
  name: 'SLEEP',
  syntax: 'SLEEP [seconds]',
  help: 'Waits for whole seconds, a new key or a trapped event. The key is left for the program to read.',
  example: 'SLEEP 1',
  cost: 500,
  takes: [optional(real)],
  *wait({ clock, events, machine: { keyboard } }, wanted = 0) {
    // A half goes to the even number, so SLEEP .5 waits for a key.
    const seconds = nearestWhole(wanted);
    const until = seconds > 0 ? clock.cycles + clock.cyclesIn(seconds) : Infinity;
    const typedAhead = keyboard.unread;
    while (clock.cycles < until && !events.isAnyReady) {
      if (keyboard.unread === typedAhead) keyboard.admit();
      if (keyboard.unread > typedAhead || events.isAnyReady) return;
      yield { forKey: false, until: Math.min(until, events.dueAt) };
    }
  },
});
