/** Reads the files that README.md describes. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const DIALECTS_OF_FOLDER: Record<string, string[]> = {
  oric: ['oric1', 'atmos'],
  pc: ['gwbasic', 'tandy', 'qbasic'],
  gwbasic: ['gwbasic', 'tandy'],
  tandy: ['tandy'],
  qbasic: ['qbasic'],
};
const STATUSES = ['ended', 'error', 'waiting', 'timeout'];
const SETTING = /^(keys|prompt|seconds): (.*)\n/gm;

export const tidy = (rows: string[]) =>
  rows
    .map((row) => row.trimEnd())
    .join('\n')
    .trimEnd();

function splitFirstLine(text: string) {
  const [first, ...rest] = text.split('\n');
  return [first, rest.join('\n')];
}

function casesIn(path: string) {
  const all = DIALECTS_OF_FOLDER[dirname(path)];
  const [source, ...blocks] = readFileSync(join(import.meta.dirname, path), 'utf8').split(/^== /m);
  if (source.trim() === '') throw new Error(`${path} does not say where its results come from`);
  return blocks.flatMap((block) => {
    const [head, ...sections] = block.split(/^-- (?=screen|output)/m);
    const [name, body] = splitFirstLine(head);
    const settings = Object.fromEntries(Array.from(body.matchAll(SETTING), ([, key, value]) => [key, value]));
    if (sections.length === 0) throw new Error(`${path}: "${name}" expects nothing`);
    return sections.flatMap((section) => {
      const [heading, expected] = splitFirstLine(section);
      const [view, ...words] = heading.split(' ');
      const named = words.filter((word) => !STATUSES.includes(word));
      return (named.length > 0 ? named : all).map((dialect) => ({
        subject: basename(path, '.txt').replaceAll('-', ' '),
        name,
        dialect,
        program: body.replace(SETTING, ''),
        settings,
        view,
        status: words.find((word) => STATUSES.includes(word)) ?? 'ended',
        expected: tidy(expected.split('\n')),
      }));
    });
  });
}

export const CASES = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.txt'))
  .flatMap(casesIn);
