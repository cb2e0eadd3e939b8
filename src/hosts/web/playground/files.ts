/** Files on their way into the editor and out of it. */
import { InputError } from '#base/errors.ts';
import { dialectNamed } from '#dialects/index.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { chooseDialect } from '#session/choose-dialect.ts';
import { plainTextOf } from '#tools/recognise.ts';
import { toBase64, type Setup } from '../contents.ts';
import { element } from '../dom.ts';
import { pageSession } from '../player/sessions.ts';
import type { Draft } from './draft.ts';

/** @throws InputError when the file is not a program. */
export function draftOf(file: ProgramFile, setup: Setup, dialect: string = chooseDialect(file).name): Draft {
  const { name, bytes } = file;
  const text = plainTextOf(file, dialectNamed(dialect));
  if (text !== undefined) return { name, dialect, text };
  const listing = pageSession(setup, dialectNamed(dialect), file).listing();
  return { name, dialect, text: listing.join('\n'), original: toBase64(bytes) };
}

/** The field is kept in the page, since Safari says nothing of a choice in one that is not. */
export function chooseFiles(take: (files: File[]) => void): void {
  const field = document.body.appendChild(element('input', { type: 'file', multiple: '', hidden: '' }));
  field.addEventListener('change', () => take([...(field.files ?? [])]));
  for (const type of ['change', 'cancel']) field.addEventListener(type, () => field.remove());
  field.click();
}

export async function readFile(file: File, largestMb: number): Promise<ProgramFile> {
  const { name, size } = file;
  if (size > largestMb * 2 ** 20) throw new InputError(`cannot read ${name}: it is over ${largestMb} MB`);
  try {
    return { name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw new InputError(`cannot read ${name}: it is a folder, or has been moved`);
  }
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
