/**
 * Renames a symbol, but only if the program then does the same. That is not reasoned out for each dialect: the renamed
 * text is analysed, and must have the same statements, and the same symbols of the same types in the same places.
 */
import { InputError } from '#base/errors.ts';
import { keyOf, type Analysis, type ProgramSymbol } from '#engine/analysis/analysis.ts';
import type { Lexeme } from '#grammar/tokens.ts';
import type { Document, Mention } from './document.ts';
import { isWord } from './statement.ts';
import type { Edit, Span } from './text.ts';

/** The PC's BASICs read no more of a name, or of a line. */
const LONGEST_NAME = 40;
const LONGEST_LINE = 255;
const INCLUDED_NAME = /\.(?:bi|inc)$/i;
const SUFFIX = /[%&!#$]$/;

function refuse(reason: string): never {
  throw new InputError(`cannot rename: ${reason}`);
}

/** A suffix stays as it is, in the places that have one. */
function stemOf({ text }: Document, { start, end }: Span): Span {
  return { start, end: end - Number(SUFFIX.test(text.slice({ start, end }))) };
}

function renamable(document: Document, offset: number): Mention {
  const [refusal] = document.reading.refusals;
  if (refusal) refuse(`line ${refusal.line} of the file does not load, and may have the name in it`);
  if (INCLUDED_NAME.test(document.name)) refuse('the programs that include this file would keep the old name');
  const mention = document.mentionAt(offset) ?? refuse('this is not a name that the program defines');
  if (mention.symbol.kind === 'line') refuse('this is the number of a line: renumber the program instead');
  const hiddenUse = document.analysis.hiddenUseOf?.(mention.symbol);
  return hiddenUse ? refuse(hiddenUse) : mention;
}

/** The part of the text that a new name would take the place of. @throws InputError if there can be none. */
export const nameToChangeAt = (document: Document, offset: number): Span =>
  stemOf(document, renamable(document, offset));

function checkSpelling({ kit }: Document, stem: string): void {
  if (stem.length > LONGEST_NAME) refuse(`a name has at most ${LONGEST_NAME} characters`);
  const tokens = kit.lexer(stem);
  const word = tokens.find((token) => isWord(token) && /^\w/.test(token.text));
  if (word && /^\w+$/.test(stem))
    refuse(word.end - word.start === stem.length ? `${stem} is a keyword` : `${stem} hides the keyword ${word.text}`);
  if (tokens.length !== 1 || tokens[0].kind !== 'name' || !/^[A-Z_][\w.]*$/i.test(stem))
    refuse(`${stem === '' ? 'nothing' : stem} is not a name in ${kit.dialect.title}`);
}

function checkStatements(before: Analysis, after: Analysis): void {
  const isSame = ({ kind, text, raw }: Lexeme, twin?: Lexeme): boolean =>
    kind === twin?.kind && (kind === 'name' || kind === 'field' || (text === twin.text && raw === twin.raw));
  const changed = before.statements.find(({ statement: { keyword, lexemes } }, index) => {
    const twin = after.statements.at(index)?.statement;
    const isAlike = twin && keyword === twin.keyword && lexemes.length === twin.lexemes.length;
    return !isAlike || lexemes.some((lexeme, at) => !isSame(lexeme, twin.lexemes[at]));
  });
  if (changed) refuse(`in line ${changed.rangeOf().line} of the file, the new name would not be read as that name`);
  if (after.statements.length !== before.statements.length) refuse('the program would gain a statement');
  const long = after.lines.find(({ length }, index) => length > Math.max(LONGEST_LINE, before.lines[index].length));
  if (long) refuse(`line ${long.row} of the file would have over ${LONGEST_LINE} characters`);
}

function checkErrors(before: Document, after: Document): void {
  const errorsIn = ({ reading: { analysis, refusals } }: Document): Analysis['findings'] =>
    [...refusals, ...analysis.findings].filter(({ severity }) => severity === 'error');
  const known = new Set(errorsIn(before).map(({ line }) => line));
  const fresh = errorsIn(after).find(({ line }) => !known.has(line)) ?? after.reading.refusals.at(0);
  if (fresh) refuse(`line ${fresh.line} of the file would have an error: ${fresh.message}`);
}

/** Symbols come in the order in which they first appear, so those of the two programs must match one for one. */
function checkSymbols(before: Document, after: Document, old: ProgramSymbol, stem: string): void {
  const [symbols, twins] = [before.analysis.symbols, after.analysis.symbols];
  const isMatched = ({ kind, references }: ProgramSymbol, index: number): boolean =>
    twins[index].kind === kind && twins[index].references.length === references.length;
  if (twins.length !== symbols.length || !symbols.every(isMatched)) {
    const counts = new Map(twins.map((twin) => [keyOf(twin), twin.references.length]));
    const other = symbols.find((each) => each !== old && counts.get(keyOf(each)) !== each.references.length);
    if (!other) refuse(`${stem} already means something in this program`);
    refuse(`${stem} would be taken for the ${other.kind} ${before.text.slice(before.definitionOf(other))}`);
  }

  const renamed = twins[symbols.indexOf(old)];
  old.references.forEach(({ symbol: { type } }, index) => {
    const now = renamed.references[index].symbol.type;
    if (now !== type) refuse(`its type would change from ${type?.toLowerCase()} to ${now?.toLowerCase()}`);
  });
  const hiddenUse = after.analysis.hiddenUseOf?.(renamed);
  if (hiddenUse) refuse(hiddenUse);
}

/** @throws InputError with the reason, if the program would no longer do the same. */
export function renameAt(document: Document, offset: number, name: string): Edit[] {
  const { symbol } = renamable(document, offset);
  const stem = name.trim().replace(SUFFIX, '');
  const suffix = name.trim().slice(stem.length);
  const mentions = document.mentionsOf(symbol);
  const hasSuffix = symbol.name.endsWith(suffix) || mentions.some((each) => document.text.slice(each).endsWith(suffix));
  if (!hasSuffix) refuse(`the suffix ${suffix} would change its type`);
  checkSpelling(document, stem);

  const edits = mentions.map((mention) => ({ ...stemOf(document, mention), text: stem }));
  const after = document.with(document.text.edited(edits));
  if (after.reading.refusals.length === 0) {
    checkStatements(document.analysis, after.analysis);
    checkSymbols(document, after, symbol, stem);
  }
  checkErrors(document, after);
  return edits;
}
