/** The fields of a record. They are not variables: LSET and RSET fill one, and `NAME > A$` reads it. */
import { fail } from '#base/errors.ts';
import { define, type OricBasic } from '#dialects/oric/basic/basic.ts';
import { byte, numberOrString } from '#dialects/oric/basic/types.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import type { Target } from '#grammar/ast.ts';
import { fieldDefinitions, fieldReading, fieldWriting } from '#grammar/oric-disk.ts';
import { ITEM_HEADER_BYTES, ITEM_TYPES, itemOf, RecordFile, valueOf, type Field, type Value } from '../data-files.ts';
import { ERRORS } from '../errors.ts';
import { assignValue, fileNumber } from './data.ts';

/** Pads or cuts a string to a field's length. */
type Fit = (text: string, length: number) => string;

const NAME_LETTERS = 5;
/** The type and the length for each sign. A string's length is given. */
const KINDS: Readonly<Partial<Record<string, readonly [type: number, length: number]>>> = {
  $: [ITEM_TYPES.string, 0],
  '%': [ITEM_TYPES.integer, 2],
  '!': [ITEM_TYPES.real, 5],
  O: [ITEM_TYPES.byte, 1],
};

const keyOf = (name: string, index: number): string => `${name.slice(0, NAME_LETTERS)}(${index})`;

function compileKey(compiler: Compiler<OricBasic>, field: Target): Js {
  if (field.kind === 'fault') return compiler.value(field).js;
  const index = field.subscripts?.at(0);
  return js`${keyOf}(${field.name}, ${index ? compiler.argument(byte, index) : 0})`;
}

function records({ sedoric }: OricBasic, number: number): RecordFile {
  const file = sedoric.channel(number);
  return file instanceof RecordFile ? file : fail(ERRORS.wrongFileType);
}

function addField({ sedoric }: OricBasic, file: RecordFile, key: string, type: number, length: number): void {
  const offset = file.nextOffset;
  const end = offset + ITEM_HEADER_BYTES + length;
  file.nextOffset = end > file.buffer.length ? 0 : end;
  if (end > file.buffer.length) fail(ERRORS.fieldOverflow);
  sedoric.fields.set(key, { file, type, offset, length });
}

const fieldAt = ({ sedoric }: OricBasic, key: string): Field => sedoric.fields.get(key) ?? fail(ERRORS.unknownField);

function read(basic: OricBasic, key: string): Value {
  const { file, type, offset, length } = fieldAt(basic, key);
  return valueOf(type, file.buffer.subarray(offset, offset + ITEM_HEADER_BYTES + length));
}

function write(basic: OricBasic, key: string, value: Value, fit: Fit): void {
  const { file, type, offset, length } = fieldAt(basic, key);
  file.buffer.set(itemOf(type, typeof value === 'string' ? fit(value, length) : value), offset);
}

const PEOPLE = '10 OPEN R,"PEOPLE.DAT",1,20,5:FIELD 1,NAME TO $8,AGE TO %';

function setter(name: string, side: string, fit: Fit): Keyword<OricBasic> {
  return define.irregularStatement({
    name,
    syntax: `${name} field < value`,
    help: `Puts a value in a field of a record. A string goes to the ${side}.`,
    example: `${PEOPLE}\n20 ${name} NAME<"ADA":NAME>N$:PRINT "(";N$;")"`,
    rule: fieldWriting,
    compile(compiler, { field, value }) {
      const key = compileKey(compiler, field);
      compiler.perform(js`${write}(${compiler.basic}, ${key}, ${compiler.argument(numberOrString, value)}, ${fit})`);
    },
  });
}

export const fieldKeywords: Keyword<OricBasic>[] = [
  define.irregularStatement({
    name: 'FIELD',
    syntax: 'FIELD file, field TO $length | % | ! | O, ...',
    help: 'Divides a record into strings, integers, reals and single bytes. `field > variable` then reads one.',
    example: `${PEOPLE}\n20 LSET NAME<"ADA":LSET AGE<36:PUT 1,3\n30 TAKE 1,3:NAME>N$:AGE>A:PRINT N$;A`,
    rule: fieldDefinitions,
    impliedRule: fieldReading,
    compile(compiler, node) {
      const { basic } = compiler;
      if (node.kind === 'read')
        return assignValue(compiler, node.variable, js`${read}(${basic}, ${compileKey(compiler, node.field)})`);
      const file = compiler.keep(js<RecordFile>`${records}(${basic}, ${compiler.argument(fileNumber, node.file)})`);
      for (const { field, type: sign, length: given } of node.fields) {
        const [type, length] = KINDS[sign] ?? [];
        if (type === undefined) return compiler.emitError('syntax', field);
        const key = compileKey(compiler, field);
        compiler.perform(
          js`${addField}(${basic}, ${file}, ${key}, ${type}, ${given ? compiler.argument(byte, given) : length})`,
        );
      }
      if (!node.continues) compiler.emit(js`${js.field(file, 'nextOffset')} = 0;`);
    },
  }),
  setter('LSET', 'left', (text, length) => text.padEnd(length).slice(0, length)),
  setter('RSET', 'right', (text, length) => text.padStart(length).slice(Math.max(0, text.length - length))),
];
