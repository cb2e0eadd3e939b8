/** Opens a file of source. */
import type { ProgramFile } from '#engine/computer.ts';
import { link } from '../quickbasic/linker.ts';
import type { QBasic } from './basic.ts';
import type { SourceLine } from './text/program.ts';
import { readSource, readWrappedSource } from './text/source.ts';

export function loadSource(basic: QBasic, file: ProgramFile): void {
  const { program, runtime, symbols, language, environment } = basic;
  const take = (source: readonly SourceLine[]): void => {
    program.loadSource(link(basic, file, source));
    runtime.programReplaced();
  };
  const lines = readSource(file, environment);
  take(lines);
  // A numbered listing with faults may only have been wrapped by a page.
  const numbered = lines.filter(({ number }) => number !== undefined).length;
  if (numbered < lines.length / 4 || numbered === program.ownLines.length || symbols.faults.length === 0) return;
  const notices: string[] = [];
  take(readWrappedSource(file, language, { ...environment, notice: (each) => notices.push(each) }) ?? lines);
  if (symbols.faults.length > 0) take(lines);
  else for (const notice of notices) environment.notice(notice);
}
