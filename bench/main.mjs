// `npm run bench -- [ROW...] [--cpu] [--alone] [--corpus DIR --mirrors DIR]`: see docs/performance.md.
import { chosen } from './options.mjs';
import { busy } from './rows/busy.mjs';
import { chip8 } from './rows/chip8.mjs';
import { churn } from './rows/churn.mjs';
import { checking, editing } from './rows/editing.mjs';
import { everywhere } from './rows/everywhere.mjs';
import { files } from './rows/files.mjs';
import { hotLoop, large } from './rows/large.mjs';
import { machineCode } from './rows/machine-code.mjs';
import { output } from './rows/output.mjs';
import { calls, everyday, gwbasic, oric, qbasic } from './rows/races.mjs';
import { rewind } from './rows/rewind.mjs';
import { startUp } from './rows/start-up.mjs';
import { heading } from './table.mjs';

const ROWS = {
  gwbasic,
  qbasic,
  oric,
  everyday,
  busy,
  everywhere,
  'start-up': startUp,
  large,
  'hot-loop': hotLoop,
  calls,
  output,
  files,
  churn,
  rewind,
  chip8,
  'machine-code': machineCode,
  check: checking,
  editing,
};

const unknown = chosen.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) {
  console.error(`There is no row ${unknown}: choose from ${Object.keys(ROWS).join(', ')}.`);
  process.exit(2);
}

heading();
for (const name of chosen.length > 0 ? chosen : Object.keys(ROWS)) {
  try {
    await ROWS[name]();
  } catch (problem) {
    console.error(`${name}: ${problem.message}`);
    process.exitCode = 1;
  }
  console.log();
}
