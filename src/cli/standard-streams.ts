/** Makes a failed write to stdout a failure of the command, whichever command wrote. */
import { fstatSync, writeFileSync } from 'node:fs';
import { causeOf, sayFailure } from './messages.ts';

/** The reader has gone, as `head` does. That is no fault. */
const READER_GONE = ['EPIPE', 'ECONNRESET', 'EOF'];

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
