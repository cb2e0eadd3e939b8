// The build's last step: runs a program in each family, and has the launcher keep what V8 compiled.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const env = { ...process.env, TYPEIN_KEEP_CODE: '1', NODE_OPTIONS: '' };

for (const dialect of ['atmos', 'gwbasic', 'qbasic']) {
  const command = [join(root, 'dist/launcher.cjs'), 'run', join(root, 'scripts/everyday.bas'), '--dialect', dialect];
  execFileSync(process.execPath, command, { env, input: '' });
}
