/** WIDTH, for the screen, a printer or a file. */
import { fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { STRING, type Code } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Expression } from '#grammar/ast.ts';
import { widthSetting } from '#grammar/pc-files.ts';
import { define, type PcBasic } from '../basic.ts';
import { BAD_FILE_NAME } from '../errors.ts';
import { deviceNamed, printerNamed } from '../files/devices.ts';
import { usedFile } from '../files/parameters.ts';
import { byte, INTEGER } from '../types.ts';

/** The width that means lines never wrap. */
const ENDLESS = 255;

const lineWidth = (columns: number): number => (columns === ENDLESS ? Infinity : columns);

function setScreenSize({ machine, display }: PcBasic, columns = machine.text.width, rows?: number): void {
  // The Tandy has one height, and let any smaller number pass for it.
  const isIgnored = display.rules.takesLooseNumbers && rows !== undefined && rows < machine.text.height;
  display.setMode(machine.video.modeOfSize(columns, isIgnored ? undefined : rows) ?? fail('illegalQuantity'));
}

function setDeviceWidth(basic: PcBasic, name: Bytes, columns: number): void {
  const device = deviceNamed(name) ?? fail(BAD_FILE_NAME);
  const printer = printerNamed(basic.files.printers, device);
  if (printer) printer.width = lineWidth(columns);
  else if (device === 'SCRN' || device === 'KYBD') setScreenSize(basic, columns);
  else if (!/^(?:COM[12]|CAS1|CONS)$/.test(device)) fail(BAD_FILE_NAME);
}

const startsWithNumber = (node: Expression): boolean =>
  node.kind === 'binary' ? startsWithNumber(node.left) : node.kind === 'number';

/** The width of a file or device, which is not set unless the statement ends there. */
function compileColumns(compiler: Compiler<PcBasic>, [first, surplus]: readonly Expression[]): Js {
  if (!first) return compiler.raise('syntax').js;
  const columns = compiler.argument(byte, first);
  return surplus || compiler.fault ? js`(${columns}, ${compiler.raise('syntax').js})` : columns;
}

function compileFileWidth(compiler: Compiler<PcBasic>, [file, ...rest]: readonly Expression[]): Js {
  const channel = compiler.keep(compiler.argument(usedFile, file));
  return js`${js.field(channel, 'width')} = ${lineWidth}(${compileColumns(compiler, rest)})`;
}

function compileDeviceWidth(compiler: Compiler<PcBasic>, name: Code, rest: readonly Expression[]): Js {
  return js`${setDeviceWidth}(${compiler.basic}, ${name.js}, ${compileColumns(compiler, rest)})`;
}

/** `WIDTH columns, rows`, which may end with a comma. */
function compileScreenSize(compiler: Compiler<PcBasic>, columns: Code | undefined, rest: readonly Expression[]): Js {
  const [rows, surplus] = rest.at(-1)?.kind === 'omitted' ? rest.slice(0, -1) : rest;
  if (surplus) return compiler.raise('syntax', surplus).js;
  const size = js`${columns && compiler.convert(columns, INTEGER)}, ${rows && compiler.argument(byte, rows)}`;
  return js`${setScreenSize}(${compiler.basic}, ${size})`;
}

function compileWidth(compiler: Compiler<PcBasic>, args: readonly Expression[]): Js {
  const [first, ...rest] = args;
  if (first.kind === 'fileNumber') return compileFileWidth(compiler, args);
  const goesOn = first.kind === 'binary' || (compiler.fault && rest.length === 0);
  const isRefused = compiler.basic.traits.files.takesBareWidth && startsWithNumber(first) && goesOn;
  if (isRefused) return compiler.raise('illegalQuantity').js;
  const value = first.kind === 'omitted' && rest.length > 0 ? undefined : compiler.value(first);
  return value?.type === STRING ? compileDeviceWidth(compiler, value, rest) : compileScreenSize(compiler, value, rest);
}

export const widthKeywords: Keyword<PcBasic>[] = [
  define.irregularStatement({
    name: 'WIDTH',
    syntax: 'WIDTH [columns] [, rows] | WIDTH {#file, | "device", | LPRINT} columns',
    help: 'Makes the screen 40 or 80 columns wide, or sets where the lines of a file or printer wrap: 255 is never.',
    example: '10 WIDTH 40:PRINT "WIDE LETTERS"',
    cost: 500,
    rule: widthSetting,
    compile(compiler, { printerWidth, args }) {
      const { basic } = compiler;
      if (!printerWidth) compiler.perform(compileWidth(compiler, args));
      else compiler.perform(js`${setDeviceWidth}(${basic}, ${'LPT1:'}, ${compiler.argument(byte, printerWidth)})`);
    },
  }),
];
