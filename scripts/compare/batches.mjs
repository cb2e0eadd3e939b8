// Runs many small programs on an original and on typein. DOSBox takes seconds to start, so they go in batches.
//
// A dialect's module exports:
//   generate(random)       the text of one program
//   pack(programs)         a job for the reference tool that runs them all in turn
//   unpack(result, count)  what each printed, as far as the first that did not reach its end, which is left out
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const BUILT_PROGRAM = fileURLToPath(new URL('../../dist/launcher.cjs', import.meta.url));

/** `folder` holds the reference tool, which is no part of this project. */
export async function loadMachines(folder) {
  const load = (name) => import(pathToFileURL(resolve(folder, name)));
  const [{ runOriginal }, { runTypein }] = await Promise.all([load('runner.mjs'), load('typein.mjs')]);
  // The original runs far faster than a real PC, so typein is given more machine time.
  const typein = (job) => runTypein({ ...job, seconds: 100 * job.seconds, bin: BUILT_PROGRAM });
  return { original: runOriginal, typein };
}

/** What each program printed. One that stops its batch gives the way it stopped, and the rest are run again. */
export async function runBatch(machine, dialect, programs, settings) {
  const outputs = [];
  while (outputs.length < programs.length) {
    const rest = programs.slice(outputs.length);
    const result = await machine({ ...dialect.pack(rest), ...settings });
    outputs.push(...dialect.unpack(result, rest.length));
    if (outputs.length < programs.length) outputs.push(`(${result.error ? 'error' : result.status})`);
  }
  return outputs;
}
