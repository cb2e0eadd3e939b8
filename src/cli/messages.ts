import { getSystemErrorMap } from 'node:util';
import { printable } from '#base/charset.ts';
import type { SourceFault } from '#engine/computer.ts';

/** typein's own words go to stderr, one line at a time. */
export function say(message: string): void {
  process.stderr.write(`typein: ${printable(message)}\n`);
}

/** Something was not written. The run may go on, but the command will not exit with 0. */
export function exitAsFailed(): void {
  if (!process.listeners('exit').includes(failOnExit)) process.once('exit', failOnExit);
}

export function sayFailure(message: string): void {
  say(message);
  exitAsFailed();
}

/** A signal's code, and that of a fault in typein, say more. */
function failOnExit(): void {
  if (Number(process.exitCode ?? 0) <= 3) process.exitCode = 2;
}

/** In the form that editors can follow, with the line and a mark under the place. */
export function showFault(program: string, { file = program, message, line, column, source }: SourceFault): void {
  const rows = [`${file}:${line}:${column}: ${message}`, `  ${source}`, `  ${'^'.padStart(column)}`];
  process.stderr.write(rows.map((row) => `${printable(row)}\n`).join(''));
}

/** What went wrong with a file, in the system's words but without its codes. */
export function causeOf(problem: unknown): string {
  const { errno = 0, code, message } = problem as NodeJS.ErrnoException;
  return code === 'EISDIR' ? 'it is a folder' : (getSystemErrorMap().get(errno)?.[1] ?? message);
}
