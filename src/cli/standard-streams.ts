/** What the commands print on stdout. A failed write there is a failure of the command, whichever command wrote. */
import { fstatSync, writeFileSync } from 'node:fs';
import { printable } from '#base/charset.ts';
import { Output } from '#hosts/headless/output.ts';
import { causeOf, sayFailure } from './messages.ts';

/** The reader has gone, as `head` does. That is no fault. */
const READER_GONE = ['EPIPE', 'ECONNRESET', 'EOF'];

export const output = new Output(process.stdout);

export async function printLines(lines: readonly string[]): Promise<void> {
  for (const line of lines) output.add(`${printable(line)}\n`);
  await output.finish();
}

export function watchStandardStreams(): void {
  const { stdout, stderr } = process;
  // Node's own stream for a file drops the rest of a write that only partly fits.
  if (fstatSync(stdout.fd).isFile())
    stdout._write = (bytes: Uint8Array, _, done): void => {
      try {
        writeFileSync(stdout.fd, bytes);
      } catch (problem) {
        return done(problem as Error);
      }
      done();
    };
  let hasFailed = false;
  stdout.on('error', (problem: NodeJS.ErrnoException) => {
    if (hasFailed || stdout.isTTY || READER_GONE.includes(problem.code ?? '')) return;
    hasFailed = true;
    sayFailure(`cannot write to stdout: ${causeOf(problem)}`);
  });
  // There is nowhere left to say that stderr has failed.
  stderr.on('error', () => {});
}
