import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';
import design from './scripts/lint-rules.mjs';

const SOURCE = ['src/**/*.{ts,tsx}', 'grammar/**/*.ts'];

const ONLY_NODE_HOSTS = 'Only cli and the terminal, headless and browser hosts touch Node.';
const ONLY_HOSTS = 'The engine is synchronous and runs on machine time. Only a host waits, or reads the wall clock.';
const banned = (names, message) => names.map((name) => ({ name, message }));
const NODE_GLOBALS = banned(['process', 'Buffer', 'require'], ONLY_NODE_HOSTS);
const WALL_CLOCK = banned(['setTimeout', 'setInterval', 'performance', 'Promise'], ONLY_HOSTS);

const FINAL_CLASS = {
  selector:
    ':matches(ClassDeclaration, ClassExpression)[superClass.name=/^(Runtime|Scheduler|BasicComputer|Compiler)$/]',
  message: 'This class is final. Write a part, and give it only what it needs.',
};

// The text after each `${...}` is a TemplateElement of its own.
const MEMBER_IN_TEMPLATE = {
  selector: String.raw`TaggedTemplateExpression[tag.name=/^(js|pure|interrupting)$/] > TemplateLiteral > TemplateElement[value.raw=/^\s*\??\.[A-Za-z_$]/]`,
  message: 'Name a member through js.field or js.method, so that the type checker and a rename see it.',
};

// JavaScript leaves the last bits of these to each engine. A power of 2 with a fixed exponent is exact on all of them.
const SAME_DIGITS = 'A program must get the same digits on every JavaScript engine: use #numbers/elementary.ts.';
const ENGINE_MATHS = {
  selector: [
    'MemberExpression[object.name="Math"][property.name=/^(pow|exp|log|a?sin|a?cos|a?tan|cbrt|hypot)/]',
    'BinaryExpression[operator="**"]:not([left.bigint], [left.value=2]:matches([right.type="Literal"], [right.argument.type="Literal"], [right.name=/^[A-Z_]+$/]))',
  ].join(', '),
  message: SAME_DIGITS,
};

const NAMES = '(oric1|atmos|gwbasic|tandy|qbasic|chip8)';
const DIALECT_NAME = {
  selector: [
    String.raw`Literal[raw=/\b${NAMES}\b/]:not(ImportDeclaration > Literal)`,
    String.raw`TemplateElement[value.raw=/\b${NAMES}\b/]`,
    `Identifier[name=/^${NAMES}$/]`,
  ].join(', '),
  message: 'Only src/dialects names a dialect. Ask the Dialect for what you need.',
};

export default defineConfig(
  globalIgnores(['dist']),
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { 'no-control-regex': 'off' } },
  {
    files: ['**/*.{mjs,cjs}'],
    languageOptions: {
      globals: { process: 'readonly', console: 'readonly', performance: 'readonly', URL: 'readonly', Blob: 'readonly' },
    },
  },
  {
    files: SOURCE,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { design, 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      // `import { type A }` still loads its module, and the search for circles would pass over it.
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/only-throw-error': ['error', { allow: ['BasicError', 'Refusal', 'ErrorElsewhere'] }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'design/layers': 'error',
      'no-restricted-imports': ['error', { patterns: [{ regex: '^node:', message: ONLY_NODE_HOSTS }] }],
      'no-restricted-globals': ['error', ...NODE_GLOBALS, ...WALL_CLOCK],
      'no-restricted-syntax': ['error', FINAL_CLASS, MEMBER_IN_TEMPLATE, DIALECT_NAME],
    },
  },
  {
    files: ['src/dialects/**', 'grammar/**'],
    rules: { 'no-restricted-syntax': ['error', FINAL_CLASS, MEMBER_IN_TEMPLATE, ENGINE_MATHS] },
  },
  {
    files: ['src/{base,numbers,chips,engine,session}/**'],
    rules: { 'no-restricted-syntax': ['error', FINAL_CLASS, MEMBER_IN_TEMPLATE, DIALECT_NAME, ENGINE_MATHS] },
  },
  {
    files: ['src/{hosts,cli,api}/**/*.{ts,tsx}'],
    rules: { 'design/session-boundary': 'error' },
  },
  {
    files: ['src/hosts/**'],
    rules: { 'no-restricted-globals': ['error', ...NODE_GLOBALS] },
  },
  {
    files: ['src/cli/**', 'src/hosts/{terminal,headless,browser}/**'],
    rules: { 'no-restricted-imports': 'off', 'no-restricted-globals': 'off' },
  },
);
