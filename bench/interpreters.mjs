// typein and its peers, each as something that runs a listing.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { best, checked, remembered, run, scratch } from './measure.mjs';
import { options } from './options.mjs';

const ROOT = join(import.meta.dirname, '..');
export const TYPEIN = join(ROOT, JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).bin.typein);

export const ONE_LINE = '10 PRINT 1\n';

export const listing = (name) => readFileSync(join(import.meta.dirname, 'programs', `${name}.bas`), 'utf8');

export const repeated = (source, repeats) => source.replace('10 N=1', `10 N=${repeats}`);

export function saved(source, name = 'BENCH.BAS') {
  writeFileSync(join(scratch, name), source);
  return name;
}

export const typein = remembered((dialect) => {
  const command = (source) => {
    return [process.execPath, TYPEIN, 'run', saved(source, `${dialect}.bas`), '--headless', '--dialect', dialect];
  };
  return { name: 'typein', command, run: (source) => run(command(source)) };
});

/** Yabasic has no integer variables, closes each IF, and takes SQR for the square. */
const yabasic = {
  name: 'yabasic',
  run(source) {
    const ported = source.replaceAll('%', '').replaceAll('SQR', 'SQRT');
    return run(['yabasic', saved(ported.replace(/ THEN .*/g, '$& ENDIF'))]);
  },
};

/** Brandy prints to a window, so its checksum goes to a file. */
const brandy = {
  name: 'brandy',
  run(source) {
    const result = join(scratch, 'result');
    rmSync(result, { force: true });
    process.env.SDL_VIDEODRIVER = 'dummy';
    const ported = source.replace(/PRINT (\w+)/, 'O=OPENOUT("result"):BPUT#O,STR$($1):CLOSE#O');
    return { ...run(['brandy', '-quit', saved(ported)]), output: readFileSync(result, 'utf8') };
  },
};

export const pcbasic = {
  name: 'pcbasic',
  run: (source) => run(['pcbasic', saved(source), '--interface=none', '--quit', '--state=session']),
};

/** The path of a program, if it is installed. */
export const installed = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

export const PEERS = options.alone ? [] : [yabasic, brandy, pcbasic].filter(({ name }) => installed(name));

export const startUpOf = remembered((basic) => best(basic === pcbasic ? 3 : 7, () => checked(basic.run(ONE_LINE), 1)));
