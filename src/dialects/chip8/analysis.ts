/** The analysis of a CHIP-8 program, from its bytes or its assembly text alone. */
import {
  NO_ANALYSIS,
  refusalOf,
  symbolsOf,
  type Analyser,
  type Analysis,
  type Identity,
  type Reference,
} from '#engine/analysis/analysis.ts';
import { CONSTANT, LABEL } from './assembler/assembler.ts';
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
    return kind ? { range, symbol: { kind, name }, isDefinition: defined !== undefined } : [];
  });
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
  return { ...NO_ANALYSIS, ...result, symbols: symbolsOf(referencesIn(source ?? [])) };
};

export { entries, lexer } from './assembler/guide.ts';
