/** Printing: on the screen, in a file and on paper. */
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { STRING, type Code } from '#engine/compile/values.ts';
import type { Expression } from '#grammar/ast.ts';
import type { PrintItem } from '#grammar/common.ts';
import { printing, printList, writing, type PrintList } from '#grammar/pc-files.ts';
import { define, type PcBasic } from '../basic.ts';
import { costFor } from '../costs.ts';
import { openFile } from '../files/parameters.ts';
import { endLine, nextZone, printItem, space, tab, type OutputDevice } from '../output.ts';
import { between, INTEGER } from '../types.ts';
import { Using } from '../using.ts';
import { numberAsText } from './numbers.ts';

function deviceFor(compiler: Compiler<PcBasic>, file: Expression | undefined): Js<OutputDevice> {
  return file ? compiler.keep(js.field(compiler.argument(openFile, file), 'output')) : js`${compiler.basic.console}`;
}

function compileItem(compiler: Compiler<PcBasic>, device: Js<OutputDevice>, item: PrintItem): Js {
  switch (item.kind) {
    case ';':
      return js``;
    case ',':
      return js`${nextZone}(${device}, ${compiler.basic.traits.files.sparesEmptyLine});`;
    case 'TAB(':
    case 'SPC(': {
      const count = compiler.argument(compiler.basic.traits.files.spacing, item.value);
      return js`${item.kind === 'TAB(' ? tab : space}(${device}, ${count});`;
    }
    case 'value': {
      const value = compiler.value(item.value);
      const text = value.type === STRING ? value.js : js`${numberAsText(compiler, value)} + ' '`;
      return js`${printItem}(${device}, ${text});`;
    }
  }
}

/** In the original, a constant such as `-5` was still an integer. Only PRINT USING shows the difference. */
function valueForUsing(compiler: Compiler<PcBasic>, node: Expression): Code {
  const value = compiler.value(node);
  const isNegated = node.kind === 'unary' && node.operand.kind === 'number';
  return isNegated && compiler.typeOf(node.operand) === INTEGER ? { ...value, type: INTEGER } : value;
}

function compileUsing(
  compiler: Compiler<PcBasic>,
  device: Js<OutputDevice>,
  format: Expression,
  items: readonly PrintItem[],
): void {
  const rules = compiler.basic.traits.files.using;
  const using = compiler.keep(js<Using>`new ${Using}(${device}, ${compiler.valueAs(format, STRING)}, ${rules})`);
  if (items.length === 0) compiler.emit(js`${js.method(using, 'findField')}; ${compiler.raise('missingOperand').js};`);
  for (const [index, item] of items.entries()) {
    const next = items.at(index + 1);
    if (item.kind === 'value') {
      if (!rules.takesValueFirst) compiler.perform(js.method(using, 'findField'));
      const { js: code, type } = valueForUsing(compiler, item.value);
      const value = compiler.keep(code);
      if (rules.takesValueFirst) compiler.perform(js.method(using, 'findField'));
      if (type !== STRING) compiler.spend(costFor(type, compiler.basic.traits.costs.format));
      compiler.perform(
        type === STRING ? js.method(using, 'printText', value) : js.method(using, 'printNumber', value, type),
      );
      if (rules.separatesValues && next && 'value' in next) return compiler.emitError('syntax', next.value);
      compiler.perform(js.method(using, 'printPlainText'));
    } else if (rules.separatesValues && items[index - 1]?.kind !== 'value') return compiler.emitError('syntax');
    else if (item.kind !== ',') compiler.emit(compileItem(compiler, device, item));
  }
}

function compilePrint(compiler: Compiler<PcBasic>, device: Js<OutputDevice>, { items, using }: PrintList): void {
  for (const item of items) compiler.emit(compileItem(compiler, device, item));
  if (using) compileUsing(compiler, device, using.format, using.items);
  const endsLine = ((using?.items ?? items).at(-1)?.kind ?? 'value') === 'value';
  if (endsLine && !compiler.fault) compiler.perform(using ? js`${endLine}(${device})` : js.method(device, 'newLine'));
}

function compileWrite(compiler: Compiler<PcBasic>, device: Js<OutputDevice>, values: readonly Expression[]): void {
  values.forEach((node, index) => {
    if (index > 0) compiler.perform(js.method(device, 'write', ','));
    const value = compiler.value(node);
    const text = value.type === STRING ? js`'"' + ${value.js} + '"'` : js.method(numberAsText(compiler, value), 'trim');
    compiler.perform(js.method(device, 'write', text));
  });
  if (!compiler.fault) compiler.emit(js`${js.field(device, 'fillLine')}?.(); ${endLine}(${device});`);
}

export const printKeywords: Keyword<PcBasic>[] = [
  define.irregularStatement({
    name: 'PRINT',
    syntax: 'PRINT [#file,] [value | , | ; | TAB(column) | SPC(count)] ... [USING format$; value; ...]',
    help: 'Prints values at the cursor or in a file, and starts a new line unless it ends with a comma or semicolon.',
    example: '10 PRINT "SIX SEVENS:";6*7\n20 PRINT USING "$$#,###.##";1234.5',
    rule: printing,
    compile: (compiler, { file, rest }) => compilePrint(compiler, deviceFor(compiler, file), rest),
  }),
  define.irregularStatement({
    name: 'WRITE',
    syntax: 'WRITE [#file,] [value, ...]',
    help: 'Prints a line that INPUT can read back: commas between the values, and quotes around strings.',
    example: '10 WRITE "SMITH, J",42',
    cost: 300,
    rule: writing,
    compile: (compiler, { file, rest }) => compileWrite(compiler, deviceFor(compiler, file), rest),
  }),
  define.irregularStatement({
    name: 'LPRINT',
    syntax: 'LPRINT [value | , | ; | TAB(column) | SPC(count)] ... [USING format$; value; ...]',
    help: 'Like PRINT, but on the printer.',
    example: '10 LPRINT "ON PAPER"',
    cost: 300,
    rule: printList,
    compile: (compiler, list) => compilePrint(compiler, js`${compiler.basic.files.printers[0]}`, list),
  }),
  define.function({
    name: 'LPOS',
    syntax: 'LPOS(printer)',
    help: "The column that a printer's next character goes in. 0 and 1 both mean LPT1:.",
    example: '10 LPRINT "ABC";:PRINT LPOS(0)',
    cost: 300,
    takes: [between(0, 3)],
    gives: INTEGER,
    run: ({ files }, number) => files.printers[Math.max(0, number - 1)].position,
  }),
];
