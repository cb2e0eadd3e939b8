/** Runs a session with no picture and no pacing. */
import type { Readable } from 'node:stream';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Session } from '#session/session.ts';
import { LONGEST_SLICE_SECONDS, type Feed } from '../feed.ts';
import { Input } from './input.ts';
import type { Output } from './output.ts';

/** Slices grow until they take this long, so that output and signals are still seen promptly. */
const SLICE_MILLISECONDS = 25;
const FIRST_SLICE_SECONDS = 0.05;
/** Sleep is quick to run, and the slice after it may be full of printing, which is held until its end. */
const LONGEST_QUICK_SLICE_SECONDS = 60;
const FIRST_KEYS_MILLISECONDS = 50;
const LATER_KEYS_MILLISECONDS = 500;
const NAP_MILLISECONDS = 10;

/** @param keys Where keys come from. With none, the session's key script is all that there is. */
export async function runHeadless(
  session: Session,
  output: Output,
  keys: Readable | undefined,
  signal: AbortSignal,
  feed?: Feed,
): Promise<void> {
  const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
  const input = keys && new Input(keys, session);
  if (input) await input.moreWithin(FIRST_KEYS_MILLISECONDS);
  else session.endInput();

  let slice = FIRST_SLICE_SECONDS;
  let yieldedAt = 0;
  while (!session.isOver && !output.isClosed && !signal.aborted) {
    const began = Date.now();
    const { kind } = session.run(feed ? LONGEST_SLICE_SECONDS : slice);
    feed?.update();
    const isQuick = Date.now() - began < SLICE_MILLISECONDS;
    if (kind === 'outOfTime')
      slice = isQuick ? Math.min(slice * 2, LONGEST_QUICK_SLICE_SECONDS) : Math.max(slice / 2, FIRST_SLICE_SECONDS);
    await output.flush();
    if (input && !input.hasEnded && !session.isOver && session.wantsKeys) {
      await (kind === 'waiting' ? Promise.race([input.more(), aborted]) : input.moreWithin(LATER_KEYS_MILLISECONDS));
    }
    if (!session.isAsleep && Date.now() - yieldedAt < SLICE_MILLISECONDS) continue;
    await (session.isAsleep ? setTimeout(NAP_MILLISECONDS) : setImmediate());
    yieldedAt = Date.now();
  }
  keys?.destroy();
  await output.finish();
}
