/** The ways in which one PC differs from another: its speed, and what came with its display adapter. */
import { UNLIMITED_HERTZ } from '#base/clock.ts';
import type { CodePage } from './charset.ts';
import { EGA_MODES, TANDY_MODES, VGA_MODES, type VideoMode } from './modes.ts';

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

export interface Adapter {
  readonly modes: readonly VideoMode[];
  /** The byte by which the BIOS told the kind of PC, and any mark that its ROM had as well. */
  readonly modelByte: number;
  readonly romMark?: { readonly address: number; readonly byte: number };
  /** Whether it has the EGA's ports for colours, and a BIOS of its own with three fonts. */
  readonly hasEgaBios?: boolean;
  /** Whether it has the VGA's timing, and a BIOS that can describe it. */
  readonly isVga?: boolean;
  /** Whether it has no memory of its own, and shows a part of the PC's through a window that moves. */
  readonly sharesMemory?: boolean;
  /** How many pages BASIC allowed in 80 columns of text, if that is fewer than fit. */
  readonly widePages?: number;
  readonly hasSoundChip?: boolean;
}

export const EGA: Adapter = { modes: EGA_MODES, modelByte: 0xfe, hasEgaBios: true, widePages: 4 };
export const VGA: Adapter = { modes: VGA_MODES, modelByte: 0xfc, hasEgaBios: true, isVga: true };
/** It calls itself a PC, so programs know it by its mark. */
export const TANDY: Adapter = {
  modes: TANDY_MODES,
  modelByte: 0xff,
  romMark: { address: 0xfc000, byte: 0x21 },
  sharesMemory: true,
  hasSoundChip: true,
};

export interface PcModel {
  readonly adapter: Adapter;
  /** One of `CPU_HERTZ`. */
  readonly hertz: number;
  /** 437 if it is absent. */
  readonly codePage?: CodePage;
}
