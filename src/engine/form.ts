/** The kinds of file in which a dialect keeps programs. */
import type { Computer, ProgramFile } from './computer.ts';

/** How a program is to be filed in a container. Where `name` or `autoruns` is absent, a container keeps its own. */
export interface Label {
  readonly name?: string;
  readonly autoruns?: boolean;
  /** For a program that has not been in a container. */
  readonly defaultName: string;
}

export interface Member {
  readonly kind: 'program' | 'code' | 'data';
  readonly description: string;
  /** The member by itself, as a file that the dialect loads. */
  extract(): ProgramFile;
}

/** A file that holds several others, as a tape holds its parts. */
export interface Container {
  /** @throws InputError when the file is damaged. */
  members(file: ProgramFile): Member[];
  /** @throws InputError when the file holds more than one program's lines, which another form would lose. */
  refuseLoss(file: ProgramFile): void;
  /** The file with `listing` as its first program. `computer` is a fresh one to work in. */
  edit(file: ProgramFile, listing: ProgramFile, computer: Computer): Uint8Array;
}

/** The sound of a file of another form. It is turned back into that file as it is opened. */
export interface Recording {
  readonly of: Form;
  readonly largestMb: number;
  readonly matches: (bytes: Uint8Array) => boolean;
  /** @throws InputError when nothing can be heard. */
  readonly decode: (file: ProgramFile, onDamage: (message: string) => void) => Uint8Array;
}

export interface Form {
  /** What `--to` calls it. */
  readonly name: string;
  /** The endings of a file's name that ask for it. */
  readonly endings?: readonly string[];
  /** Present if the form has a mark of its own at the start of a file. */
  readonly matches?: (bytes: Uint8Array) => boolean;
  readonly container?: Container;
  readonly recording?: Recording;
  /** Writes the program that `computer` has loaded from `source`. */
  write?(computer: Computer, source: ProgramFile, label: Label, isRenumbered: boolean): Uint8Array;
}
