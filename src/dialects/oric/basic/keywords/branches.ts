/** IF, ELSE and ON as the ROMs did them: by looking for bytes in the line, with no regard for nesting. */
import { goTo } from '#dialects/microsoft/jumps.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { failing, js, pure, type Js } from '#engine/compile/js.ts';
import type { Keywords } from '#engine/compile/keyword.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Expression } from '#grammar/ast.ts';
import { type Branch, type Condition, optionalDestination } from '#grammar/common.ts';
import { define, type OricBasic } from '../basic.ts';
import { COSTS } from '../costs.ts';
import { IF_FLAG } from '../pointers.ts';

/** #C9 is THEN and #C8 is ELSE. 1.0 has jumped to the end of the line before it starts to search. */
const REMARK_AFTER_THEN = /\xc9 *['\xc8]$/;

const lineOf = ({ basic, place }: Compiler): Bytes => basic.places.lineOf(place)?.tokens ?? '';

const nextLine = (compiler: Compiler): Js => compiler.jump(compiler.basic.places.afterLine(compiler.place));

const isLineNumber = (node: Expression): boolean =>
  node.kind === 'omitted' || (node.kind === 'number' && /^\d+$/.test(node.text));

/** After THEN or ELSE, only a digit starts a line number. */
function jumpAfterWord(compiler: Compiler<OricBasic>, destination: Expression): Js {
  const before = lineOf(compiler).slice(0, destination.offset).trimEnd();
  const isGoto = before.endsWith(compiler.basic.version.tokens.tokenOf('GOTO'));
  const isValid = isGoto || /\d/.test(lineOf(compiler)[destination.offset]);
  return isValid ? goTo(compiler, destination) : js`${compiler.raise('syntax', destination).js};`;
}

/** A false IF goes to the first ELSE on its line. In 1.1, another THEN ends the search. */
function otherwise(compiler: Compiler<OricBasic>): Js {
  const { places, language, version } = compiler.basic;
  const { place, statement } = compiler;
  const [thenToken, elseToken] = ['THEN', 'ELSE'].map((word) => version.tokens.tokenOf(word));
  const line = lineOf(compiler);
  const found = line.indexOf(elseToken, statement.end);
  const passed = line.slice(statement.end, found < 0 ? undefined : found);
  compiler.spend(COSTS.skipByte * passed.length);
  const isHidden = version.hidesRemarks
    ? REMARK_AFTER_THEN.test(line.slice(0, statement.end + 1))
    : passed.includes(thenToken);
  if (found < 0 || isHidden) return nextLine(compiler);
  if (!/^ *\d/.test(line.slice(found + 1))) return compiler.jump(places.at(place.line, found + 1));
  // Blanks in place of what went before let the ELSE be read even where 1.0 would stumble on it.
  const ownStatement = line.slice(found).padStart(line.length);
  const { node } = language.parse(language.read(ownStatement, found), optionalDestination);
  return goTo(compiler, node as Expression);
}

/** In 1.0, ELSE and ' cannot start a statement. They skip the rest of the line only straight after another. */
function skipRemark(compiler: Compiler<OricBasic>): void {
  const before = lineOf(compiler).slice(0, compiler.statement.offset).trimEnd();
  const elseToken = compiler.basic.version.tokens.tokenOf('ELSE');
  const isStatement = before === '' ? !compiler.place.isDirect : before.endsWith(':') || before.endsWith(elseToken);
  compiler.emit(isStatement ? js`${compiler.raise('syntax').js};` : nextLine(compiler));
}

export const branchKeywords: Keywords<OricBasic> = [
  define.amendedStatement<Condition>('IF', (compiler, node) => {
    const { machine, version } = compiler.basic;
    if (!version.hidesRemarks) compiler.perform(pure`${machine.memory}[${IF_FLAG}] = 0x80`);
    const test = compiler.condition(node.condition);
    compiler.emit(js`if (!(${test})) ${compiler.sometimes(() => otherwise(compiler))}`);
    if (node.destination) compiler.emit(jumpAfterWord(compiler, node.destination));
  }),
  define.amendedStatement('ELSE', (compiler) => {
    const { machine, version, places } = compiler.basic;
    if (version.hidesRemarks) return skipRemark(compiler);
    // 1.1 skips only to the next colon, even one in quotes, and runs on from there.
    const colon = lineOf(compiler).indexOf(':', compiler.statement.offset);
    compiler.emit(pure`if (${machine.memory}[${IF_FLAG}] < 0x80) ${failing('syntax')};`);
    compiler.perform(pure`${machine.memory}[${IF_FLAG}] = 0`);
    compiler.emit(colon < 0 ? nextLine(compiler) : compiler.jump(places.at(compiler.place.line, colon + 1)));
  }),
  define.amendedStatement("'", (compiler) => {
    if (compiler.basic.version.hidesRemarks) skipRemark(compiler);
  }),
  define.amendedStatement<Branch>('ON', (compiler, node, compileShared) => {
    // The ROM passes an entry by reading it as a plain number.
    const obstacle = node.destinations.findIndex((each) => !isLineNumber(each));
    compiler.spend(COSTS.passEntry * node.destinations.length);
    if (obstacle < 0) return compileShared();
    compileShared({ ...node, destinations: node.destinations.slice(0, obstacle + 1) });
    compiler.perform(failing('syntax'));
  }),
  define.amendedStatement('CONT', (compiler, _, compileShared) => {
    // In a program, the statement to go on with is this one.
    if (compiler.place.isDirect || compiler.statement.operands.length > 0) compileShared();
    else compiler.emit(compiler.jump(compiler.place));
  }),
];
