// Runs one case in a folder of its own.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { compare, compareListing } from './compare.mjs';
import { sourcesOf } from './sources.mjs';

const WALL_LIMIT_MS = 60_000;
const EXIT_CODES = { ended: 0, error: 1, waiting: 3, timeout: 3 };
const COMMANDS = { run: ['run'], 'run-then-prompt': ['run', '--stay'], prompt: ['repl'] };

function machineSeconds(c) {
  if (c.seconds) return c.seconds;
  return c.files || c.folder ? 36_000 : 10;
}

function argumentsFor(c, file) {
  return [
    ...COMMANDS[c.start ?? 'run'],
    ...(file ? [`./${file}`] : []),
    ...(c.guess ? [] : ['--dialect', c.dialect]),
    '--headless',
    `--keys=${c.keys ?? ''}`,
    '--seconds',
    String(machineSeconds(c)),
    '--seed',
    '1',
    '--report',
    '../report.json',
    ...(c.memory ? ['--memory', '../memory.bin'] : []),
    ...(c.reference === 'starts' ? ['--screenshot', '../screen.png'] : []),
    ...(c.options ?? []),
  ];
}

/** Resolves to the report, or rejects when the program hung, crashed or broke the exit code contract. */
function launch(bin, args, disk) {
  const reportFile = join(disk, '../report.json');
  rmSync(reportFile, { force: true });
  return new Promise((done, fail) => {
    const settings = { cwd: disk, timeout: WALL_LIMIT_MS, killSignal: 'SIGKILL', maxBuffer: 1 << 28 };
    execFile(process.execPath, [bin, ...args], settings, (problem, _stdout, stderr) => {
      const code = problem?.code ?? 0;
      if (problem?.killed) return fail(new Error(`no end within ${WALL_LIMIT_MS / 1000} s`));
      if (!existsSync(reportFile)) return fail(new Error(`exit ${code} and no report: ${stderr.trim().slice(0, 200)}`));
      done({ code, text: readFileSync(reportFile, 'utf8') });
    }).stdin.end();
  }).then(({ code, text }) => {
    const report = JSON.parse(text);
    if (EXIT_CODES[report.status] !== code) throw new Error(`status ${report.status} with exit code ${code}`);
    return report;
  });
}

/** Resolves to the first difference found, or to undefined when the case passes. */
export async function runCase(c, setup) {
  const root = mkdtempSync(join(tmpdir(), 'conform-'));
  const disk = join(root, 'disk');
  let args = [];
  let fault;
  try {
    const { file, given, expected } = sourcesOf(c, setup);
    mkdirSync(disk);
    for (const [name, bytes] of given) {
      mkdirSync(dirname(join(disk, name)), { recursive: true });
      writeFileSync(join(disk, name), bytes);
    }
    if (c.listingSha1) {
      args = argumentsFor({ ...c, start: 'prompt', keys: 'SAVE "LISTING.OUT",A{Enter}' }, file);
      await launch(setup.bin, args, disk);
      fault = compareListing(c.listingSha1, disk, 'LISTING.OUT');
    }
    if (!fault) {
      args = argumentsFor(c, file);
      fault = compare(c, await launch(setup.bin, args, disk), expected, disk);
    }
  } catch (problem) {
    fault = problem.message.split('\n')[0];
  }
  if (fault && setup.keep)
    return `${fault}\n  cd ${disk} && node ${setup.bin} ${args.map((a) => `'${a.replaceAll("'", "'\\''")}'`).join(' ')}`;
  rmSync(root, { recursive: true, force: true });
  return fault;
}
