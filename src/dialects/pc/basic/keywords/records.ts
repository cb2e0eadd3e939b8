/** Files of records. */
import { fail } from '#base/errors.ts';
import { WHOLE_FILE } from '#dialects/pc/dos/sharing.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { STRING, type Location } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { assignment } from '#grammar/common.ts';
import { fieldList, lockRange, spriteOrTransfer, type Transfer } from '#grammar/pc-files.ts';
import { spritePlacing, spriteTaking } from '#grammar/pc-graphics.ts';
import { define, type PcBasic } from '../basic.ts';
import { BAD_FILE_MODE, FIELD_OVERFLOW } from '../errors.ts';
import { hasRecords } from '../files/channel.ts';
import { cellOf, type Cell } from '../files/fields.ts';
import { fileNumber, filePosition } from '../files/parameters.ts';
import type { RandomFile } from '../files/random-file.ts';
import { between } from '../types.ts';
import { compileSpritePlacing, compileSpriteTaking } from './points.ts';

const TRANSFER_COST = 5000;

/** Gives the offset of the next field. */
function attach({ files }: PcBasic, file: RandomFile, offset: number, length: number, cell: Cell): number {
  if (file.mode !== 'RANDOM') fail(BAD_FILE_MODE);
  if (offset + length > file.recordLength) fail(FIELD_OVERFLOW);
  files.fields.attach(cell, file.record, offset, length);
  return offset + length;
}

/** Gives a string new text of the same length. Unlike LET, it leaves a field in its record. */
export function overwriteInPlace(compiler: Compiler<PcBasic>, location: Location, text: Js): void {
  const cell = cellOf(location);
  if (cell)
    compiler.emit(js`${js.method(compiler.basic.files.fields, 'overwrite', cell, text)}; ${location.noteChange};`);
  else compiler.assign(location, { js: text, type: STRING });
}

function justifying(name: string, side: string, pad: (text: Bytes, length: number) => Bytes): Keyword<PcBasic> {
  const fit = (text: Bytes, { length }: Bytes): Bytes => pad(text.slice(0, length), length);
  return define.irregularStatement({
    name,
    syntax: `${name} variable$ = text$`,
    help: `Puts text at the ${side} of a field or other string, which keeps its length.`,
    example: `10 A$="......":${name} A$="AB":PRINT "[";A$;"]"`,
    rule: assignment,
    compile(compiler, { target, value }) {
      const location = compiler.target(target);
      const old = compiler.convert({ js: location.read, type: location.type }, STRING);
      overwriteInPlace(compiler, location, js`${fit}(${compiler.valueAs(value, STRING)}, ${old})`);
    },
  });
}

function compileTransfer(compiler: Compiler<PcBasic>, name: 'GET' | 'PUT', node: Transfer): void {
  compiler.spend(TRANSFER_COST);
  const { files, traits, semantics } = compiler.basic;
  const number = compiler.argument(fileNumber, node.file);
  const file = compiler.keep(js.method(files, 'getRandom', number, traits.files.ifNotOpen));
  const seek = (): void => {
    if (node.position) compiler.perform(js.method(file, 'seek', compiler.argument(filePosition, node.position)));
  };
  if (semantics.compileTransfer) return semantics.compileTransfer(compiler, name, file, node.variable, seek);
  seek();
  if (!node.variable) compiler.perform(js.method(file, name === 'GET' ? 'getRecord' : 'putRecord'));
  else compiler.emitError('syntax', node.variable);
}

/** A text file can only be locked as a whole, whatever records are named. */
function lock({ files }: PcBasic, locks: boolean, number: number, first?: number, last?: number): void {
  const share = files.shareOf(number);
  const end = last ?? first;
  const records = share && hasRecords(share.claim.mode) && end ? { first: first ?? 1, last: end } : WHOLE_FILE;
  if (locks) share?.lock(records);
  else share?.unlock(records);
}

function locking(name: 'LOCK' | 'UNLOCK', help: string): Keyword<PcBasic> {
  return define.irregularStatement({
    name,
    syntax: `${name} #file [, record | , [first] TO last]`,
    help,
    example: '10 OPEN "STOCK" FOR RANDOM SHARED AS #1:LOCK #1,1 TO 5:UNLOCK #1,1 TO 5',
    cost: 1500,
    rule: lockRange,
    compile(compiler, { file, first, last }) {
      const number = compiler.keep(compiler.argument(fileNumber, file));
      compiler.perform(js.method(compiler.basic.files, 'get', number));
      if (compiler.fault && !first && !last) return;
      const [from, to] = [first, last].map((node) => node && compiler.argument(filePosition, node));
      compiler.perform(js`${lock}(${compiler.basic}, ${name === 'LOCK'}, ${number}, ${from}, ${to})`);
    },
  });
}

export const recordKeywords: Keyword<PcBasic>[] = [
  define.irregularStatement({
    name: 'FIELD',
    syntax: 'FIELD #file, length AS variable$, ...',
    help: "Names the parts of a RANDOM file's record. GET fills them, and LSET and RSET change them.",
    example: '10 OPEN "STOCK" AS #1 LEN=12:FIELD #1,10 AS N$,2 AS Q$:LSET N$="NAILS":PUT #1',
    cost: 600,
    rule: fieldList,
    compile(compiler, node) {
      const { files, traits } = compiler.basic;
      const file = compiler.keep(js.method(files, 'getRandom', compiler.argument(fileNumber, node.file)));
      compiler.perform(js`${js.field(file, 'isFielded')} = true`);
      const offset = compiler.keep(js`0`);
      for (const field of node.fields) {
        const length = compiler.keep(compiler.argument(between(0, traits.longestString), field.length));
        if (!field.hasAs) return compiler.emitError('syntax', field.variable);
        const place = cellOf(compiler.target(field.variable)) ?? compiler.raise('typeMismatch', field.variable).js;
        compiler.emit(js`${offset} = ${attach}(${compiler.basic}, ${file}, ${offset}, ${length}, ${place});`);
      }
    },
  }),
  justifying('LSET', 'left', (text, length) => text.padEnd(length)),
  justifying('RSET', 'right', (text, length) => text.padStart(length)),
  define.irregularStatement({
    name: 'GET',
    syntax: 'GET #file [, record] | GET [STEP](x, y)-[STEP](x, y), array',
    help: 'Reads a record of a RANDOM file: the next, unless one is named. Or copies part of the screen to an array.',
    example: '10 OPEN "STOCK" AS #1:FIELD #1,5 AS N$:LSET N$="NAILS":PUT #1,1:GET #1,1:PRINT N$',
    rule: spriteOrTransfer(spriteTaking),
    compile: (compiler, node) =>
      'sprite' in node
        ? compileSpriteTaking(compiler, node.sprite, node.surplus)
        : compileTransfer(compiler, 'GET', node),
  }),
  define.irregularStatement({
    name: 'PUT',
    syntax: 'PUT #file [, record] | PUT [STEP](x, y), array [, PSET | PRESET | AND | OR | XOR]',
    help: 'Writes a record of a RANDOM file: the next, unless one is named. Or draws the picture that GET took.',
    example: '10 OPEN "STOCK" AS #1:FIELD #1,5 AS N$:LSET N$="NAILS":PUT #1,1',
    rule: spriteOrTransfer(spritePlacing),
    compile: (compiler, node) =>
      'sprite' in node
        ? compileSpritePlacing(compiler, node.sprite, node.surplus)
        : compileTransfer(compiler, 'PUT', node),
  }),
  locking('LOCK', 'Keeps other file numbers away from a file, or from some of its records.'),
  locking('UNLOCK', 'Undoes a LOCK of just the same records.'),
];
