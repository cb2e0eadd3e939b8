/** What a session gives a computer. */
import { DiskError, type Disk } from '#base/disk.ts';
import { OPAQUE } from '#base/snapshot.ts';

/** The values of the dialects' own options. Only the dialect that declares one knows its type. */
export type OptionValues = Readonly<Record<string, unknown>>;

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
  readonly options: OptionValues;
  readonly onHotCode?: () => void;
  readonly onProgramChange?: (change: ProgramChange) => void;
  /** Receives the generated JavaScript, a region at a time. */
  readonly dumpCode?: (text: string) => void;
  /** Text as the program prints it: Unicode with `\n`, and no other control code. */
  print(text: string): void;
  /** Bytes sent to the printer, one to a character. */
  printer(bytes: string): void;
  /** One line of typein's own, about something that the original would not explain. */
  readonly notice: (message: string) => void;
  /** A notice that something was not saved, which the program cannot deal with. The run is then a failure. */
  writeFailed(message: string): void;
  /** The lines of a loaded listing's file that are no part of its program, in Unicode. */
  prose?(lines: readonly string[]): void;
  /** The user has asked to edit the program in an editor of their own. */
  openEditor?(): void;
  /** Names something that the program needs and typein lacks. */
  unsupported(what: string): void;
}

const refuse = (): never => {
  throw new DiskError('there is no disk');
};
const ignore = (): undefined => undefined;

/** For a computer that nobody sees, and that has no files. */
export const NO_ENVIRONMENT: Environment = {
  [OPAQUE]: true,
  disk: {
    find: ignore,
    read: ignore,
    list: () => [],
    write: refuse,
    open: refuse,
    makeFolder: refuse,
    remove: refuse,
    rename: refuse,
  },
  startTime: 0,
  seed: 0,
  options: {},
  print: ignore,
  printer: ignore,
  notice: ignore,
  writeFailed: ignore,
  unsupported: ignore,
};
