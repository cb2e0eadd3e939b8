/**
 * Tries a tape on one model, unseen, to learn whether it was written for that one. Most released programs are packed,
 * so the addresses that they call cannot be read from the file.
 */
import type { BasicComputer } from '#engine/basic-computer.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { NO_ENVIRONMENT, type Environment } from '#engine/environment.ts';
import { otherRom } from '../firmware/rom-map.ts';
import type { OricBasic } from './basic.ts';

/** Long enough to unpack a program that fills the memory. */
const TRIAL_SECONDS = 12;

/** False if the tape's code crashes, calls a routine that is not there, or hooks only the other model's interrupt. */
export function suits(boot: (environment: Environment) => BasicComputer<OricBasic>, tape: ProgramFile): boolean {
  const computer = boot(NO_ENVIRONMENT);
  const { clock, machine, machineCode } = computer.basic;
  const { interruptJump } = otherRom(machine.model.rom);
  const hooksOther = (): boolean => machine.wordAt(interruptJump + 1) !== 0 && machine.memory[interruptJump - 1] === 0;
  computer.load(tape);
  computer.start();
  clock.horizon = clock.cyclesIn(TRIAL_SECONDS);
  const { kind } = computer.run();
  return !(kind === 'failed' && machineCode.wasCutShort) && (machine.hasInterruptHook || !hooksOther());
}
