import { PC_PRECEDENCE } from '../../../grammar/pc.ts';
import type { Dialect } from '../../core/dialect.ts';
import type { Keyword } from '../../core/keyword.ts';
import { Language } from '../../core/language.ts';
import { CPU_HERTZ } from '../../machines/cpu.ts';
import type { PcModel } from '../../machines/pc/model.ts';
import { Pc } from '../../machines/pc/pc.ts';
import { pcConventions } from '../pc/conventions.ts';
import { pcKeywords } from '../pc/keywords.ts';
import { GwBasic } from './basic.ts';
import { chainKeywords } from './keywords/chain.ts';
import { definitionKeywords } from './keywords/definitions.ts';
import { editingKeywords } from './keywords/editing.ts';
import { loopKeywords } from './keywords/loops.ts';
import { mathsKeywords } from './keywords/maths.ts';
import { memoryKeywords } from './keywords/memory.ts';
import { packingKeywords } from './keywords/packing.ts';
import { screenKeywords } from './keywords/screen.ts';
import { systemKeywords } from './keywords/system.ts';
import { tandyKeywords } from './keywords/tandy.ts';
import { typeKeywords } from './keywords/types.ts';
import { GwProgram } from './program.ts';
import { scan } from './scanner.ts';
import { GW_TOKENS, TANDY_TOKENS, type TokenTable } from './tokens.ts';
import { LIMITS } from './types.ts';

interface Version {
  readonly adapter: PcModel['adapter'];
  readonly tokens: TokenTable;
  readonly ownKeywords: readonly Keyword<GwBasic>[];
}

function gwDialect(name: string, title: string, { adapter, tokens, ownKeywords }: Version): Dialect {
  const language = new Language<GwBasic>({
    keywords: [
      ...pcKeywords(pcConventions(LIMITS)),
      ...loopKeywords,
      ...packingKeywords,
      ...editingKeywords,
      ...typeKeywords,
      ...definitionKeywords,
      ...mathsKeywords,
      ...memoryKeywords,
      ...chainKeywords,
      ...screenKeywords,
      ...systemKeywords,
      ...ownKeywords,
    ],
    precedence: PC_PRECEDENCE,
    scan: (line, offset) => scan(tokens, line, offset),
  });
  return {
    name,
    title,
    language,
    boot: (environment, spoken = language) =>
      new GwBasic(
        spoken,
        new Pc({ adapter, hertz: CPU_HERTZ[environment.cpu ?? 'xt'], codePage: environment.codePage }),
        new GwProgram(tokens),
        environment,
      ),
  };
}

export const gwbasic = gwDialect('gwbasic', 'GW-BASIC', { adapter: 'ega', tokens: GW_TOKENS, ownKeywords: [] });

export const tandy = gwDialect('tandy', 'Tandy BASIC', {
  adapter: 'tandy',
  tokens: TANDY_TOKENS,
  ownKeywords: tandyKeywords,
});
