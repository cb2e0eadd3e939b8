/** Ready, and the lines that are typed after it. */
import { Break, fail } from '#base/errors.ts';
import { RTS } from '#chips/6502/opcodes.ts';
import type { CoreParts, Repl } from '#engine/interpreter.ts';
import type { NumberedLine } from '#engine/listing/listing.ts';
import type { Bytes, Line } from '#engine/program/line-store.ts';
import type { Part } from '#engine/runtime/part.ts';
import type { Task } from '#engine/runtime/task.ts';
import type { Oric } from '../firmware/oric.ts';
import { READY_JUMP } from '../hardware/addresses.ts';
import type { OricBasic } from './basic.ts';
import { TRACE_FLAG } from './pointers.ts';
import { HIGHEST_LINE, splitLine, type OricProgram } from './program.ts';

/** A typed line, as it is stored. */
export function tokenised(
  { program, console }: Pick<OricBasic, 'program' | 'console'>,
  { number, text }: NumberedLine,
): Line {
  return { number, tokens: program.tokenise(console.visiblePart(text.trimStart())) };
}

export class OricRepl implements Repl, Part {
  /** Nothing has been run or typed, so Ready goes on the first row. */
  isFirst = true;
  /** EDIT leaves the cursor on its line. */
  skipsNextReady = false;

  constructor(
    private readonly parts: CoreParts<Oric, OricProgram> &
      Pick<OricBasic, 'version' | 'console' | 'ram' | 'machineCode'>,
  ) {}

  start(): void {
    this.isFirst = false;
    this.followProgram();
  }

  *readCommand(): Task<Bytes> {
    const { parts } = this;
    parts.console.usePrinter(false);
    if (parts.version.readyEndsTrace) parts.ram.poke(TRACE_FLAG, 0);
    this.followProgram();
    this.sayReady();
    for (;;) {
      const typed = yield* this.readLine();
      const line = splitLine(typed);
      if (line) {
        if (line.number > HIGHEST_LINE) fail('syntax');
        parts.program.enter([tokenised(parts, line)]);
        parts.runtime.programEdited();
      } else if (typed.trim() !== '') return parts.program.tokenise(typed);
    }
  }

  private followProgram(): void {
    const { program, runtime } = this.parts;
    if (program.followPointer()) runtime.programPoked();
  }

  /** Programs silence it by poking an RTS over its jump. */
  private sayReady(): void {
    const { console, machine } = this.parts;
    if (!this.skipsNextReady && machine.memory[READY_JUMP] !== RTS) {
      if (!this.isFirst) console.newLine();
      console.printLine('Ready');
    }
    this.isFirst = this.skipsNextReady = false;
  }

  /** Ctrl+C only abandons the line. */
  private *readLine(): Task<Bytes> {
    const { console, machineCode } = this.parts;
    try {
      return yield* machineCode.interrupting(console.readLine());
    } catch (problem) {
      if (!(problem instanceof Break)) throw problem;
      console.endTypedLine();
      return '';
    }
  }
}
