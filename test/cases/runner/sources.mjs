// Finds the files that a case starts with, and the files that it must leave.
import { Buffer } from 'node:buffer';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const latin1 = (text) => Buffer.from(text, 'latin1');
const inlineFiles = (files = {}) => Object.entries(files).map(([name, text]) => [name, latin1(text)]);

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => [name, readFileSync(join(folder, name))]);
}

/** Returns `given` and `expected`, each a map from file name to bytes, and `file`, the program to open. */
export function sourcesOf(c, { home }) {
  const expected = new Map(inlineFiles(c.files));
  const single = (file, bytes) => ({ file, given: new Map([[file, bytes], ...inlineFiles(c.given)]), expected });
  if (c.program !== undefined) return single(c.file ?? 'CASE.BAS', latin1(`${c.program}${c.file ? '' : '\n'}`));
  if (c.project) return single(basename(c.project), readFileSync(c.project));
  if (c.path) return single(basename(c.path), readFileSync(join(home, c.path)));

  const given = new Map(filesIn(join(home, c.folder)));
  for (const [name, bytes] of filesIn(join(home, c.folder, 'model'))) {
    if (!given.has(name)) expected.set(name, bytes);
  }
  return { file: c.file, given, expected };
}
