/** The analysis of a CHIP-8 program, from its bytes or its assembly text alone. */
import {
  NO_ANALYSIS,
  refusalOf,
  symbolsOf,
  type Analyser,
  type Analysis,
  type Finding,
  type Identity,
  type Reference,
} from '#engine/analysis/analysis.ts';
import { nearMisses } from '#engine/analysis/spelling.ts';
import { CONSTANT, LABEL } from './assembler/assembler.ts';
import { entries, lexer } from './assembler/guide.ts';
import { survey } from './assembler/survey.ts';
import { NAME } from './assembler/symbols.ts';
import { guess } from './guess/guess.ts';
import { MACHINE_CODE } from './machine/fault.ts';
import type { VariantName } from './machine/settings.ts';
import { describe } from './options.ts';
import { programOf, sourceOf } from './program-file.ts';

/** A name that is not the end of a number such as `#FF` or `0x1F`. */
const WORD = new RegExp(String.raw`(?<![\w#$])${NAME}`, 'g');

function needsOf(program: Uint8Array, variant: VariantName): string[] {
  const code = [...survey(program, variant).code.values()];
  return code.some(({ instruction }) => instruction.pattern === '0NNN') ? [MACHINE_CODE] : [];
}

function referencesIn(lines: readonly string[]): Reference[] {
  const kinds = new Map<string, Identity['kind']>();
  const words = lines.flatMap((source, row) =>
    Array.from(source.split(';', 1)[0].matchAll(WORD), ({ 0: text, index, input }) => {
      const [name, rest] = [text.toUpperCase(), input.slice(index)];
      const kind = LABEL.test(rest) ? 'label' : CONSTANT.test(rest) ? 'constant' : undefined;
      if (kind) kinds.set(name, kind);
      return { name, range: { line: row + 1, column: index + 1, endColumn: index + text.length + 1, source }, kind };
    }),
  );
  return words.flatMap(({ name, range, kind: defined }) => {
    const kind = kinds.get(name);
    return kind ? { range, row: range.line, symbol: { kind, name }, isDefinition: defined !== undefined } : [];
  });
}

/** The assembler's message starts with the word that is at fault, if one is. A slip in it may be easy to mend. */
function narrowed(finding: Finding, names: readonly string[]): Finding {
  const [, word = '', fault] = /^(.+) is (.+)/.exec(finding.message) ?? [];
  const tokens = lexer(finding.source).filter(({ text }) => text === word.toUpperCase());
  const token = tokens.find(({ kind }) => kind !== 'label') ?? tokens.at(0);
  if (!token || /already|reserved/.test(fault)) return finding;
  const range = { ...finding, column: token.start + 1, endColumn: token.end + 1 };
  const known = fault === 'not defined' ? names : fault === 'not an instruction' ? entries.map(({ name }) => name) : [];
  const meant = known.find((name) => nearMisses(token.text, [name.toUpperCase()]).length > 0);
  return meant ? { ...range, suggestion: `did you mean ${meant}?`, fix: { range, text: meant } } : range;
}

export const analyse: Analyser = (file) => {
  let source: readonly string[] | undefined;
  let result: Partial<Analysis>;
  try {
    source = sourceOf(file);
    const program = programOf(file, source);
    const { settings } = guess(program);
    result = { needs: needsOf(program, settings.variant), machine: describe(settings) };
  } catch (problem) {
    result = { findings: refusalOf(problem, file) };
  }
  const references = referencesIn(source ?? []);
  const definitions = references.filter(({ isDefinition }) => isDefinition);
  const names = definitions.map(({ range }) => range.source.slice(range.column - 1, range.endColumn - 1));
  const findings = (result.findings ?? []).map((finding) => narrowed(finding, names));
  return { ...NO_ANALYSIS, ...result, findings, symbols: symbolsOf(references) };
};

export { entries, lexer };
