/** A dialect's manifest: all that the rest of typein may ask of it. */
import type { Key, KeyEvent } from '#base/keyboard.ts';
import type { Guide } from './analysis/guide.ts';
import type { ArchiveFormat } from './archive.ts';
import type { Computer } from './computer.ts';
import type { Environment, OptionValues } from './environment.ts';
import type { Form } from './form.ts';
import type { Language } from './program/language.ts';
import type { LineNotation } from './program/renumbering.ts';
import type { Recogniser } from './recogniser.ts';

export interface MenuChoice {
  readonly label: string;
  /** The option's value, as parsing would give it. */
  readonly value: unknown;
}

/** How the pause menu and the page offer an option, with up to nine choices. */
export interface OptionMenu {
  readonly key: Key;
  readonly label: string;
  readonly choices: readonly MenuChoice[];
}

/** An option of the command line that is a dialect's own. Its value is plain JSON, so that a page can carry it. */
export interface DialectOption {
  readonly flag: string;
  readonly help: string;
  /** It takes one of `choices`, a whole number up to `highest`, or what `parse` does not refuse with an InputError. */
  readonly choices?: readonly string[];
  readonly highest?: number;
  readonly parse?: (text: string) => unknown;
  /** Gives the value that a parsed one stands for, where that needs a large table. */
  load?(parsed: unknown): Promise<unknown>;
  /** It changes how a file is read, so `list`, `check` and `convert` take it too. */
  readonly affectsText?: boolean;
  /** A program may need more than the default, so the playground keeps the number with the program. */
  readonly isLimit?: boolean;
  /** The value that lifts the limit on the machine's speed. */
  readonly unlimited?: string;
  readonly menu?: OptionMenu;
}

export interface KeyLayout {
  readonly hasFunctionKeys?: boolean;
  /** For a machine with a pad in place of a keyboard: which keys work it, and each one's label, row by row. */
  readonly pad?: { readonly hint: string; readonly keys: readonly (readonly [key: Key, label: string])[] };
  /** Rewrites scripted keys for a machine that watches keys instead of reading them. */
  adaptKeys?(events: readonly KeyEvent[]): KeyEvent[];
  /** The machine's key that stands where a person has pressed this one. */
  adaptPress?(key: Key): Key;
}

export const BASIC_ENDINGS = ['.bas', '.txt', '.md'];

export interface EditorTraits {
  /** How the names of its source files end, the usual way first. */
  readonly endings: readonly string[];
  /** Each line starts with its number, so the margin shows none. */
  readonly hasLineNumbers?: boolean;
  /** A keyword is found even in the middle of a name. */
  readonly isCrunched?: boolean;
}

export interface Dialect {
  /** What `--dialect` calls it. */
  readonly name: string;
  /** What people call it. */
  readonly title: string;
  /** Absent for a machine with no BASIC, which also has no prompt. */
  readonly language?: Language;
  /** Imports its analysis, which a run never loads. A dialect with none gets what every BASIC has. */
  analysis?(): Promise<Guide>;
  /** Another model of the same machine, which the pause menu offers under this label. */
  readonly sibling?: { readonly name: string; readonly label: string };
  /** Each is under its flag's name in camel case. */
  readonly options?: Readonly<Record<string, DialectOption>>;
  keyLayout?(options: OptionValues): KeyLayout;
  readonly editor: EditorTraits;
  /** What a newcomer to its prompt would not guess: what to type, and what that does. */
  readonly promptHelp?: readonly (readonly [typed: string, action: string])[];
  readonly recognise: Recogniser;
  /** The kinds of file that it reads or writes, apart from plain text. */
  readonly forms?: readonly Form[];
  /** The images of its disks. */
  readonly archives?: readonly ArchiveFormat[];
  /** For renumbering. A line's number is stored as its digits, unless this says how to read and write one. */
  readonly lineNotation?: Partial<LineNotation> & Pick<LineNotation, 'highest'>;
  /** The name that its disk would give to a file that a program calls this. */
  readonly nameOnDisk?: (name: string) => string;
  /** @param language One made from the dialect's own, to use in its place. */
  boot(environment: Environment, language?: Language): Computer;
}

/** The key of the option that lifts the limit on the machine's speed, if one does. */
export const unlimitedBy = ({ options = {} }: Dialect, values: OptionValues = {}): string | undefined =>
  Object.entries(options).find(([key, { unlimited }]) => unlimited && values[key] === unlimited)?.[0];
