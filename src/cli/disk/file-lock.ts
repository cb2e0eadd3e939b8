/** Lets runs take turns at a file. Node has no flock, so the turn is a hidden file that only one of them can make. */
import { lstatSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { sleep } from '../files.ts';

/** A turn lasts for one write, so a lock as old as this was left by a run that was killed. */
const STALE_MILLISECONDS = 5000;

/** False if the folder takes no new file. No other run can then hold the lock either. */
function acquire(lock: string): boolean {
  for (;;) {
    try {
      writeFileSync(lock, '', { flag: 'wx' });
      return true;
    } catch (problem) {
      if ((problem as NodeJS.ErrnoException).code !== 'EEXIST') return false;
    }
    const held = lstatSync(lock, { throwIfNoEntry: false });
    if (held && (held.size > 0 || !held.isFile())) return false;
    if (held && Math.abs(Date.now() - held.mtimeMs) > STALE_MILLISECONDS) rmSync(lock, { force: true });
    else sleep(1);
  }
}

export function whileLocked<Result>(hostPath: string, act: () => Result): Result {
  const lock = join(dirname(hostPath), `.${basename(hostPath)}.typein-lock`);
  const isHeld = acquire(lock);
  try {
    return act();
  } finally {
    if (isHeld) rmSync(lock, { force: true });
  }
}
