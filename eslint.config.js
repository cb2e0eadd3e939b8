import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

// Imports point one way, down this list. Folders in one row may use one another, within the limits below.
const LAYERS = [['cli'], ['hosts'], ['session'], ['dialects', 'formats'], ['core', 'grammar', 'machines', 'numbers']];

const folder = (name, message) => ({ regex: `(^|/)\\.\\./${name}/`, message });
const NODE = { regex: '^node:', message: 'Only cli/, hosts/terminal and hosts/headless touch Node.' };
const NODE_GLOBALS = ['process', 'Buffer', 'require'];
const WALL_CLOCK = ['setTimeout', 'setInterval', 'performance', 'Promise'];

function layer(files, name, { node = false, clock = false, also = [] } = {}) {
  const higher = LAYERS.slice(
    0,
    LAYERS.findIndex((row) => row.includes(name)),
  ).flat();
  const patterns = [
    ...higher.map((each) => folder(`(src/)?${each}`, `Imports point one way: ${name} lies below ${each}.`)),
    folder('test', 'The product never imports its tests.'),
    ...also,
    ...(node ? [] : [NODE]),
  ];
  const globals = [...(node ? [] : NODE_GLOBALS), ...(node || clock ? [] : WALL_CLOCK)];
  return {
    files: [`${files}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': globals.length > 0 ? ['error', ...globals] : 'off',
    },
  };
}

export default defineConfig(
  globalIgnores(['dist']),
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { 'no-control-regex': 'off' } },
  {
    files: ['**/*.{mjs,cjs}'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', performance: 'readonly' } },
  },
  {
    files: ['src/**/*.{ts,tsx}', 'grammar/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  layer('src/cli', 'cli', { node: true }),
  layer('src/hosts', 'hosts', { clock: true }),
  layer('src/hosts/{terminal,headless}', 'hosts', { node: true }),
  layer('src/session', 'session'),
  layer('src/dialects', 'dialects'),
  layer('src/formats', 'formats'),
  layer('src/core', 'core'),
  layer('src/numbers', 'numbers', { also: [folder('(grammar|machines)', 'Numbers are only arithmetic.')] }),
  layer('src/machines', 'machines', { also: [folder('(core|grammar|numbers)', 'A machine knows no BASIC.')] }),
  layer('grammar', 'grammar', { also: [folder('src', 'The grammar stands alone.')] }),
);
