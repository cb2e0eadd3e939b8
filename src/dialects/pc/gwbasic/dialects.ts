import { once } from 'es-toolkit';
import { type Keywords, priced } from '#engine/compile/keyword.ts';
import { BASIC_ENDINGS, type Dialect } from '#engine/dialect.ts';
import { Language } from '#engine/program/language.ts';
import { PC_PRECEDENCE } from '#grammar/pc.ts';
import { pcKeywords } from '../basic/keywords.ts';
import { PC_MANIFEST } from '../options.ts';
import { recogniseGwBasic, recogniseTandy } from '../recognise.ts';
import type { GwBasic } from './basic.ts';
import { bootGwBasic } from './boot.ts';
import { GW_COSTS } from './costs.ts';
import { amendedKeywords } from './keywords/amended.ts';
import { chainKeywords } from './keywords/chain.ts';
import { definitionKeywords } from './keywords/definitions.ts';
import { editingKeywords, STORED_LINE_NUMBERS } from './keywords/editing.ts';
import { loopKeywords } from './keywords/loops.ts';
import { machineCodeKeywords } from './keywords/machine-code.ts';
import { mathsKeywords } from './keywords/maths.ts';
import { memoryKeywords } from './keywords/memory.ts';
import { screenKeywords } from './keywords/screen.ts';
import { systemKeywords } from './keywords/system.ts';
import { tandyKeywords } from './keywords/tandy.ts';
import { GW_FORMS } from './program-files.ts';
import { scan } from './scanner.ts';
import { GW_BASIC, TANDY_BASIC, type Version } from './version.ts';

function gwLanguage({ tokens }: Version, ownKeywords: Keywords<GwBasic>): Language<GwBasic> {
  const keywords: Keywords<GwBasic> = [
    ...pcKeywords,
    ...amendedKeywords,
    ...loopKeywords,
    ...editingKeywords,
    ...definitionKeywords,
    ...mathsKeywords,
    ...machineCodeKeywords,
    ...memoryKeywords,
    ...chainKeywords,
    ...screenKeywords,
    ...systemKeywords,
    ...ownKeywords,
    priced(GW_COSTS.keywords),
  ];
  return new Language({ keywords, precedence: PC_PRECEDENCE, scan: (line, offset) => scan(tokens, line, offset) });
}

function gwDialect(
  model: Pick<Dialect, 'name' | 'title' | 'recognise'>,
  version: Version,
  ownKeywords: Keywords<GwBasic> = [],
): Dialect {
  const language = once(() => gwLanguage(version, ownKeywords));
  return {
    ...PC_MANIFEST,
    ...model,
    get language() {
      return language();
    },
    analysis: () => import('./analysis.ts'),
    editor: { endings: BASIC_ENDINGS, hasLineNumbers: true },
    forms: GW_FORMS,
    lineNotation: STORED_LINE_NUMBERS,
    boot: (environment, extended = language()) => bootGwBasic(extended, version, environment),
  };
}

export const gwbasic = gwDialect({ name: 'gwbasic', title: 'GW-BASIC', recognise: recogniseGwBasic }, GW_BASIC);

export const tandy = gwDialect(
  { name: 'tandy', title: 'Tandy BASIC', recognise: recogniseTandy },
  TANDY_BASIC,
  tandyKeywords,
);
