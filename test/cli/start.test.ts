import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, ROOT, TYPEIN } from '../support/command.ts';

/** Runs a script on a Node that claims another version, and tells of each cache that it reads. */
function onNode(version: string, script: string, ...args: string[]) {
  const cwd = folderWith({
    'claim.cjs': `Object.defineProperty(process, 'version', { value: 'v${version}' });
      Object.defineProperty(process.versions, 'node', { value: '${version}' });
      const fs = require('node:fs'), read = fs.readFileSync;
      fs.readFileSync = (path, ...rest) => (/\\.cache$/.test(path) && console.error(path), read(path, ...rest));`,
  });
  return spawnSync(process.execPath, ['-r', './claim.cjs', script, ...args], { cwd, encoding: 'utf8' });
}

describe("Node's version", () => {
  test.each(['18.20.5', '20.18.3', '21.7.3', '22.11.0'])('%s is refused in one line, before any work', (version) => {
    for (const script of [TYPEIN, join(ROOT, 'scripts/start.mjs'), join(ROOT, 'scripts/build.mjs')]) {
      expect(onNode(version, script, '--version')).toMatchObject({
        status: 2,
        stderr: `typein: this is Node ${version}, and typein needs Node 22.12 or later, or Node 20 from 20.19\n`,
      });
    }
  });

  test.each(['20.19.99', '22.12.99', '24.0.99'])("%s starts, and reads no other Node's cache", (version) => {
    expect(onNode(version, TYPEIN, '--version')).toMatchObject({ status: 0, stderr: '' });
  });

  test('a clone is installed and built again when Node changes, and only then', () => {
    const clone = folderWith({
      'package.json': '{}',
      'package-lock.json': '{}',
      'npm.mjs': `import fs from 'node:fs';
        import { noteBuild } from './scripts/stamp.mjs';
        if (process.argv[2] === 'ci') fs.rmSync('node_modules', { recursive: true, force: true });
        for (const folder of ['node_modules', 'dist']) fs.mkdirSync(folder, { recursive: true });
        fs.writeFileSync(process.argv[2] === 'ci' ? 'node_modules/.package-lock.json' : 'dist/launcher.cjs', '');
        if (process.argv[2] === 'run') noteBuild();`,
    });
    for (const path of ['scripts', 'grammar', 'src/cli'])
      cpSync(join(ROOT, path), join(clone, path), { recursive: true });
    const prepare = (version: string) => {
      const claim = `Object.defineProperty(process,'version',{value:'${version}'})`;
      const env = { ...process.env, npm_execpath: 'npm.mjs', NODE_OPTIONS: `--import "data:text/javascript,${claim}"` };
      return spawnSync(process.execPath, ['scripts/prepare-clone.mjs'], { cwd: clone, env, encoding: 'utf8' }).stderr;
    };
    const both = 'typein: installing...\ntypein: building...\n';
    expect(['v22.12.0', 'v22.12.0', 'v24.0.0'].map(prepare)).toEqual([both, '', both]);
  });
});

describe('npm start', () => {
  /** A package with our npm settings, whose start script is the built command. */
  function npmStart(args: string) {
    const cwd = folderWith({
      '.npmrc': readFileSync(join(ROOT, '.npmrc')),
      'package.json': JSON.stringify({ name: 'typein', scripts: { start: `node "${TYPEIN}"` } }),
      'W.BAS': '10 OPEN "O",1,"MADE.TXT"\n',
    });
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));
    return { cwd, ...spawnSync(`npm start ${args}`, { cwd, env, shell: true, encoding: 'utf8' }) };
  }

  test("puts only typein's output on stdout", () => {
    expect(npmStart('-- list W.BAS').stdout).toBe('10 OPEN "O",1,"MADE.TXT"\n');
  });

  test.each(['--read-only', '--dialect gwbasic', '--cpu at', '--seconds=1'])(
    'refuses %s when the -- was lost',
    (option) => {
      const { cwd, status, stderr } = npmStart(`run W.BAS ${option}`);
      expect([status, existsSync(join(cwd, 'MADE.TXT'))]).toEqual([2, false]);
      expect(stderr).toContain(`npm kept ${option.split(/[ =]/)[0]} for itself`);
    },
  );

  test('takes the quoted form that the refusal advises', () => {
    const { cwd, status } = npmStart('"--" run W.BAS --read-only');
    expect([status, readdirSync(cwd).includes('MADE.TXT')]).toEqual([0, false]);
  });
});
