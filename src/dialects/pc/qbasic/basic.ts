import { Definer } from '#engine/compile/keyword.ts';
import type { PcBasic } from '../basic/basic.ts';
import type { CallStack } from './data/call-stack.ts';
import type { DataMemory } from './data/memory.ts';
import type { NearData } from './data/near-data.ts';
import type { Pointers } from './data/pointers.ts';
import type { RandomNumbers } from './random.ts';
import type { SymbolTable } from './symbol-table.ts';
import type { QbProgram } from './text/program.ts';

/** QBasic 1.1, with GW-BASIC's prompt in place of its editor. */
export interface QBasic extends PcBasic<QbProgram> {
  readonly symbols: SymbolTable;
  readonly dataMemory: DataMemory;
  readonly calls: CallStack;
  readonly nearData: NearData;
  readonly pointers: Pointers;
  readonly random: RandomNumbers;
}

export const define = new Definer<QBasic>();
