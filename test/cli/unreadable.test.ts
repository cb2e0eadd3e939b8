import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeExport } from '#cli/export/web-page.ts';
import { folderWith } from '../support/command.ts';

// Permissions do not bind root or Windows, so the refusal is imitated.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const refusal = new Error('permission denied');
  const readdirSync = (path, options) => {
    if (path.endsWith('shut')) throw refusal;
    return fs.readdirSync(path, options);
  };
  return { ...fs, readdirSync };
});

test('an included folder that cannot be read is named', async () => {
  const folder = folderWith({ 'A.BAS': '10 PRINT 1' });
  const shut = join(folder, 'data', 'shut');
  mkdirSync(shut, { recursive: true });
  const written = writeExport(join(folder, 'A.BAS'), join(folder, 'a.html'), { include: [join(folder, 'data')] });
  await expect(written).rejects.toThrow(`cannot read ${shut}: permission denied`);
});
