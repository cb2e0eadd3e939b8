/** Calls machine code from a statement, and finds where BASIC goes on: the code may leave the text pointer anywhere. */
import type { Compiler } from '#engine/compile/compiler.ts';
import { js, type Js } from '#engine/compile/js.ts';
import type { Place } from '#engine/program/places.ts';
import type { PlainTask } from '#engine/runtime/task.ts';
import { restOfLine } from '../firmware/routines/text.ts';
import type { OricBasic } from './basic.ts';
import { TEXT_POINTER } from './pointers.ts';
import { INPUT_BUFFER } from './program.ts';

/** #C8 is ELSE. */
const STATEMENT_END = /^ *(?:$|(:)|(?=['\xc8]))/;
const PAGE_0_END = 0x100;

function statementAfter({ places }: OricBasic, line: number, offset: number): Place | undefined {
  const start = places.at(line, 0);
  const tokens = places.lineOf(start)?.tokens ?? '';
  const end = offset >= 0 && offset <= tokens.length ? STATEMENT_END.exec(tokens.slice(offset)) : null;
  if (!end) return undefined;
  const next = offset + end[0].length;
  return next === tokens.length && !end[1] ? places.afterLine(start) : places.at(line, next);
}

/** Some loaders go on by writing more commands into the input buffer. */
function commandsAdded(basic: OricBasic, offset: number): Place | undefined {
  const { machine, places, runtime } = basic;
  const rest = restOfLine(machine);
  const typed = runtime.place.isDirect ? places.lineOf(runtime.place)?.tokens.slice(offset) : undefined;
  if (!rest.startsWith(':') || typed?.startsWith(rest)) return undefined;
  runtime.invalidateCode();
  places.setDirectLine(' '.repeat(offset) + rest);
  return statementAfter(basic, -1, offset);
}

/** The statement after the one that ends at the text pointer. Undefined if none ends there. */
export function placeAtTextPointer(basic: OricBasic): Place | undefined {
  const { machine, places, program } = basic;
  const address = machine.wordAt(TEXT_POINTER);
  if (address === program.start - 1) return places.start;
  if (address >= INPUT_BUFFER && address < PAGE_0_END) {
    return commandsAdded(basic, address - INPUT_BUFFER) ?? statementAfter(basic, -1, address - INPUT_BUFFER);
  }
  const line = program.lineAt(address);
  return line === undefined ? undefined : statementAfter(basic, line, address - program.addressOf(line, 0));
}

function call(basic: OricBasic, start: number, offset: number, isKeyword: boolean): PlainTask {
  const { place } = basic.runtime;
  if (place.isDirect) basic.program.bufferCommand(basic.places.lineOf(place)?.tokens ?? '', offset);
  return basic.machineCode.call(start, basic.program.addressOf(place.line, offset), isKeyword);
}

function isTextRead({ machine, program, runtime }: OricBasic, end: number): boolean {
  return machine.wordAt(TEXT_POINTER) === program.addressOf(runtime.place.line, end);
}

/** Undefined if the program goes on as usual. */
function placeAfterCode(basic: OricBasic, end: number): Place | undefined {
  const { places, runtime } = basic;
  if (runtime.hasRequest) return places.after(runtime.place);
  return isTextRead(basic, end) && !runtime.place.isDirect ? undefined : placeAtTextPointer(basic);
}

/** The code may read the rest of the statement, from the fault where parsing stopped. If it does not, the fault stands. */
export function compileCall(compiler: Compiler<OricBasic>, start: Js): void {
  const { basic, statement, fault, following } = compiler;
  compiler.waitFor(js`${call}(${basic}, ${start}, ${fault?.offset ?? statement.end}, ${statement.keyword === '!'})`);
  const place = compiler.keep(js`${placeAfterCode}(${basic}, ${statement.end})`);
  compiler.emit(js`if (${place}) ${compiler.jump(place)}`);
  if (fault) compiler.emit(js`if (${isTextRead}(${basic}, ${statement.end})) ${compiler.jump(following)}`);
}
