/** GET and PUT of a variable, which goes to and from the file as its bytes. */
import type { Target } from '../../../../grammar/ast.ts';
import type { Compiler } from '../../../core/compiler.ts';
import { js, type Js } from '../../../core/js.ts';
import type { Bytes } from '../../../core/line-store.ts';
import type { RandomFile } from '../../pc/files/random-file.ts';
import type { QBasic } from '../basic.ts';
import { VARIABLE_STRING } from '../data/layouts.ts';
import { LIMITS } from '../types.ts';
import { locateNow } from './references.ts';

/** In a RANDOM file, a string's length stands before it. */
const LENGTH_BYTES = 2;

const readPadded = (file: RandomFile, length: number): Bytes => file.readBytes(length).padEnd(length, '\0');

/** From a BINARY file, a string takes as many bytes as it has. */
function getString(file: RandomFile, old: Bytes): Bytes {
  if (file.mode === 'BINARY') return readPadded(file, old.length);
  const record = readPadded(file, file.recordLength);
  const length = record.charCodeAt(0) | (record.charCodeAt(1) << 8);
  return record.slice(LENGTH_BYTES, LENGTH_BYTES + Math.min(length, LIMITS.longestString));
}

function putString(file: RandomFile, text: Bytes): void {
  file.writeBytes(file.mode === 'BINARY' ? text : String.fromCharCode(text.length & 0xff, text.length >> 8) + text);
}

export function compileTransfer(compiler: Compiler<QBasic>, keyword: 'GET' | 'PUT', file: Js, variable: Target): void {
  const { dataMemory } = compiler.basic;
  const stored = locateNow(compiler, variable);
  const { layout, address, read } = stored;
  if (layout === VARIABLE_STRING) {
    compiler.emit(
      keyword === 'GET'
        ? js`${stored.write(js`${getString}(${file}, ${read})`)};`
        : js`${putString}(${file}, ${read});`,
    );
  } else if (keyword === 'GET') {
    compiler.emit(js`${dataMemory}.writeText(${address}, ${layout.bytes}, ${readPadded}(${file}, ${layout.bytes}));`);
  } else compiler.emit(js`${file}.writeBytes(${dataMemory}.readText(${address}, ${layout.bytes}));`);
}
