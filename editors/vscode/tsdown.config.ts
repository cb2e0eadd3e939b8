// Bundles the extension with the language client. VS Code itself gives it the `vscode` module.
import { defineConfig } from 'tsdown';
import { libraryNotices } from '../../scripts/library-notices.ts';

export default defineConfig({
  entry: 'extension.ts',
  outDir: '../../dist/vscode',
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  dts: false,
  clean: false,
  logLevel: 'warn',
  checks: { legacyCjs: false, pluginTimings: false },
  deps: { onlyBundle: false, neverBundle: ['vscode'] },
  plugins: [libraryNotices('library-notices.txt')],
});
