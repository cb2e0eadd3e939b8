import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // A session keeps all its state to itself, so test files can share the loaded engine.
    isolate: false,
    // No test may start the browser of whoever runs it.
    env: { BROWSER: 'none' },
    testTimeout: 60_000,
  },
});
