/** Files on their way into the editor and out of it. */
import { LARGEST_PROGRAM_MB, type ProgramFile } from '../../../core/dialect.ts';
import { InputError } from '../../../core/errors.ts';
import { chooseDialect, isQuickBasicBinary } from '../../../formats/choose-dialect.ts';
import { isGwProgram } from '../../../formats/gw-program.ts';
import { isTape } from '../../../formats/tap.ts';
import { readText } from '../../../formats/text.ts';
import { dialectNamed } from '../../../session/dialects.ts';
import { toBase64 } from '../contents.ts';
import { element } from '../dom.ts';
import type { Sessions } from '../player/sessions.ts';
import type { Draft } from './draft.ts';

/** Undefined if the editor could not hold the file just as it is. */
function plainTextOf(file: ProgramFile, dialect: string): string | undefined {
  const isChip8Binary = dialect === 'chip8' && !/\.asm$/i.test(file.name);
  if (isChip8Binary || isTape(file.bytes) || isGwProgram(file.bytes) || isQuickBasicBinary(file)) return undefined;
  const { lines, isUnicode } = readText(file);
  return isUnicode && !lines.some((line) => line.includes('\n')) ? lines.join('\n') : undefined;
}

/** @throws InputError when the file is not a program. */
export function draftOf(file: ProgramFile, sessions: Sessions, dialect: string = chooseDialect(file)): Draft {
  const { name, bytes } = file;
  const text = plainTextOf(file, dialect);
  if (text !== undefined) return { name, dialect, text };
  const listing = sessions.open(dialectNamed(dialect), file).computer.listing();
  return { name, dialect, text: listing.join('\n'), original: toBase64(bytes) };
}

export async function readFile(file: File): Promise<ProgramFile> {
  const { name, size } = file;
  if (size > LARGEST_PROGRAM_MB * 2 ** 20)
    throw new InputError(`cannot read ${name}: it is over ${LARGEST_PROGRAM_MB} MB`);
  try {
    return { name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw new InputError(`cannot read ${name}: it is a folder, or has been moved`);
  }
}

export function download({ name, bytes }: ProgramFile): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/octet-stream' }));
  element('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Takes files that are dropped anywhere on the page, before the editor could paste their bytes. */
export function onDrop(take: (files: File[]) => void): void {
  const listen = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle('dropping', event.type === 'dragover');
    if (event.type === 'drop') take([...event.dataTransfer.files]);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, listen, { capture: true });
}
