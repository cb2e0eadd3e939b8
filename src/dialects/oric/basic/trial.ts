/**
 * Tries a tape on one model, unseen, to learn whether it was written for that one. Most released programs are packed,
 * so the addresses that they call cannot be read from the file.
 */
import { DiskError, type Disk } from '#base/disk.ts';
import { OPAQUE } from '#base/snapshot.ts';
import type { BasicComputer } from '#engine/basic-computer.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Environment } from '#engine/environment.ts';
import { otherRom } from '../firmware/rom-map.ts';
import type { OricBasic } from './basic.ts';

/** Long enough to unpack a program that fills the memory. */
const TRIAL_SECONDS = 12;

function refuse(): never {
  throw new DiskError('a trial has no disk');
}

function ignore(): undefined {}

const NO_DISK: Disk = {
  find: ignore,
  list: () => [],
  read: ignore,
  write: refuse,
  open: refuse,
  makeFolder: refuse,
  remove: refuse,
  rename: refuse,
};

const NOWHERE: Environment = {
  [OPAQUE]: true,
  disk: NO_DISK,
  startTime: 0,
  seed: 0,
  options: {},
  print: ignore,
  printer: ignore,
  notice: ignore,
  writeFailed: ignore,
  unsupported: ignore,
};

/** False if the tape's code crashes, calls a routine that is not there, or hooks only the other model's interrupt. */
export function suits(boot: (environment: Environment) => BasicComputer<OricBasic>, tape: ProgramFile): boolean {
  const computer = boot(NOWHERE);
  const { clock, machine, machineCode } = computer.basic;
  const { interruptJump } = otherRom(machine.model.rom);
  const hooksOther = (): boolean => machine.wordAt(interruptJump + 1) !== 0 && machine.memory[interruptJump - 1] === 0;
  computer.load(tape);
  computer.start();
  clock.horizon = clock.cyclesIn(TRIAL_SECONDS);
  const { kind } = computer.run();
  return !(kind === 'failed' && machineCode.wasCutShort) && (machine.hasInterruptHook || !hooksOther());
}
