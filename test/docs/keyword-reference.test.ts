import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { dialectNamed } from '#dialects/index.ts';
import type { KeywordEntry } from '#engine/compile/keyword.ts';
import { titleOf } from '#tools/help.ts';
import { ROOT } from '../support/command.ts';

const PAGES = [
  { file: 'oric.md', title: 'Oric BASIC', dialects: ['oric1', 'atmos'] },
  { file: 'gwbasic.md', title: 'GW-BASIC and Tandy BASIC', dialects: ['gwbasic', 'tandy'] },
  { file: 'qbasic.md', title: 'QBasic', dialects: ['qbasic'] },
];

const keyOf = ({ name, kind, syntax, help }: KeywordEntry) => [name, kind, syntax, help].join('\0');
const escaped = (text: string) => text.replace(/[\\*_<[`$]/g, '\\$&');

function pageOf(title: string, names: string[]) {
  const entries = new Map<string, { entry: KeywordEntry; dialects: string[] }>();
  for (const { title: dialect, language } of names.map((name) => dialectNamed(name))) {
    for (const entry of language?.keywords ?? []) {
      entries.set(keyOf(entry), { entry, dialects: [...(entries.get(keyOf(entry))?.dialects ?? []), dialect] });
    }
  }
  const sections = [...entries.keys()].sort().map((key) => {
    const { entry, dialects } = entries.get(key)!;
    const heading = `## ${escaped(titleOf(entry))}${entry.kind === 'function' ? ' (function)' : ''}`;
    const only = dialects.length < names.length ? ` _${dialects[0]} only._` : '';
    const example = `\`\`\`basic\n${entry.example}\n\`\`\``;
    return [heading, `\`${entry.syntax}\``, escaped(entry.help) + only, example].join('\n\n');
  });
  return [`# The keywords of ${title}`, '<!-- Written by npm run docs:keywords. -->', ...sections].join('\n\n');
}

test.each(PAGES)('docs/keywords/$file is up to date: npm run docs:keywords writes it', async (page) => {
  const filepath = join(ROOT, 'docs', 'keywords', page.file);
  const text = await format(pageOf(page.title, page.dialects), { ...(await resolveConfig(filepath)), filepath });
  await expect(text).toMatchFileSnapshot(filepath);
});
