/** The statements that QBasic allowed only in some places, whatever their arguments. */
import type { ErrorText } from '#base/errors.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Place } from '#engine/program/places.ts';
import { ALREADY_DIMENSIONED, ILLEGAL_IN_PROCEDURE } from '../errors.ts';
import { isRemark, LINE_IF, PROCEDURES, type Block } from './blocks.ts';

const NOT_FIRST: ErrorText = { message: 'Must be first statement on the line' };
const TOO_LATE: ErrorText = { message: 'COMMON and DECLARE must precede executable statements' };
const TOO_LONG: ErrorText = { message: 'Identifier too long' };

const LONGEST_NAME = 40;

const HEADERS: readonly string[] = ['COMMON', 'DECLARE'];
/** These may stand before COMMON and DECLARE. */
const DECLARATIONS = /^(?:CONST|DATA|DEF[A-Z]{3}|(?:RE)?DIM|OPTION BASE|(?:END )?TYPE|AS)$/;
const ONLY_IN_MAIN: readonly string[] = ['TYPE', 'OPTION BASE', ...HEADERS, ...PROCEDURES];
const PARTS_OF_IF: readonly string[] = ['IF', 'ELSEIF', 'ELSE', 'END IF'];

/** Takes the statements of one module in turn. */
export class Placing {
  private hasStarted = false;
  private hasArrayBase = false;
  /** The line of the last statement that was not empty. */
  private lastLine = -1;

  /**
   * @param procedure The one that was open before the statement.
   * @param block The one that the statement opens, divides or closes.
   */
  faultOf(
    place: Place,
    statement: Statement,
    procedure: Block | undefined,
    block: Block | undefined,
  ): ErrorText | undefined {
    const { keyword, lexemes } = statement;
    if (!keyword || isRemark(statement)) return undefined;
    const isFirst = place.line !== this.lastLine;
    this.lastLine = place.line;
    if (lexemes.some(({ kind, text }) => kind === 'name' && text.replace(/[%&!#$]$/, '').length > LONGEST_NAME))
      return TOO_LONG;
    // A heading inside a procedure means that the one before was never closed, which is reported there.
    const isHeading = keyword === 'SUB' || keyword === 'FUNCTION';
    if (procedure && ONLY_IN_MAIN.includes(keyword) && !isHeading) return ILLEGAL_IN_PROCEDURE;
    const fault = procedure || PROCEDURES.includes(keyword) ? undefined : this.faultInMain(keyword, statement);
    const isOfBlockIf = PARTS_OF_IF.includes(keyword) && block !== undefined && block.kind !== LINE_IF;
    return isOfBlockIf && !isFirst ? NOT_FIRST : fault;
  }

  private faultInMain(keyword: string, { lexemes }: Statement): ErrorText | undefined {
    if (HEADERS.includes(keyword)) return this.hasStarted ? TOO_LATE : undefined;
    if (keyword === 'OPTION BASE' && this.hasArrayBase) return ALREADY_DIMENSIONED;
    this.hasArrayBase ||= keyword === 'OPTION BASE' || (keyword === 'DIM' && lexemes.some(({ text }) => text === '('));
    this.hasStarted ||= !DECLARATIONS.test(keyword);
    return undefined;
  }
}
