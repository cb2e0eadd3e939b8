/** From a file to a program's bytes. A binary is taken as it is, assembly is assembled, and other text is refused. */
import { InputError } from '#base/errors.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { decodeText, readText } from '#engine/listing/text.ts';
import { countLines, SURENESS, type Recogniser } from '#engine/recogniser.ts';
import { assemble } from './assembler/assembler.ts';
import { PROGRAM_START } from './machine/memory.ts';
import { VARIANTS, type VariantName } from './machine/settings.ts';

/** Every Octo program has the label `main`. */
const OCTO_MAIN = /^[ \t]*:[ \t]+main(?:\s|$)/m;
/** A jump, a call's return and a clear all have a control code in them, so no real program is without one. */
const CONTROL_CODE = /(?![\t\n\r\x7f-\x9f])\p{Cc}(?!$)/u;
const WORDS_OR_LINES = /[a-z]{2} +\S|\S\r?\n/i;

export const RECOGNISER: Recogniser = {
  names: /\.(?:ch8|c8|sc8|xo8|8o|asm)$/i,
  listing: ({ body }) => (countLines(body, OCTO_MAIN) > 0 ? SURENESS.certain : SURENESS.no),
};

/**
 * The lines of a file of assembly. Undefined for a program's own bytes.
 * @throws InputError for any other text.
 */
export function sourceOf(file: ProgramFile): readonly string[] | undefined {
  const { name, bytes } = file;
  const text = decodeText(bytes);
  const isText = !CONTROL_CODE.test(text) && WORDS_OR_LINES.test(text);
  if (/\.8o$/i.test(name) || (isText && OCTO_MAIN.test(text))) {
    throw new InputError(`${name} is Octo source, which typein does not compile: save it from Octo as a .ch8 file`);
  }
  if (/\.asm$/i.test(name)) return readText(file).lines;
  if (isText) throw new InputError(`${name} is text, and not a CHIP-8 binary: if it is assembly, name it .asm`);
  return undefined;
}

/** @throws InputError if the file gives no program that fits in the variant's memory. */
export function programOf(
  file: ProgramFile,
  source: readonly string[] | undefined,
  variant: VariantName = 'xochip',
): Uint8Array {
  const program = source ? assemble(file.name, source) : file.bytes;
  if (program.length === 0) throw new InputError(`${file.name} ${source ? 'has no instructions' : 'is empty'}`);
  const { title, memorySize } = VARIANTS[variant];
  const room = memorySize - PROGRAM_START;
  if (program.length <= room) return program;
  throw new InputError(`${file.name} is too large: it has ${program.length} bytes, and ${title} has room for ${room}`);
}
