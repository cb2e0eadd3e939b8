// Plays the programs of the corpus, unpaced. For each that stays busy it prints its machine seconds to a real second.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { dialectNamed } from '#dialects/index.ts';
import { parseKeyScript } from '#session/key-script.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import { Session } from '#session/session.ts';

const LISTS = ['gwbasic', 'qbasic', 'pc-wild', 'oric'];
const MACHINE_SECONDS = 60;
/** They get past most title screens and menus. */
const KEYS = '{Wait 0.5}1{Enter}{Wait 0.5}2{Enter}{Wait 0.5}y{Enter}{Wait 0.5}{Space}{Wait 0.5}{Up}{Right}'.repeat(4);

const [corpus, mirrors, clock, pattern = ''] = process.argv.slice(2);

function realSeconds() {
  const { user, system } = process.cpuUsage();
  return clock === 'cpu' ? (user + system) / 1e6 : performance.now() / 1000;
}

const mirrorOf = (repo) => join(mirrors, repo.replace('/', '+'), 'repo');

/** The folder that a program lies in, as a disk that is only read. */
function folderOf({ repo, commit, path }) {
  const mirror = mirrorOf(repo);
  const git = (...args) => execFileSync('git', ['-C', mirror, ...args], { maxBuffer: 2 ** 26, stdio: 'pipe' });
  const named = (name) => `${commit}:${posix.join(posix.dirname(path), name).replace(/^\.$/, '')}`;
  const read = (name) => git('cat-file', 'blob', named(name));
  const entries = (name) => `${git('ls-tree', '-z', named(name))}`.matchAll(/ (blob|tree) \w+\t([^\0]*)/g);
  return {
    read,
    list: (folder) => Array.from(entries(folder), ([, kind, name]) => ({ name, isFolder: kind === 'tree', size: 0 })),
    open(name) {
      const bytes = read(name);
      return { size: bytes.length, read: (offset, length) => bytes.subarray(offset, offset + length), close() {} };
    },
  };
}

/** Undefined if the program ends, or waits for more keys than it is given. */
function speedOf(program) {
  const folder = folderOf(program);
  const name = posix.basename(program.path);
  const session = new Session({ dialect: dialectNamed(program.dialect), disk: new MemoryDisk(folder) });
  session.load({ name, bytes: folder.read(name) });
  session.start();
  session.play(parseKeyScript(KEYS));
  const start = realSeconds();
  const { kind } = session.run(MACHINE_SECONDS);
  return kind === 'outOfTime' ? MACHINE_SECONDS / (realSeconds() - start) : undefined;
}

for (const list of LISTS) {
  const lines = readFileSync(join(corpus, `${list}.jsonl`), 'utf8').trim();
  for (const program of lines.split('\n').map((line) => JSON.parse(line))) {
    const title = `${program.dialect} ${program.name}`;
    const isFetched = program.path && existsSync(mirrorOf(program.repo));
    const speed = isFetched && new RegExp(pattern).test(title) && speedOf(program);
    if (speed) console.log(`${speed.toFixed(1)} ${title}`);
  }
}
