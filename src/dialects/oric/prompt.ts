/** Ready, and the lines that are typed after it. */
import { Break, fail } from '../../core/errors.ts';
import type { Bytes } from '../../core/line-store.ts';
import type { Task } from '../../core/task.ts';
import { READY_JUMP } from '../../machines/oric/addresses.ts';
import { RTS } from '../../machines/oric/cpu/opcodes.ts';
import type { OricBasic } from './basic.ts';
import { TRACE_FLAG } from './pointers.ts';
import { HIGHEST_LINE, splitLine } from './program.ts';

export class Prompt {
  /** Nothing has been run or typed, so Ready goes on the first row. */
  isFirst = true;
  /** EDIT leaves the cursor on its line. */
  skipsNextReady = false;

  constructor(private readonly basic: OricBasic) {}

  /** Stores numbered lines, and gives the tokens of the first direct command. */
  *converse(): Task<Bytes> {
    const { basic } = this;
    basic.console.usePrinter(false);
    if (basic.version.readyEndsTrace) basic.poke(TRACE_FLAG, 0);
    this.sayReady();
    for (;;) {
      const typed = yield* this.readLine();
      const line = splitLine(typed);
      if (line) {
        if (line.number > HIGHEST_LINE) fail('syntax');
        basic.program.enter([basic.tokenised(line)]);
        basic.programEdited();
      } else if (typed.trim() !== '') return basic.program.tokenise(typed);
    }
  }

  /** Programs silence it by poking an RTS over its jump. */
  private sayReady(): void {
    const { console, machine } = this.basic;
    if (!this.skipsNextReady && machine.memory[READY_JUMP] !== RTS) {
      if (!this.isFirst) console.newLine();
      console.print('Ready');
      console.newLine();
    }
    this.isFirst = this.skipsNextReady = false;
  }

  /** Ctrl+C only abandons the line. */
  private *readLine(): Task<Bytes> {
    const { console } = this.basic;
    try {
      return yield* console.readLine();
    } catch (problem) {
      if (!(problem instanceof Break)) throw problem;
      console.endTypedLine();
      return '';
    }
  }
}
