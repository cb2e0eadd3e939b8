/**
 * Finds Sedoric's commands among a program's statements. They have no tokens: LINPUT is stored as an L and the token for
 * INPUT. So a statement is first read as the ROM reads it, and is read again here only if the ROM would refuse it.
 */
import type { CoreParts } from '#engine/interpreter.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Place } from '#engine/program/places.ts';
import { isWord, type Lexeme } from '#grammar/tokens.ts';
import type { OricBasic } from '../basic/basic.ts';

type Parts = Pick<CoreParts, 'language' | 'program'> & Pick<OricBasic, 'sedoric'>;

const wordsOf = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** The commands that take a file's name, and then options of one letter. */
const FILE_COMMANDS = wordsOf('COPY COPYO DEL DESTROY DIR ESAVE LOAD REN SAVE SAVEM SAVEO SAVEU SEARCH');
const OTHER_COMMANDS = wordsOf(`
  ACCENT APPEND CLOSE DELBAK ERR ERRGOTO ERROR FIELD INSTR JUMP KEY LINPUT LSET LUSING MOVE OPEN PUT QUIT RANDOM RESTORE
  RESUME REWIND RSET SWAP TAKE TYPE USING`);
export const LACKING = wordsOf(`
  AZERTY BACKUP BOX BUILD CHANGE CHKSUM COPYM CREATEW CRESEC DELETE DKEY DNAME DNUM DSYS DTRACK EXT FRSEC HCUR INIST INIT
  KEYDEF KEYIF KEYSAVE KEYUSE LCUR LDIR LINE LTYPE MERGE NUM OLD OUT PMAP PROFF PROT PRSET QWERTY RENUM RESET SEEK
  SMAP STATUS STRUN SYS SYSTEM TKEN TRACK UNPROT UNTKEN USER VISUHIRES VUSER WIDTH WINDOW`);
const LONGEST_COMMAND = 9;

/** #C0 is the token for `!`. */
const AFTER_BANG = /(?<=\xc0 *)/y;
const BARE_NAME = /^(?:[A-D]-)?[A-Z\d]{1,9}(?:\.[A-Z\d]{0,3})?$/;

export function isAssignment({ lexemes }: Statement): boolean {
  const isElement = isWord(lexemes[1], '(') && lexemes.some((lexeme) => isWord(lexeme, '='));
  return isWord(lexemes[1], '=') || isElement;
}

/** The longest of Sedoric's words that a statement starts with. It may be in small letters, or have spaces in it. */
export function commandAt(
  { program }: Pick<Parts, 'program'>,
  tokens: Bytes,
  { lexemes: [{ offset }], end }: Statement,
): Lexeme | undefined {
  let command: Lexeme | undefined;
  let text = '';
  for (let at = offset; at < end && text.length < LONGEST_COMMAND; at++) {
    text += program.detokenise(tokens[at]).trim().toUpperCase();
    if (FILE_COMMANDS.has(text) || OTHER_COMMANDS.has(text) || LACKING.has(text))
      command = { kind: 'word', text, offset, end: at + 1 };
  }
  return command;
}

/** In `SAVE "X",A40960,EN+1`, the A and the E stand alone. In `COPY "X" TO A`, the A is a drive. */
function inFileCommand(lexeme: Lexeme, before: Lexeme, tokens: Bytes): Lexeme {
  if (lexeme.kind !== 'name') return lexeme;
  if (isWord(before, ',')) return { ...lexeme, text: tokens[lexeme.offset], end: lexeme.offset + 1 };
  const startsName = before.kind === 'word' && (before.text === 'TO' || FILE_COMMANDS.has(before.text));
  return startsName && /^[A-D]$/.test(lexeme.text) ? { ...lexeme, kind: 'string', text: `${lexeme.text}-` } : lexeme;
}

/** The statement as `keyword`, with what follows its first lexeme read afresh. Undefined unless all of it fits. */
function readAs(
  { language }: Parts,
  tokens: Bytes,
  statement: Statement,
  keyword: string,
  first: Lexeme,
): Statement | undefined {
  const lexemes = [first];
  let depth = 0;
  for (;;) {
    const before = lexemes[lexemes.length - 1];
    const lexeme = language.definition.scan(tokens, before.end);
    if (!lexeme || lexeme.offset >= statement.end) break;
    depth += Number(isWord(lexeme, '(')) - Number(isWord(lexeme, ')'));
    lexemes.push(depth === 0 && FILE_COMMANDS.has(keyword) ? inFileCommand(lexeme, before, tokens) : lexeme);
  }
  const isImplied = first.kind !== 'word';
  const read = { ...statement, keyword, lexemes, operands: isImplied ? lexemes : lexemes.slice(1), parsed: undefined };
  const entry = language.statements.get(keyword);
  return entry && !language.parse(read, (isImplied && entry.impliedRule) || entry.rule).fault ? read : undefined;
}

/** `MENU` and `TITLE.HRS,A#A000` load those files. */
function readAsName(parts: Parts, tokens: Bytes, statement: Statement): Statement | undefined {
  const [{ offset }] = statement.lexemes;
  const [stored] = tokens.slice(offset, statement.end).split(',');
  const text = parts.program.detokenise(stored).replaceAll(' ', '').toUpperCase();
  const name: Lexeme = { kind: 'string', text, offset, end: offset + stored.length };
  return BARE_NAME.test(text) ? readAs(parts, tokens, statement, 'LOAD', name) : undefined;
}

/** `NAME > A$` reads a field. With no file open and no FIELD in the program, it is more likely a slip. */
function readAsField(parts: Parts, tokens: Bytes, statement: Statement): Statement | undefined {
  const { sedoric, program } = parts;
  if (statement.lexemes[0].kind !== 'name' || !statement.lexemes.some((lexeme) => isWord(lexeme, '>')))
    return undefined;
  const hasFields =
    sedoric.isBooted || sedoric.fields.size > 0 || program.lines.some((line) => line.tokens.includes('FIELD'));
  return hasFields ? readAs(parts, tokens, statement, 'FIELD', statement.lexemes[0]) : undefined;
}

export function readStatement(parts: Parts, tokens: Bytes, offset: number): Statement {
  const statement = parts.language.read(tokens, offset);
  const first = statement.lexemes.at(0);
  if (!first) return statement;
  AFTER_BANG.lastIndex = offset;
  const hasBang = AFTER_BANG.test(tokens);
  const isStrange =
    first.kind === 'name' ? !isAssignment(statement) : first.kind === 'word' && /^[a-z]$/.test(first.text);
  if (!hasBang && (!isStrange || parts.sedoric.hasQuit)) return statement;
  const command = commandAt(parts, tokens, statement);
  // RESTORE is the ROM's word too.
  const keyword = command?.text === 'RESTORE' ? '!RESTORE' : command?.text;
  const read =
    (command && readAs(parts, tokens, statement, keyword ?? '', command)) ?? readAsField(parts, tokens, statement);
  const mayBeName =
    (hasBang || parts.sedoric.isBooted) && !(command && LACKING.has(command.text) && command.end >= first.end);
  return read ?? (mayBeName ? readAsName(parts, tokens, statement) : undefined) ?? statement;
}

export const isSedoricKeyword = (keyword: string = ''): boolean =>
  keyword !== 'RESTORE' && [FILE_COMMANDS, OTHER_COMMANDS].some((words) => words.has(keyword.replace(/^!/, '')));

/** The place just after the `!` that starts a statement, if something follows it. */
export function placeAfterBang({ places }: CoreParts, place: Place): Place | undefined {
  const statement = places.statementAt(place);
  const operand = statement?.keyword === '!' ? statement.operands.at(0) : undefined;
  return operand && places.at(place.line, operand.offset);
}
