/** Turns the p-code of a QuickBASIC program's main part, or of one procedure, back into lines of text. */
import type { Bytes } from '#engine/program/line-store.ts';
import type { BinaryProgram, Section } from './binary-file.ts';
import { DECLARATIONS } from './declarations.ts';
import { LineText } from './line-text.ts';
import { STATEMENTS } from './statements.ts';
import { itemTemplates, printTemplates, statementTemplates, valueTemplates } from './templates.ts';

const OPCODE_BITS = 10;
const START = { plain: 0, indented: 1, included: 2, includedIndented: 3, labelled: 4, labelledIndented: 5 };
const END_OF_CODE = 9;
const LABEL = 0x34;
const LABEL_INDENTED = 0x35;
const [SPC, TAB, SEMICOLON] = [0x8f, 0x90, 0x92];

export interface ListedLine {
  readonly text: Bytes;
  /** It came from the file that an $INCLUDE above it names. */
  readonly isIncluded: boolean;
}

function readLabel(line: LineText, isIndented: boolean): void {
  const name = line.fill('~@');
  line.margin += (/^[\d.]/.test(name) ? name : `${name}:`) + ' '.repeat(isIndented ? line.code.word() & 0xff : 1);
}

function readMargin(line: LineText, opcode: number, indent: number): void {
  if (opcode === START.included || opcode === START.includedIndented) line.code.word();
  if (opcode >= START.labelled) readLabel(line, opcode === START.labelledIndented);
  else line.margin = ' '.repeat(opcode % 2 === 1 ? line.code.word() & 0xff : indent);
}

function listFromTemplate(line: LineText, opcode: number): void {
  let template: string | undefined;
  if ((template = valueTemplates().get(opcode)) !== undefined) return line.push(line.fill(template));
  if ((template = itemTemplates().get(opcode)) !== undefined) {
    const [keyword] = template.split(' ');
    line.lead(keyword, ', ');
    template = template.slice(keyword.length + 1);
  } else if ((template = printTemplates().get(opcode)) !== undefined) {
    line.lead('PRINT');
    // These two are always listed with a semicolon, whether or not they had one.
    if ((opcode === SPC || opcode === TAB) && line.code.peek() === SEMICOLON) line.code.word();
  } else template = statementTemplates().get(opcode) ?? line.code.refuse(`no statement has the code ${opcode}`);
  line.write(line.fill(template));
}

export function listSection(section: Section, { nameAt }: BinaryProgram): ListedLine[] {
  const { code } = section;
  const lines: ListedLine[] = [];
  let line: LineText | undefined;
  let isIncluded = false;
  for (;;) {
    const word = code.word();
    const [opcode, extra] = [word & ((1 << OPCODE_BITS) - 1), word >> OPCODE_BITS];
    if (opcode <= START.labelledIndented || opcode === END_OF_CODE) {
      if (line) lines.push({ text: line.finish(), isIncluded });
      if (opcode === END_OF_CODE) return lines;
      line = new LineText(section, nameAt, line?.kind ?? 'DEF');
      isIncluded = opcode === START.included || opcode === START.includedIndented;
      readMargin(line, opcode, extra);
    } else if (!line) code.refuse('it does not start with a line');
    else if (opcode === LABEL || opcode === LABEL_INDENTED) readLabel(line, opcode === LABEL_INDENTED);
    else {
      const list = DECLARATIONS[opcode] ?? STATEMENTS[opcode];
      if (list) list(line, extra);
      else listFromTemplate(line, opcode);
    }
  }
}
