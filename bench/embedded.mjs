// Times a program as an embedding program would run it. A web page loads this too, so it imports nothing.

const SLICE_SECONDS = 10;

export function timeProgram({ createSession }, dialect, source) {
  let output = '';
  const start = performance.now();
  const session = createSession({ dialect, onPrint: (text) => (output += text) });
  session.load(source);
  while (session.run(SLICE_SECONDS) === 'running');
  return { output, ms: performance.now() - start };
}

/** A first, short program stands for the start-up that is taken from the command's time. */
export function timeWarm(api, dialect, source, first) {
  timeProgram(api, dialect, first);
  return timeProgram(api, dialect, source);
}
