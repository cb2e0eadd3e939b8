import { UNLIMITED_HERTZ } from '#base/clock.ts';
import type { CodePage } from './charset.ts';

/**
 * The clock cycles in a machine second, for each `--cpu`. Costs are counted in an XT's
 * microseconds, so a faster PC has the same costs and more cycles.
 */
export const CPU_HERTZ = {
  xt: 1e6,
  at: 5e6,
  '386': 25e6,
  '486': 100e6,
  host: UNLIMITED_HERTZ,
};

export type Cpu = keyof typeof CPU_HERTZ;

export type Adapter = 'ega' | 'tandy' | 'vga';

export interface PcModel {
  readonly adapter: Adapter;
  /** One of `CPU_HERTZ`. */
  readonly hertz: number;
  /** 437 if it is absent. */
  readonly codePage?: CodePage;
}
