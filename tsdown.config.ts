import { defineConfig, type UserConfig } from 'tsdown';
import { libraryNotices } from './scripts/library-notices.ts';

const LEFT_OUT = [
  // Ink would look for React's developer tools whenever the user's environment has DEV=true.
  /ink[\\/]build[\\/]devtools\.js$/,
  // The sixel library's colour reducer, which typein does not use, fails to load in strict mode.
  /sixel[\\/]upng\.js$/,
];

// The WebSocket library uses these if they are installed, and does without them otherwise.
const SOCKET_ADD_ONS = ['bufferutil', 'utf-8-validate'];

const leaveOut = { name: 'leave-out', load: (id: string) => (LEFT_OUT.some((file) => file.test(id)) ? '' : undefined) };

// Everything is bundled: importing Chevrotain and Ink file by file would take most of a second.
// The terminal host is imported on demand, so Ink and React are a chunk that a pipe never loads.
const command: UserConfig = {
  entry: { typein: 'src/cli/typein.ts', 'speaker-process': 'src/hosts/terminal/sound/speaker-process.ts' },
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  dts: false,
  logLevel: 'warn',
  deps: { onlyBundle: false, neverBundle: SOCKET_ADD_ONS },
  // Chevrotain calls lodash for every node of a grammar. With this twin of it, start-up is a tenth shorter.
  alias: { 'lodash-es': 'es-toolkit/compat' },
  define: { 'process.env.NODE_ENV': '"production"' },
  plugins: [leaveOut, libraryNotices('library-notices.txt')],
  copy: [{ from: 'src/hosts/web/styles/*.css', to: 'dist/web' }],
};

// Node reads ASCII several times faster than UTF-8, and keeps it in half the memory.
const escaped = (code: string): string =>
  code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

const forLauncher = (code: string): string =>
  `(function (module, exports, require, __filename, __dirname) {${escaped(code)}\n})`;

// Commander can start other programs as subcommands. typein has none, and Node's module for that takes 2 ms to load.
const noSubcommands = {
  name: 'no-subcommands',
  transform: (code: string, id: string) =>
    /commander[\\/]lib[\\/]command\.js$/.test(id) ? code.replace("require('node:child_process')", '{}') : undefined,
};

// The copy that the launcher runs in a pipe, where nothing asks for Ink.
const piped: UserConfig = {
  ...command,
  entry: { piped: 'src/cli/typein.ts' },
  format: 'cjs',
  deps: { onlyBundle: false, neverBundle: ['ink', ...SOCKET_ADD_ONS] },
  checks: { legacyCjs: false },
  plugins: [leaveOut, noSubcommands],
  outputOptions: {
    dynamicImportInCjs: false,
    // Each file costs the launcher a third of a millisecond, so all that a run starts with is one.
    codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] },
    comments: false,
    minify: false,
    plugins: [{ name: 'for-launcher', renderChunk: forLauncher }],
  },
  copy: [],
};

const launcher: UserConfig = {
  ...piped,
  entry: 'src/cli/launcher.ts',
  // An old Node must get as far as being told so.
  target: 'node14',
  plugins: [
    { name: 'modules', resolveId: (id) => (id === './typein.ts' ? { id: './typein.js', external: true } : undefined) },
  ],
  outputOptions: { comments: false },
};

// The player and the API only run programs, so each stays one file with no dialect's analysis in it.
const noAnalysis = {
  name: 'no-analysis',
  load: (id: string) => (/dialects.*[\\/]analysis\.ts$/.test(id) ? '' : undefined),
};

// Only the command line reads --codepage. A page is given the letters that it needs.
const noCodePages = { name: 'no-code-pages', load: (id: string) => (id.endsWith('code-pages.ts') ? '' : undefined) };

// A page is one file, so each script is built by itself. `export` reads them as text.
const pageScript = (name: string): UserConfig => ({
  entry: { [name]: `src/hosts/web/${name}/main.ts` },
  outDir: 'dist/web',
  platform: 'browser',
  target: 'es2023',
  minify: true,
  outputOptions: { codeSplitting: false },
  plugins: [noCodePages, name === 'player' && noAnalysis, libraryNotices(`${name}-notices.txt`)],
  checks: { pluginTimings: false },
  dts: false,
  logLevel: 'warn',
  deps: { onlyBundle: false },
});

// What `import ... from 'typein'` gives. It runs anywhere.
const api: UserConfig = {
  entry: 'src/api/index.ts',
  outDir: 'dist/api',
  platform: 'browser',
  target: 'es2023',
  outputOptions: { codeSplitting: false },
  plugins: [noAnalysis, noCodePages],
  dts: { oxc: true },
  checks: { pluginTimings: false },
  logLevel: 'warn',
  deps: { onlyBundle: false },
};

export default defineConfig([
  launcher,
  command,
  piped,
  api,
  pageScript('player'),
  pageScript('playground'),
  pageScript('display'),
]);
