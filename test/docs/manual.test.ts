import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, typein } from '../support/command.ts';

const pagesIn = (folder: string) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));

const PAGES = ['.', 'docs', 'docs/keywords', 'programs', 'test/cases', 'test/conformance'].flatMap(pagesIn);

const read = (page: string) => readFileSync(join(ROOT, page), 'utf8');
const proseOf = (page: string) => read(page).replace(/```.*?```/gs, '');

/** As GitHub makes them from the headings. */
const anchorsOf = (page: string) =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function resolves(page: string, link: string) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(ROOT, target)) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test.each(PAGES)('each link in %s leads to a file, and to a heading that it has', (page) => {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, '');
  const links = Array.from(prose.matchAll(/\]\((?!https:)([^)]+)\)/g), ([, link]) => link);
  expect(links.filter((link) => !resolves(page, link))).toEqual([]);
});

test.each([
  ['run', ['command-line']],
  ['convert', ['command-line']],
  ['check', ['command-line', 'checking']],
  ['export', ['command-line', 'web']],
])('the manual has every option of %s', (command, pages) => {
  const manual = pages.map((page) => read(`docs/${page}.md`)).join('');
  const options = typein([command, '--help']).stdout.match(/(?<=^ {2})--[\w-]+/gm)!;
  expect(options.filter((option) => !new RegExp(`\`${option}[ \`]`).test(manual))).toEqual([]);
});

test('the first help that a newcomer sees leads on to the options', () => {
  for (const help of ['help', '--help']) expect(typein([help]).stdout).toContain('typein run --help');
});
