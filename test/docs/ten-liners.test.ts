import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ROOT, typein } from '../support/command.ts';

const page = readFileSync(join(ROOT, 'docs', 'ten-liners.md'), 'utf8');
const blocks = (kind: string) =>
  [...page.matchAll(new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, 'gs'))].map(([, text]) => text);

test('the commands of the ten-liner page do what it says', { timeout: 60_000 }, () => {
  const cwd = folderWith({ 'CATCH.BAS': blocks('basic')[0] });
  for (const command of blocks('sh').join('').trim().split('\n')) {
    const words = command.split(' > ')[0].match(/"[^"]*"|\S+/g)!;
    const args = words.slice(1).map((word) => word.replaceAll('"', ''));
    const { status, stdout } = typein(args, { cwd });
    expect(status, command).toBe(args.includes('--seconds') ? 3 : 0);
    if (args[0] === 'check') expect(stdout).toContain(blocks('text')[0]);
  }
  expect(readFileSync(join(cwd, 'CATCH.png'), 'latin1').slice(1, 4)).toBe('PNG');
});
