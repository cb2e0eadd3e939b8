/**
 * The text that QuickBASIC 4.5 saves for a binary file. In the editor each procedure stood alone, with its own DEFINT
 * and $DYNAMIC above it. In a text file they follow one another, so each is told only what differs from the one before.
 */
import type { ProgramFile } from '#engine/computer.ts';
import { writeDosListing } from '#engine/listing/listing.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { readBinary, type Section } from './binary-file.ts';
import { ALPHABET, TYPE_STATEMENTS, typeStatement } from './declarations.ts';
import { listSection, type ListedLine } from './lister.ts';

const TYPE_STATEMENT = /(?:^[^'"]*: |^[\d ]*)(DEF(?:INT|LNG|SNG|DBL|STR)) ((?:[A-Z](?:-[A-Z])?(?:, )?)+)/;
const METACOMMAND = /(?:'|\bREM) *(?:\$\w+ *)*\$(STATIC|DYNAMIC)/;
const HEADING = /^ *(?:SUB|FUNCTION) /;
const TAB_STOP = / {8}/g;
/** A longer line was saved in parts, each but the last with an underscore, so that it would load again. */
const WIDEST = 249;
const UNBROKEN =
  /"[^"]*"?|'.*|REM\b.*|DATA\b(?:"[^"]*"?|[^:"])*|[:,=] |[<>][=>]| +(?=')|\.?\d[\d.]*[ED][+-]\d+|(?:[&\w]|\.\d)[\w.]*[%&!#$]?\(?|./gs;

/** What the lines so far have said about those that follow. */
class Settings {
  isDynamic = false;
  /** The statement that gave each letter its type. */
  readonly types = Array.from(ALPHABET, () => 'DEFSNG');

  /** Says whether the line was a setting. */
  note(text: Bytes): boolean {
    const [, command] = METACOMMAND.exec(text) ?? [];
    if (command) this.isDynamic = command === 'DYNAMIC';
    const statements = text
      .split(/'|\bREM\b/)[0]
      .split(': ')
      .map((each) => TYPE_STATEMENT.exec(each));
    for (const [, keyword, ranges] of statements.filter((each) => each !== null)) {
      for (const range of ranges.split(', '))
        this.types.fill(keyword, ALPHABET.indexOf(range[0]), ALPHABET.indexOf(range.slice(-1)) + 1);
    }
    return !!command || statements[0] !== null;
  }

  /** The lines that make these settings into the others. */
  linesFor(wanted: Settings): Bytes[] {
    const changes = TYPE_STATEMENTS.flatMap((keyword) => {
      const isChanged = (at: number): boolean => wanted.types[at] === keyword && this.types[at] !== keyword;
      const letters = ALPHABET.replace(/./g, (letter, at: number) => (isChanged(at) ? letter : ''));
      return letters === '' ? [] : typeStatement(keyword, letters);
    });
    if (wanted.isDynamic === this.isDynamic) return changes;
    return [wanted.isDynamic ? 'REM $DYNAMIC' : 'REM $STATIC', ...changes];
  }
}

const ownLine = (text: Bytes): ListedLine => ({ text, isIncluded: false });

function afterSettings(lines: readonly ListedLine[], settings: Settings): ListedLine[] {
  const own = new Settings();
  const heading = lines.findIndex(({ text }) => HEADING.test(text));
  const kept = lines.filter(({ text }, index) => index >= heading || !own.note(text));
  return [...settings.linesFor(own).map(ownLine), ...kept];
}

const byName = (a: Section, b: Section): number => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1);

/** @throws InputError if the file is damaged, or is a later BASIC's. */
export function linesOfBinary(file: ProgramFile): ListedLine[] {
  const program = readBinary(file);
  const settings = new Settings();
  const lines = program.sections.toSorted(byName).flatMap((section) => {
    const listed = listSection(section, program);
    const part = section.name === '' ? listed : afterSettings(listed, settings);
    for (const { text } of part) settings.note(text);
    return part.at(-1)?.text === '' && !part.at(-1)?.isIncluded ? part : [...part, ownLine('')];
  });
  if (!program.hasTabs) return lines;
  return lines.map((line) => ({ ...line, text: line.text.replace(/^ +/, (indent) => indent.replace(TAB_STOP, '\t')) }));
}

function wrapped(text: Bytes): Bytes[] {
  if (text.length <= WIDEST) return [text];
  const parts = [''];
  for (const piece of text.match(UNBROKEN) ?? []) {
    const last = parts.length - 1;
    if (parts[last] !== '' && parts[last].length + piece.length > WIDEST) parts.push(piece);
    else parts[last] += piece;
  }
  // A string that is too long by itself was followed by an empty part.
  if (/^".{249}/s.test(parts[parts.length - 1])) parts.push('');
  return parts.map((part, index) => (index < parts.length - 1 ? `${part} _` : part));
}

/** The whole text file, byte for byte. */
export function textOfBinary(file: ProgramFile): Uint8Array {
  return writeDosListing(linesOfBinary(file).flatMap(({ text, isIncluded }) => (isIncluded ? [] : wrapped(text))));
}
