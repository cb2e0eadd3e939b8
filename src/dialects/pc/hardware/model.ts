import type { CodePage } from './charset.ts';

export type Adapter = 'ega' | 'tandy' | 'vga';

export interface PcModel {
  readonly adapter: Adapter;
  /** One of `CPU_HERTZ`. */
  readonly hertz: number;
  /** 437 if it is absent. */
  readonly codePage?: CodePage;
}
