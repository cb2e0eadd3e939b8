import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = join(import.meta.dirname, '..', '..');
export const TYPEIN = join(ROOT, 'dist', 'launcher.cjs');

/** A folder with these files in it, which goes when the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'typein-'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Runs the built command in a pipe. */
export function typein(args: string[], { cwd = folderWith(), input = '' } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [TYPEIN, ...args], { cwd, input, encoding: 'utf8' });
  return { status, stdout, stderr };
}
