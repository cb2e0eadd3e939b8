/** What a session gives a computer. */
import type { Disk } from '#base/disk.ts';
import { OPAQUE } from '#base/snapshot.ts';
import type { CodePage } from '#dialects/pc/hardware/charset.ts';
import type { Cpu } from '#dialects/pc/hardware/model.ts';

/** What GW-BASIC's /F and /S switches raised. */
export interface FileLimits {
  readonly files?: number;
  readonly recordLength?: number;
}

export interface ProgramChange {
  /** NEW or a load has put another program in the place of the last. */
  readonly isReplaced: boolean;
  /** It was done at the prompt, and not by a running program. */
  readonly isByHand: boolean;
}

/** All that a computer knows of the world outside it. */
export interface Environment {
  readonly [OPAQUE]: true;
  readonly disk: Disk;
  /** What the computer's calendar shows at the start: milliseconds from 1970, read as UTC. */
  readonly startTime: number;
  readonly seed: number;
  /** How fast a PC is, if not as fast as its dialect's usual one. */
  readonly cpu?: Cpu;
  readonly fileLimits?: FileLimits;
  readonly codePage?: CodePage;
  readonly onHotCode?: () => void;
  readonly onProgramChange?: (change: ProgramChange) => void;
  /** Receives the generated JavaScript, a region at a time. */
  readonly dumpCode?: (text: string) => void;
  /** Text as the program prints it: Unicode with `\n`, and no other control code. */
  print(text: string): void;
  /** Bytes sent to the printer, one to a character. */
  printer(bytes: string): void;
  /** One line of typein's own, about something that the original would not explain. */
  notice(message: string): void;
  /** A notice that something was not saved, which the program cannot deal with. The run is then a failure. */
  writeFailed(message: string): void;
  /** The lines of a loaded listing's file that are no part of its program, in Unicode. */
  prose?(lines: readonly string[]): void;
  /** Names something that the program needs and typein lacks. */
  unsupported(what: string): void;
}
