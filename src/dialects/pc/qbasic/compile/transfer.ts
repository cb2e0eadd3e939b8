/** GET and PUT of a variable, which goes to and from the file as its bytes. */
import { fail } from '#base/errors.ts';
import { textOfWord, wordInText } from '#base/words.ts';
import { BAD_RECORD_LENGTH } from '#dialects/pc/basic/errors.ts';
import type { RandomFile } from '#dialects/pc/basic/files/random-file.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Target } from '#grammar/ast.ts';
import type { QBasic } from '../basic.ts';
import { VARIABLE_STRING } from '../data/layouts.ts';
import { FIELD_ACTIVE, VARIABLE_REQUIRED } from '../errors.ts';
import { locateNow } from './references.ts';

/** In a RANDOM file, a string's length stands before it. */
const LENGTH_BYTES = 2;

const readPadded = (file: RandomFile, length: number): Bytes => file.readBytes(length).padEnd(length, '\0');

/** From a BINARY file, a string takes as many bytes as it has. */
function getString(file: RandomFile, old: Bytes): Bytes {
  if (file.mode === 'BINARY') return readPadded(file, old.length);
  const { position, recordLength } = file;
  const record = readPadded(file, recordLength);
  const end = LENGTH_BYTES + wordInText(record, 0);
  if (end <= recordLength) return record.slice(LENGTH_BYTES, end);
  file.seek(position);
  return fail(BAD_RECORD_LENGTH);
}

function putString(file: RandomFile, text: Bytes): void {
  file.writeBytes(file.mode === 'BINARY' ? text : textOfWord(text.length) + text);
}

/** A file's records go either through its FIELD or through variables, and a BINARY file has no FIELD. */
function checkUse({ mode, isFielded }: RandomFile, hasVariable: boolean): void {
  if (hasVariable && isFielded && mode === 'RANDOM') fail(FIELD_ACTIVE);
  if (!hasVariable && mode === 'BINARY') fail(VARIABLE_REQUIRED);
}

export function compileTransfer(
  compiler: Compiler<QBasic>,
  keyword: 'GET' | 'PUT',
  file: Js<RandomFile>,
  variable: Target | undefined,
  seek: () => void,
): void {
  compiler.perform(js`${checkUse}(${file}, ${variable !== undefined})`);
  seek();
  if (!variable) return compiler.perform(js.method(file, keyword === 'GET' ? 'getRecord' : 'putRecord'));
  const { dataMemory } = compiler.basic;
  const stored = locateNow(compiler, variable);
  const { layout, address, read } = stored;
  const { bytes } = layout;
  const isGet = keyword === 'GET';
  if (layout === VARIABLE_STRING)
    compiler.perform(isGet ? stored.write(js`${getString}(${file}, ${read})`) : js`${putString}(${file}, ${read})`);
  else if (isGet)
    compiler.perform(js.method(dataMemory, 'writeText', address, bytes, js`${readPadded}(${file}, ${bytes})`));
  else compiler.perform(js.method(file, 'writeBytes', js.method(dataMemory, 'readText', address, bytes)));
}
