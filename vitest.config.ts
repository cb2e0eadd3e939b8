import { defineConfig } from 'vitest/config';

/** These drive a real terminal, browser or process, and can lose a race with it on a busy machine. */
const IN_REAL_TIME = 'test/{cli,hosts}/**/*.test.ts';

export default defineConfig({
  test: {
    // A session keeps all its state to itself, so test files can share the loaded engine.
    isolate: false,
    // No test may start the browser of whoever runs it.
    env: { BROWSER: 'none' },
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'machine time', include: ['test/**/*.test.ts'], exclude: [IN_REAL_TIME] } },
      { extends: true, test: { name: 'real time', include: [IN_REAL_TIME], retry: 1 } },
    ],
  },
});
