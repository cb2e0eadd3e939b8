/** GOTO, GOSUB, ON and IF. */
import { fail } from '#base/errors.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { interrupting, js, lines, pure, type Js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { Place } from '#engine/program/places.ts';
import type { Frame, Stack } from '#engine/runtime/stack.ts';
import type { Expression } from '#grammar/ast.ts';
import { branch, condition, nothing, optionalDestination } from '#grammar/common.ts';
import { expression } from '#grammar/expressions.ts';
import { type Basic, define } from './basic.ts';

function unwindToGosub(stack: Stack, loopsLeft: readonly string[]): void {
  const index = stack.find('GOSUB', loopsLeft);
  if (index < 0) fail('returnWithoutGosub');
  stack.cutAt(index + 1);
}

export function popGosub(stack: Stack, loopsLeft: readonly string[]): Place {
  if (stack.top.kind !== 'GOSUB') unwindToGosub(stack, loopsLeft);
  const { place, onReturn } = stack.pop();
  onReturn?.();
  return place;
}

/** Code that ends the innermost subroutine, and gives the place to go back to. */
export const leaveSubroutine = ({ basic }: Compiler<Basic>): Js =>
  interrupting`${popGosub}(${basic.stack}, ${basic.conventions.loopsLeftByReturn})`;

export const destinationOf = (compiler: Compiler<Basic>, node: Expression): Place | Js =>
  compiler.basic.conventions.destination(compiler, node);

export const goTo = (compiler: Compiler<Basic>, destination: Expression): Js =>
  compiler.sometimes(() => compiler.jump(destinationOf(compiler, destination)));

function goSub(compiler: Compiler<Basic>, destination: Expression): Js {
  const { conventions, stack } = compiler.basic;
  const back = conventions.returnPlace?.(compiler) ?? compiler.following;
  const frame: Frame = { kind: 'GOSUB', place: back, bytes: conventions.gosubBytes };
  const push = js`${pure.method(stack, 'push', frame)};`;
  return compiler.sometimes(() => {
    const place = destinationOf(compiler, destination);
    if (place instanceof Place) return js`${push} ${compiler.jump(place)}`;
    // A call that fails leaves no frame behind.
    const found = compiler.temporary();
    return js`${found} = ${place}; ${push} ${compiler.jump(found)}`;
  });
}

/** Where a false IF goes: past its ELSE, or else to the next line. An ELSE belongs to the nearest IF that has none. */
function otherwise(compiler: Compiler<Basic>): Js {
  const { places, language } = compiler.basic;
  let open = 1;
  for (const [place, statement] of places.from(compiler.following, compiler.place.line)) {
    if (statement.keyword === 'IF') open++;
    else if (statement.keyword === 'ELSE' && --open === 0) {
      const { node: destination } = language.parse(statement, optionalDestination);
      return destination ? goTo(compiler, destination) : compiler.jump(places.after(place));
    }
  }
  return compiler.jump(places.afterLine(compiler.place));
}

export const jumpKeywords: Keyword<Basic>[] = [
  define.irregularStatement({
    name: 'GOTO',
    syntax: 'GOTO line',
    help: 'Goes on from another line.',
    example: '10 GOTO 30\n20 PRINT "SKIPPED"\n30 PRINT "HERE"',
    rule: expression,
    compile: (compiler, destination) => compiler.emit(goTo(compiler, destination)),
  }),
  define.irregularStatement({
    name: 'GOSUB',
    syntax: 'GOSUB line',
    help: 'Calls the subroutine at a line; RETURN comes back.',
    example: '10 GOSUB 30:PRINT "BACK"\n20 END\n30 PRINT "AWAY":RETURN',
    rule: expression,
    compile: (compiler, destination) => compiler.emit(goSub(compiler, destination)),
  }),
  define.irregularStatement({
    name: 'RETURN',
    help: 'Goes back to the statement after the last GOSUB.',
    example: '10 GOSUB 30:PRINT "BACK"\n20 END\n30 RETURN',
    rule: nothing,
    checksEndFirst: true,
    compile: (compiler) => compiler.emit(compiler.jump(leaveSubroutine(compiler))),
  }),
  define.irregularStatement({
    name: 'ON',
    syntax: 'ON n GOTO line, ... | ON n GOSUB line, ...',
    help: 'Goes to, or calls, the nth line of a list. With no such line it does nothing.',
    example: '10 ON 2 GOTO 20,30\n20 PRINT "ONE"\n30 PRINT "TWO"',
    rule: branch,
    compile(compiler, { selector, isCall, destinations }) {
      const choice = compiler.keep(compiler.argument(compiler.basic.conventions.byte, selector));
      const go = isCall ? goSub : goTo;
      compiler.emit(
        lines(destinations.map((each, index) => js`if (${choice} === ${index + 1}) ${go(compiler, each)}`)),
      );
    },
  }),
  define.irregularStatement({
    name: 'IF',
    syntax: 'IF condition THEN statements [ELSE statements]',
    help: 'Runs the rest of the line only if the condition holds. A line number can stand for a GOTO.',
    example: '10 IF 2>1 THEN PRINT "YES" ELSE PRINT "NO"',
    rule: condition,
    compile(compiler, node) {
      const test = compiler.condition(node.condition);
      compiler.emit(js`if (!(${test})) ${compiler.sometimes(() => otherwise(compiler))}`);
      if (node.destination) compiler.emit(goTo(compiler, node.destination));
    },
  }),
  define.irregularStatement({
    name: 'ELSE',
    syntax: 'IF condition THEN statements ELSE statements',
    help: 'Starts what an IF does when its condition is false.',
    example: '10 IF 1>2 THEN PRINT "YES" ELSE PRINT "NO"',
    rule: optionalDestination,
    compile: (compiler) => compiler.emit(compiler.jump(compiler.basic.places.afterLine(compiler.place))),
  }),
];
