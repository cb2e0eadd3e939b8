/** `run --watch`: the program starts again whenever its file is saved. */
import { once } from 'node:events';
import { unwatchFile, watchFile } from 'node:fs';
import { PassThrough, type Readable } from 'node:stream';
import { InputError } from '#base/errors.ts';
import { say } from '../messages.ts';
import { openProgram, type OpenedProgram } from '../programs.ts';

const POLL_MILLISECONDS = 100;

/** It looks at the name and not the file, so it follows editors that save by renaming, and links. */
export class Watch {
  readonly name: string;
  private save = new AbortController();

  constructor(private readonly program: OpenedProgram | undefined) {
    if (!program || program.game) throw new InputError('--watch needs a file of your own');
    this.name = program.archive?.path ?? program.file.name;
    watchFile(this.name, { interval: POLL_MILLISECONDS }, (status) => {
      if (status.isFile()) this.save.abort();
    });
  }

  /** Aborted by the first save after `read`. */
  get saved(): AbortSignal {
    return this.save.signal;
  }

  read(): OpenedProgram {
    this.save = new AbortController();
    return this.program?.archive?.reopen() ?? openProgram(this.name);
  }

  close(): void {
    unwatchFile(this.name);
  }
}

/** Gives each run a standard input of its own. What was piped in is given again from its start. */
export function inputForEachRun(): () => Readable {
  const { stdin } = process;
  let piped: Buffer[] | undefined;
  return () => {
    if (!piped && !stdin.isTTY) stdin.on('data', (chunk: Buffer) => piped?.push(chunk));
    const input = new PassThrough();
    for (const chunk of (piped ??= [])) input.write(chunk);
    return stdin.pipe(input);
  };
}

/** @param run Plays the program until it ends or the signal is aborted. */
export async function runAtEachSave(
  watch: Watch,
  quit: AbortSignal,
  run: (program: OpenedProgram, stop: AbortSignal) => Promise<void>,
): Promise<void> {
  while (!quit.aborted) {
    try {
      await run(watch.read(), AbortSignal.any([watch.saved, quit]));
    } catch (problem) {
      if (!(problem instanceof InputError)) throw problem;
      say(problem.message);
    }
    const next = AbortSignal.any([watch.saved, quit]);
    if (!next.aborted) say(`waiting for ${watch.name} to be saved`);
    if (!next.aborted) await once(next, 'abort');
    if (!quit.aborted) say(`${watch.name} was saved`);
  }
  process.stdin.destroy();
}
