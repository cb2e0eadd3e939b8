import type { Dialect } from '#engine/dialect.ts';
import { Language } from '#engine/program/language.ts';
import { PC_PRECEDENCE } from '#grammar/pc.ts';
import type { QBasic } from './basic.ts';
import { bootQBasic } from './boot.ts';
import { qbKeywords } from './keywords.ts';
import { implied, scan } from './text/scanner.ts';

const language = new Language<QBasic>({ keywords: qbKeywords, precedence: PC_PRECEDENCE, scan, implied });

export const qbasic: Dialect = {
  name: 'qbasic',
  title: 'QBasic',
  language,
  analysis: () => import('./analysis.ts'),
  boot: (environment, extended = language) => bootQBasic(extended, environment),
};
