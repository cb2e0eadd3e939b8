import { Definer } from '#engine/compile/keyword.ts';
import type { RandomNumbers } from '#numbers/mbf-random.ts';
import type { Warnings } from '#numbers/mbf-single.ts';
import type { PcBasic } from '../basic/basic.ts';
import type { GwDataReader } from './data-reader.ts';
import type { MemoryMap } from './memory/memory-map.ts';
import type { StringSpace } from './memory/string-space.ts';
import type { GwProgram } from './program.ts';
import type { DefaultTypes } from './semantics.ts';

/** GW-BASIC 3.23, or Tandy's version of it. */
export interface GwBasic extends PcBasic<GwProgram> {
  readonly data: GwDataReader;
  readonly memoryMap: MemoryMap;
  readonly strings: StringSpace;
  readonly defaultTypes: DefaultTypes;
  readonly warnings: Warnings;
  readonly random: RandomNumbers;
}

export const define = new Definer<GwBasic>();
