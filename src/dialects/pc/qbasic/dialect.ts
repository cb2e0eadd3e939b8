import { once } from 'es-toolkit';
import type { BasicComputer } from '#engine/basic-computer.ts';
import { BASIC_ENDINGS, type Dialect } from '#engine/dialect.ts';
import { Language } from '#engine/program/language.ts';
import { PC_PRECEDENCE } from '#grammar/pc.ts';
import { HIGHEST_LINE } from '../basic/program.ts';
import { PC_MANIFEST } from '../options.ts';
import { isQuickBasicBinary } from '../quickbasic/binary-file.ts';
import { textOfBinary } from '../quickbasic/binary-text.ts';
import { recogniseQBasic } from '../recognise.ts';
import type { QBasic } from './basic.ts';
import { bootQBasic } from './boot.ts';
import { qbKeywords } from './keywords.ts';
import { implied, scan } from './text/scanner.ts';

const language = once(() => new Language<QBasic>({ keywords: qbKeywords, precedence: PC_PRECEDENCE, scan, implied }));

export const qbasic: Dialect = {
  ...PC_MANIFEST,
  name: 'qbasic',
  title: 'QBasic',
  get language() {
    return language();
  },
  analysis: () => import('./analysis.ts'),
  editor: { endings: BASIC_ENDINGS },
  recognise: recogniseQBasic,
  forms: [
    {
      name: 'ascii',
      endings: ['.asc'],
      write: ({ basic }: BasicComputer<QBasic>, source, _, isRenumbered) =>
        isQuickBasicBinary(source.bytes) && !isRenumbered ? textOfBinary(source) : basic.programFiles.save('text'),
    },
    { name: 'quickbasic', matches: isQuickBasicBinary },
  ],
  lineNotation: { highest: HIGHEST_LINE },
  boot: (environment, extended = language()) => bootQBasic(extended, environment),
};
