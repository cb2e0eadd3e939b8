/** The options of a PC. */
import { InputError } from '#base/errors.ts';
import type { Dialect, DialectOption } from '#engine/dialect.ts';
import { isLegalName, shortName } from './dos/names.ts';
import { CodePage, CP437 } from './hardware/charset.ts';
import { CPU_HERTZ, type Adapter, type Cpu, type PcModel } from './hardware/model.ts';

export interface PcOptions {
  readonly cpu?: Cpu;
  /** Absent for code page 437. */
  readonly codepage?: { readonly upperHalf: string; readonly glyphs: string };
  /** What GW-BASIC's /F and /S switches raised. */
  readonly files?: number;
  readonly recordLength?: number;
  /** What followed the program's name on DOS's command line. */
  readonly command?: string;
}

const CODE_PAGES = '437 737 775 850 852 855 857 858 860 861 862 863 865 866 869'.split(' ');

const CPU_CHOICES: readonly { label: string; value: Cpu }[] = [
  { label: 'XT', value: 'xt' },
  { label: 'AT', value: 'at' },
  { label: '386', value: '386' },
  { label: '486', value: '486' },
  { label: 'No limit', value: 'host' },
];

const PC_OPTIONS: Record<keyof PcOptions, DialectOption> = {
  codepage: {
    flag: '--codepage <n>',
    help: "a PC's letters, such as 850, 852 or 866 (default: 437)",
    affectsText: true,
    parse(text) {
      if (CODE_PAGES.includes(text)) return text;
      throw new InputError(`It must be one of ${CODE_PAGES.join(', ')}.`);
    },
    load: async (number: string) =>
      number === '437' ? undefined : (await import('./hardware/code-pages.ts')).lettersOf(number),
  },
  command: { flag: '--command <text>', help: "what QuickBASIC's COMMAND$ gives" },
  cpu: {
    flag: '--cpu <name>',
    help: "a PC's speed: xt, at, 386, 486, or host for no limit and the real clock",
    unlimited: 'host',
    parse(text) {
      if (Object.hasOwn(CPU_HERTZ, text.toLowerCase())) return text.toLowerCase();
      throw new InputError('It must be xt, at, 386, 486 or host.');
    },
    menu: { key: 'N', label: 'Processor', choices: CPU_CHOICES },
  },
  files: { flag: '--files <n>', help: "GW-BASIC's highest file number (default: 3)", highest: 255, isLimit: true },
  recordLength: {
    flag: '--record-length <n>',
    help: "GW-BASIC's longest record (default: 128)",
    highest: 32767,
    isLimit: true,
  },
};

/** The part of a manifest that is the same for all of the PC's BASICs. */
export const PC_MANIFEST: Pick<Dialect, 'options' | 'keyLayout' | 'nameOnDisk'> = {
  options: PC_OPTIONS,
  keyLayout: () => ({ hasFunctionKeys: true }),
  nameOnDisk: (name) => (isLegalName(name) ? shortName(name) : name),
};

/** The letters of the screen, of the printer, and of any text file that is not in Unicode. */
export const codePageOf = ({ codepage }: PcOptions = {}): CodePage =>
  codepage ? new CodePage(codepage.upperHalf, codepage.glyphs) : CP437;

export function modelOf(adapter: Adapter, usualCpu: Cpu, options: PcOptions): PcModel {
  return { adapter, hertz: CPU_HERTZ[options.cpu ?? usualCpu], codePage: codePageOf(options) };
}
