/** What stops a program: an instruction that its interpreter cannot carry out. */
import type { VariantName } from './settings.ts';

export const MACHINE_CODE = 'RCA 1802 machine code';

interface Remedy {
  /** What the program would need in order to go on, and typein lacks. */
  readonly lacking?: string;
  /** The variant that has the instruction. */
  readonly variant?: VariantName;
}

export class Fault extends Error {
  constructor(
    message: string,
    readonly remedy: Remedy = {},
  ) {
    super(message);
  }
}
