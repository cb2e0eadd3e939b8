import type { Keyword } from '#engine/compile/keyword.ts';
import type { Dialect } from '#engine/dialect.ts';
import { Language } from '#engine/program/language.ts';
import { PC_PRECEDENCE } from '#grammar/pc.ts';
import { pcConventions } from '../basic/conventions.ts';
import { pcKeywords } from '../basic/keywords.ts';
import type { GwBasic } from './basic.ts';
import { bootGwBasic } from './boot.ts';
import { chainKeywords } from './keywords/chain.ts';
import { definitionKeywords } from './keywords/definitions.ts';
import { editingKeywords } from './keywords/editing.ts';
import { loopKeywords } from './keywords/loops.ts';
import { mathsKeywords } from './keywords/maths.ts';
import { memoryKeywords } from './keywords/memory.ts';
import { screenKeywords } from './keywords/screen.ts';
import { systemKeywords } from './keywords/system.ts';
import { tandyKeywords } from './keywords/tandy.ts';
import { scan } from './scanner.ts';
import { LIMITS } from './types.ts';
import { GW_BASIC, TANDY_BASIC, type Version } from './version.ts';

function gwDialect(
  name: string,
  title: string,
  version: Version,
  ownKeywords: readonly Keyword<GwBasic>[] = [],
): Dialect {
  const language = new Language<GwBasic>({
    keywords: [
      ...pcKeywords(pcConventions(LIMITS)),
      ...loopKeywords,
      ...editingKeywords,
      ...definitionKeywords,
      ...mathsKeywords,
      ...memoryKeywords,
      ...chainKeywords,
      ...screenKeywords,
      ...systemKeywords,
      ...ownKeywords,
    ],
    precedence: PC_PRECEDENCE,
    scan: (line, offset) => scan(version.tokens, line, offset),
  });
  return {
    name,
    title,
    language,
    analysis: () => import('./analysis.ts'),
    boot: (environment, extended = language) => bootGwBasic(extended, version, environment),
  };
}

export const gwbasic = gwDialect('gwbasic', 'GW-BASIC', GW_BASIC);

export const tandy = gwDialect('tandy', 'Tandy BASIC', TANDY_BASIC, tandyKeywords);
