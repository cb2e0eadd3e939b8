/** Renumbers as `convert` does, but by changing only the digits, so that the text stays as it was written. */
import { InputError } from '#base/errors.ts';
import { NO_ENVIRONMENT } from '#engine/environment.ts';
import { interpreterOf } from '#engine/basic-computer.ts';
import { giveUp, renumberProgram } from '../convert/renumber.ts';
import { differenceOf } from '../convert/same-meaning.ts';
import type { Document } from './document.ts';
import type { Edit } from './text.ts';

export const hasNumberedLines = ({ kit, analysis }: Document): boolean =>
  kit.dialect.lineNotation !== undefined && analysis.lines.some(({ number }) => number !== undefined);

/** @throws InputError with the reason, if the program would no longer do the same. */
export function renumberingOf(document: Document, first: number = 10, step: number = 10): Edit[] {
  const { kit, text, analysis } = document;
  const { dialect } = kit;
  if (!Number.isInteger(first) || !Number.isInteger(step) || first < 0 || step < 1)
    giveUp('give the first number and the step as whole numbers');
  const { options = {}, disk = NO_ENVIRONMENT.disk } = document.options;
  const settings = { dialect, options };
  const computer = dialect.boot({ ...NO_ENVIRONMENT, options, disk });
  computer.load(document.fileOf());
  const basic = interpreterOf(computer);
  if (!basic || !dialect.lineNotation || !hasNumberedLines(document)) giveUp('this program has no line numbers');
  const { program, places } = basic;
  if (program.lines.some(({ file }) => file !== undefined)) giveUp('it takes lines from another file');
  renumberProgram(basic, dialect.lineNotation, first, step);
  places.forgetStatements();

  const heads = analysis.lines.flatMap(({ number, row }, index): Edit[] => {
    const digits = /(?<=^\s*)\d+/.exec(text.rows[row - 1]);
    if (!digits || number === undefined) return [];
    const start = text.starts[row - 1] + digits.index;
    return [{ start, end: start + digits[0].length, text: String(program.lines[index].number) }];
  });
  const jumps = [...places.from(places.start)].flatMap(([, { lexemes }], index) => {
    const old = analysis.statements[index];
    return lexemes.flatMap((lexeme, at): Edit[] => {
      const { offset, end, text: stored } = old.statement.lexemes[at];
      if (stored === lexeme.text) return [];
      return [{ ...text.spanOf(old.rangeOf(offset, end)), text: program.detokenise(lexeme.text) }];
    });
  });
  const edits = [...heads, ...jumps].filter((edit) => text.slice(edit) !== edit.text);
  const difference = differenceOf(computer, document.fileOf(text.edited(edits)), settings);
  if (difference) throw new InputError(`cannot renumber this text: ${difference}`);
  return edits;
}
