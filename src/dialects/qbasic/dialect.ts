import { PC_PRECEDENCE } from '../../../grammar/pc.ts';
import type { Dialect } from '../../core/dialect.ts';
import { Language } from '../../core/language.ts';
import { CPU_HERTZ } from '../../machines/cpu.ts';
import { Pc } from '../../machines/pc/pc.ts';
import { QBasic } from './basic.ts';
import { qbKeywords } from './keywords.ts';
import { QbProgram } from './text/program.ts';
import { implied, scan } from './text/scanner.ts';

const language = new Language<QBasic>({ keywords: qbKeywords, precedence: PC_PRECEDENCE, scan, implied });

export const qbasic: Dialect = {
  name: 'qbasic',
  title: 'QBasic',
  language,
  boot(environment, spoken = language) {
    const pc = new Pc({ adapter: 'vga', hertz: CPU_HERTZ[environment.cpu ?? '486'], codePage: environment.codePage });
    pc.text.skipsAfterFullRow = false;
    return new QBasic(spoken, pc, new QbProgram(), environment);
  },
};
