import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '#base/errors.ts';
import { dialectNamed } from '#dialects/index.ts';
import { examineProgram, type Examination } from '#tools/check/check.ts';
import type { DialectOptions } from '../commands/options.ts';
import { FolderDisk } from '../disk/folder-disk.ts';
import { attempt, isFolder } from '../files.ts';
import { say, sayFailure } from '../messages.ts';
import { dialectFor, openArchive, openProgram, programsIn, type Notice, type OpenedProgram } from '../programs.ts';
import { printLines } from '../standard-streams.ts';
import { expandWildcards } from '../wildcards.ts';
import { errorsIn, findingLines, summaryOf, tenLinerLines, type Checked } from './check-report.ts';

export interface CheckOptions extends DialectOptions {
  readonly json?: boolean;
  readonly tenLiner?: boolean;
}

const PROGRAM_NAME = /\.(?:bas|asc|tap|ch8|c8|sc8|xo8|asm)$/i;
/** In a folder, these are programs only if they read as such. */
const DOUBTFUL_NAME = /\.(?:txt|lst)$|^[^.]+$/i;
const EXIT_CODES = { faults: 1, unreadable: 2 };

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

/** Every program of an archive is checked, unless `--member` names one. */
async function programsAt(path: string, options: CheckOptions, onNotice: Notice): Promise<OpenedProgram[]> {
  const program = openProgram(path, onNotice);
  const archive = await openArchive(program.file, options);
  if (!archive) return [program];
  if (options.member !== undefined) return [await archive.choose()];
  archive.damage.forEach(sayFailure);
  return archive.programs;
}

/** The lines of a tape's programs are counted on from one to the next, as `list` prints them. */
async function checkFile(program: OpenedProgram, options: CheckOptions, onNotice: Notice): Promise<Checked> {
  const path = program.file.name;
  const dialect = dialectFor(program, options.dialect);
  if (options.tenLiner && !dialect.language) throw new InputError(`${path} is not BASIC, so it is no ten-liner`);
  const disk = program.archive?.disk(onNotice) ?? new FolderDisk(program.folder, onNotice);
  const settings = { disk, options: options.dialectOptions, tenLiner: options.tenLiner, notice: onNotice };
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
  function noteUnreadable(problem: unknown, file: string, isDoubtful: boolean): void {
    if (!(problem instanceof InputError)) throw problem;
    if (isDoubtful) return;
    results.push({ file, unreadable: problem.message });
    say(problem.message);
  }
  for (const given of expandWildcards(paths)) {
    const isListed = isFolder(given);
    const programs = isListed ? programsUnder(given) : [{ path: given, isDoubtful: false }];
    const before = results.length;
    const onNotice = isListed ? (): void => {} : say;
    for (const { path, isDoubtful } of programs) {
      const opened = await programsAt(path, options, onNotice).catch((problem) =>
        noteUnreadable(problem, path, isDoubtful),
      );
      for (const program of opened ?? []) {
        const checked = await checkFile(program, options, onNotice).catch((problem) =>
          noteUnreadable(problem, program.file.name, isDoubtful),
        );
        if (checked) results.push(checked);
        if (!checked || options.json) continue;
        const details = isListed ? [] : [...findingLines(checked), ...tenLinerLines(checked)];
        await printLines([...details, summaryOf(checked)]);
      }
    }
    if (results.length === before) say(`there are no programs in ${given}`);
  }
  const documented = (key: string, value: unknown): unknown =>
    ['endColumn', 'fix', 'isAside'].includes(key) ? undefined : value;
  if (options.json) await printLines(JSON.stringify(results, documented, 2).split('\n'));
  if (results.some((result) => 'unreadable' in result)) process.exitCode = EXIT_CODES.unreadable;
  else if (results.some((result) => 'findings' in result && errorsIn(result) > 0)) process.exitCode = EXIT_CODES.faults;
}
