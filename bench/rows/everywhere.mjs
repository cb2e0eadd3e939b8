// The same programs through the API and in a web page, where V8's flags cannot be set, against the command.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { timeProgram } from '../embedded.mjs';
import { installed, listing, ONE_LINE, repeated, saved, startUpOf, typein } from '../interpreters.mjs';
import { check, geometricMean, run } from '../measure.mjs';
import { atMost, detail } from '../table.mjs';

const API = join(import.meta.dirname, '../../dist/api/index.js');
const EMBEDDED = join(import.meta.dirname, '../embedded.mjs');

const CLASSICS = ['mandelbrot', 'gosub', 'strings', 'sort', 'trig'];
const EVERYDAY = ['read', 'numerals', 'doubles', 'files', 'errors', 'memory', 'draw'];
const inFolder = (folder, names) => names.map((name) => `${folder}/${name}`);
const PROGRAMS = {
  gwbasic: inFolder('gwbasic', ['sieve', ...CLASSICS, ...EVERYDAY]),
  qbasic: inFolder('gwbasic', ['sieve', ...CLASSICS]),
  atmos: ['oric/sieve', ...inFolder('gwbasic', CLASSICS)],
};
const TRIAL_MS = 80;
const RUN_MS = 700;

/** The listing, with enough repeats to be timed. A short trial runs slowly, so the real run is rather shorter. */
function lengthened(api, dialect, source) {
  for (let repeats = 1; ; repeats *= 3) {
    const { ms } = timeProgram(api, dialect, repeated(source, repeats));
    if (ms > TRIAL_MS && repeats > 1) return repeated(source, Math.ceil((repeats * RUN_MS) / ms));
  }
}

function inNode(dialect, source) {
  const script = `import * as api from ${JSON.stringify(pathToFileURL(API))};
    import { timeWarm } from ${JSON.stringify(pathToFileURL(EMBEDDED))};
    console.log(JSON.stringify(timeWarm(api, ...${JSON.stringify([dialect, source, ONE_LINE])})));`;
  return JSON.parse(run([process.execPath, saved(script, 'embedding.mjs')]).output);
}

/** Each program has a new page, as it has a new process in Node. */
async function inPage(browser, dialect, source) {
  const page = await browser.newPage();
  const result = await page.evaluate(
    async ([modules, ...program]) => {
      const load = (text) => import(URL.createObjectURL(new Blob([text], { type: 'text/javascript' })));
      const [api, { timeWarm }] = await Promise.all(modules.map(load));
      return timeWarm(api, ...program);
    },
    [[API, EMBEDDED].map((path) => readFileSync(path, 'utf8')), dialect, source, ONE_LINE],
  );
  await page.close();
  return result;
}

async function race(api, hosts, dialect) {
  const basic = typein(dialect);
  const ratios = new Map(Object.keys(hosts).map((host) => [host, []]));
  for (const program of PROGRAMS[dialect]) {
    const source = lengthened(api, dialect, listing(program));
    const command = basic.run(source);
    for (const [host, time] of Object.entries(hosts)) {
      const { ms, output } = await time(dialect, source);
      check(output, command.output);
      ratios.get(host).push(ms / (command.ms - startUpOf(basic)));
      detail(`${dialect}: ${program.split('/')[1]}, ${host}, x command`, ratios.get(host).at(-1));
    }
  }
  for (const [host, all] of ratios) {
    atMost(`${dialect}: ${host}, mean, x command`, geometricMean(all), 1.3);
    atMost(`${dialect}: ${host}, worst, x command`, Math.max(...all), 1.3);
  }
}

export async function everywhere() {
  const api = await import(pathToFileURL(API));
  const { chromium } = await import('playwright-core');
  const executablePath = installed('chromium') ?? installed('chromium-browser');
  const browser = executablePath && (await chromium.launch({ executablePath, args: ['--disable-gpu'] }));
  const hosts = { API: inNode, ...(browser && { Chromium: (...program) => inPage(browser, ...program) }) };
  try {
    for (const dialect of Object.keys(PROGRAMS)) await race(api, hosts, dialect);
  } finally {
    await browser?.close();
  }
}
