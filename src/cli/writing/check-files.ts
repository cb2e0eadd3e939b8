import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '#base/errors.ts';
import { dialectNamed } from '#dialects/index.ts';
import { examineProgram, type Examination } from '#tools/check/check.ts';
import type { DialectOptions } from '../commands/options.ts';
import { attempt } from '../files.ts';
import { say } from '../messages.ts';
import { dialectFor, openProgram, programsIn } from '../programs.ts';
import { errorsIn, findingLines, summaryOf, tenLinerLines, type Checked } from './check-report.ts';
import { printLines } from './print.ts';

export interface CheckOptions extends DialectOptions {
  readonly json?: boolean;
  readonly tenLiner?: boolean;
}

const PROGRAM_NAME = /\.(?:bas|asc|tap|ch8|c8|sc8|xo8|asm)$/i;
/** In a folder, these are programs only if they read as such. */
const DOUBTFUL_NAME = /\.(?:txt|lst)$|^[^.]+$/i;
const EXIT_CODES = { faults: 1, unreadable: 2 };

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Links and hidden folders are not followed. */
function programsUnder(folder: string): { path: string; isDoubtful: boolean }[] {
  return attempt('read', folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith('.'))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return programsUnder(path);
      const isDoubtful = DOUBTFUL_NAME.test(entry.name);
      return entry.isFile() && (isDoubtful || PROGRAM_NAME.test(entry.name)) ? [{ path, isDoubtful }] : [];
    });
}

/** The lines of a tape's programs are counted on from one to the next, as `list` prints them. */
async function checkFile(path: string, options: CheckOptions, onNotice: (message: string) => void): Promise<Checked> {
  const program = openProgram(path, onNotice);
  const dialect = dialectFor(program, options.dialect);
  if (options.tenLiner && !dialect.language) throw new InputError(`${path} is not BASIC, so it is no ten-liner`);
  const settings = { options: options.dialectOptions, tenLiner: options.tenLiner, notice: onNotice };
  const parts: Examination[] = [];
  let listed = 0;
  for (const file of programsIn(program.file, onNotice)) {
    const part = await examineProgram(file, dialect, settings);
    parts.push({ ...part, findings: part.findings.map((finding) => ({ ...finding, line: finding.line + listed })) });
    listed += part.lines.length;
  }
  return {
    file: path,
    dialect: dialect.name,
    machine: parts.at(0)?.machine,
    findings: parts.flatMap(({ findings }) => findings),
    needs: [...new Set(parts.flatMap(({ needs }) => needs))],
    tenLiner: parts.at(0)?.tenLiner,
  };
}

export async function checkFiles(paths: readonly string[], options: CheckOptions): Promise<void> {
  if (options.dialect !== undefined) dialectNamed(options.dialect);
  const results: (Checked | { file: string; unreadable: string })[] = [];
  for (const given of paths) {
    const isListed = isFolder(given);
    const programs = isListed ? programsUnder(given) : [{ path: given, isDoubtful: false }];
    const before = results.length;
    for (const { path, isDoubtful } of programs) {
      try {
        const checked = await checkFile(path, options, isListed ? () => {} : say);
        results.push(checked);
        if (options.json) continue;
        const details = isListed ? [] : [...findingLines(checked), ...tenLinerLines(checked)];
        await printLines([...details, summaryOf(checked)]);
      } catch (problem) {
        if (!(problem instanceof InputError)) throw problem;
        if (isDoubtful) continue;
        results.push({ file: path, unreadable: problem.message });
        say(problem.message);
      }
    }
    if (results.length === before) say(`there are no programs in ${given}`);
  }
  const documented = (key: string, value: unknown): unknown => (key === 'endColumn' ? undefined : value);
  if (options.json) await printLines(JSON.stringify(results, documented, 2).split('\n'));
  if (results.some((result) => 'unreadable' in result)) process.exitCode = EXIT_CODES.unreadable;
  else if (results.some((result) => 'findings' in result && errorsIn(result) > 0)) process.exitCode = EXIT_CODES.faults;
}
