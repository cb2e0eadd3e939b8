/** What happens once a session is closed, however it stopped. */
import { catchInputError } from '#base/errors.ts';
import { hex } from '#base/words.ts';
import type { Failure } from '#engine/computer.ts';
import type { Report } from '#session/report.ts';
import type { Session } from '#session/session.ts';
import { exitAsFailed, say, sayFailure, showFault } from '../messages.ts';
import { writeOutput } from '../outputs/output-file.ts';
import type { Launch } from './launch.ts';

const EXIT_CODES: Readonly<Record<Report['status'], number>> = { ended: 0, error: 1, waiting: 3, timeout: 3 };

function explain(program: string, { file = program, message, line, statement, faults }: Failure): void {
  if (faults) for (const fault of faults) showFault(file, fault);
  else say(`${file}${line === undefined ? '' : `, line ${line}`}: ${message}${statement ? `: ${statement}` : ''}`);
}

/** One output that fails does not cost the user the others. */
function write(path: string, content: Uint8Array | string): void {
  catchInputError(() => writeOutput(path, content), sayFailure);
}

/** JSON leaves the upper control codes bare, and a terminal that is shown the report would obey them. */
const jsonOf = (report: Report): string =>
  JSON.stringify(report, undefined, 2).replace(/[\x7f-\x9f]/g, (code) => `\\u${hex(code.charCodeAt(0), 4)}`);

export async function conclude(session: Session, { program, options }: Launch): Promise<void> {
  const { outcome } = session;
  const report = session.report();
  if (outcome.kind === 'failed') explain(program?.file.name ?? 'the program', outcome.failure);
  if (outcome.kind === 'waiting') say('stopped: the program is waiting for a key, and there are no more');
  if (options.report) write(options.report, `${jsonOf(report)}\n`);
  if (options.memory) write(options.memory, session.memory() ?? '');
  if (options.screenshot) {
    const { encodePng } = await import('#media/png.ts');
    write(options.screenshot, encodePng(session.picture()));
  }
  if (session.hasFailedWrite && report.status !== 'error') exitAsFailed();
  process.exitCode = EXIT_CODES[report.status];
}
