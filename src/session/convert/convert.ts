/** Writes a program as another kind of file. */
import type { Computer, Dialect, ProgramFile } from '../../core/dialect.ts';
import { InputError } from '../../core/errors.ts';
import { Interpreter } from '../../core/interpreter.ts';
import { assemble } from '../../dialects/chip8/assembler.ts';
import { GwBasic } from '../../dialects/gwbasic/basic.ts';
import { OricBasic } from '../../dialects/oric/basic.ts';
import { QBasic } from '../../dialects/qbasic/basic.ts';
import { readText } from '../../formats/text.ts';
import { Session, type Settings } from '../session.ts';
import { renumberProgram } from './renumber.ts';
import { noteLeftOnTape, tapeOf, type TapeLabel } from './tape.ts';

/** `text` is UTF-8, as `list` prints it. `ascii` is what a PC's SAVE with ,A wrote. */
export type Form = 'text' | 'ascii' | 'tap' | 'tokenised' | 'protected' | 'ch8';

export interface Conversion extends TapeLabel, Pick<Settings, 'codePage'> {
  readonly form: Form;
  readonly renumber?: { readonly first: number; readonly step: number };
  readonly onNotice: (message: string) => void;
}

function loaded(file: ProgramFile, settings: Settings): Computer {
  const { computer } = new Session(settings);
  computer.load(file);
  return computer;
}

/** A tape or a tokenised file can hold what no typed line gives, such as a control code or a repeated number. */
function textOf(computer: Computer, dialect: Dialect, { codePage, onNotice }: Conversion): Uint8Array {
  const listing = computer.listing();
  const bytes = new TextEncoder().encode(listing.map((line) => `${line}\n`).join(''));
  if (!(computer instanceof Interpreter) || listing.length === 0) return bytes;
  const textsOf = ({ program }: Interpreter): string[] => program.lines.map((line) => program.textOf(line).trimEnd());
  const again = textsOf(loaded({ name: 'the text', bytes }, { dialect, codePage }) as Interpreter);
  const changed = textsOf(computer as Interpreter).findIndex((text, index) => text !== again[index]);
  const { number = changed + 1 } = (computer as Interpreter).program.lines[changed] ?? {};
  if (changed >= 0) onNotice(`line ${number} does not read back exactly from text, so keep the original file`);
  return bytes;
}

function write(computer: Computer, file: ProgramFile, conversion: Conversion): Uint8Array | undefined {
  const { form } = conversion;
  if (computer instanceof OricBasic) return form === 'tap' ? tapeOf(computer, file, conversion) : undefined;
  if (computer instanceof QBasic) return form === 'ascii' ? computer.savedAs() : undefined;
  if (computer instanceof GwBasic) {
    return form === 'tap' || form === 'ch8' ? undefined : computer.savedAs(form === 'ascii' ? 'text' : form);
  }
  if (form !== 'ch8') return undefined;
  return /\.asm$/i.test(file.name) ? assemble(file.name, readText(file).lines) : file.bytes;
}

/** @throws InputError if the file is not a program, or its dialect has no such form. */
export function convertProgram(file: ProgramFile, dialect: Dialect, conversion: Conversion): Uint8Array {
  const { form, renumber, codePage, onNotice } = conversion;
  const computer = loaded(file, { dialect, codePage, onNotice });
  if (form !== 'tap') noteLeftOnTape(file, onNotice);
  if (renumber) {
    if (!(computer instanceof Interpreter)) throw new InputError(`${dialect.title} has no line numbers to renumber`);
    renumberProgram(computer as Interpreter, renumber.first, renumber.step);
  }
  const bytes = form === 'text' ? textOf(computer, dialect, conversion) : write(computer, file, conversion);
  if (!bytes) throw new InputError(`${file.name} is a program for ${dialect.title}, which has no ${form} files`);
  return bytes;
}
