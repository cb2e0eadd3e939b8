import { Break } from '#base/errors.ts';
import { BREAK_KEY } from '#base/keyboard.ts';
import { sleepUntil, type Task } from '#engine/runtime/task.ts';
import type { OricBasic } from './basic.ts';

const LOOK_CYCLES = 100_000;

/** Where the original hung until it was reset. Here Ctrl+C ends the wait, and other keys are lost. */
export function* waitForEver({ clock, machine, environment }: OricBasic, why: string): Task<never> {
  environment.notice(`${why}; Ctrl+C stops it`);
  for (;;) {
    if (machine.keyboard.take() === BREAK_KEY) throw new Break();
    yield* sleepUntil(clock, clock.cycles + LOOK_CYCLES);
  }
}
