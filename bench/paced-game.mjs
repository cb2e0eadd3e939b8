// Plays a game in a host's slices, with a key each second. It prints the machine seconds and the milliseconds of CPU.
import { readFileSync } from 'node:fs';
import { dialectNamed } from '#dialects/index.ts';
import { Session } from '#session/session.ts';

const SLICES_A_SECOND = 25;
const [dialect, path, keyNames, seconds, mode] = process.argv.slice(2);
const keys = keyNames.split(' ');

const session = new Session({ dialect: dialectNamed(dialect), isLive: true, stay: true, rewinds: mode === 'rewinds' });
session.load({ name: path, bytes: readFileSync(path) });
session.start();
const hear = session.listen(44100);
for (let slice = 0; session.seconds < seconds && !session.isOver; slice++) {
  if (slice % SLICES_A_SECOND === 0) session.press(keys[(slice / SLICES_A_SECOND) % keys.length]);
  session.run(1 / SLICES_A_SECOND);
  hear();
}
const { user, system } = process.cpuUsage();
console.log(`${Math.min(session.seconds, seconds)} ${(user + system) / 1000}`);
