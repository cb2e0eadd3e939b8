// Measures the guess of a CHIP-8 program's machine against chip-8/chip-8-database. docs/chip8.md has the method.
//   node scripts/chip8-guess/main.mjs DATABASE FOLDER... [--list]
// DATABASE is a copy of that repository, and each FOLDER holds programs. --list names those that are guessed wrongly.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'tsdown';

const { values, positionals } = parseArgs({ options: { list: { type: 'boolean' } }, allowPositionals: true });
const [database, ...folders] = positionals;
if (folders.length === 0) {
  console.error('Usage: node scripts/chip8-guess/main.mjs DATABASE FOLDER... [--list]');
  process.exit(2);
}

// The measuring uses the machine's TypeScript source, so it is bundled first.
const outDir = mkdtempSync(join(tmpdir(), 'typein-guess-'));
try {
  const entry = join(import.meta.dirname, 'measure.mjs');
  await build({ config: false, entry, outDir, noExternal: /./, dts: false, logLevel: 'silent' });
  const { measure } = await import(pathToFileURL(join(outDir, 'measure.mjs')).href);
  for (const folder of folders) measure(database, folder, values.list);
} finally {
  rmSync(outDir, { recursive: true });
}
