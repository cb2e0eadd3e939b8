import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { run } from '../support/machine.ts';

test("the code on the compiler's page is what --dump-code shows for its loop", () => {
  const page = readFileSync('docs/compiler.md', 'utf8');
  const blocks = (language: string) =>
    Array.from(page.matchAll(/```(\w+)\n(.*?)```/gs))
      .filter(([, each]) => each === language)
      .map((match) => match[2]);
  let dump = '';
  const onCode = (code: string) => (dump += code);
  run('gwbasic', blocks('basic')[0], { onCode });
  run('atmos', '10 PRINT:WAIT 1', { onCode });
  const rowsOf = (text: string) => text.split('\n').map((row) => row.trim());
  const shown = rowsOf(blocks('js').join('')).filter((row) => row !== '…');
  expect(shown.length).toBeGreaterThan(30);
  // A long row may be cut short on the page.
  const isDumped = (row: string) =>
    rowsOf(dump).some((each) => (row.includes('…') ? each.startsWith(row.split('…')[0]) : each === row));
  expect(shown.filter((row) => !isDumped(row))).toEqual([]);
});
