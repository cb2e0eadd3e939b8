/** LIST, and the line numbers that the prompt's commands take. */
import { fail } from '#base/errors.ts';
import { js } from '#engine/compile/js.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { STRING } from '#engine/compile/values.ts';
import { writeDosListing } from '#engine/listing/listing.ts';
import type { Bytes, Line } from '#engine/program/line-store.ts';
import { sleepUntil, type Task } from '#engine/runtime/task.ts';
import { lineRange, type LineRange } from '#grammar/common.ts';
import { listing } from '#grammar/pc-screen.ts';
import { define, type PcBasic } from '../basic.ts';
import { failIfProtected } from '../program.ts';

/** A stored line number, or `.` for the current line. */
export function lineNamed(basic: PcBasic, stored: Bytes): number {
  return stored === '.' ? basic.commandLine.currentLine : (basic.program.lineNumberIn(stored) ?? fail('syntax'));
}

export function linesIn(basic: PcBasic, { first, last }: LineRange): Line[] {
  failIfProtected(basic);
  return basic.program.between(first ? lineNamed(basic, first) : 0, last ? lineNamed(basic, last) : Infinity);
}

function listed({ program, commandLine }: PcBasic, line: Line): Bytes {
  commandLine.currentLine = line.number ?? commandLine.currentLine;
  return program.textOf(line);
}

function* listOnScreen(basic: PcBasic, range: LineRange): Task {
  const { console, clock } = basic;
  for (const line of linesIn(basic, range)) {
    console.list(listed(basic, line));
    // A pause of one cycle lets each line be seen as it comes, and Ctrl+C stop the rest.
    yield* sleepUntil(clock, clock.cycles + 1);
  }
}

function listToFile(basic: PcBasic, range: LineRange, name: Bytes): void {
  const lines = linesIn(basic, range).map((line) => listed(basic, line));
  basic.files.writeWhole(name, writeDosListing(lines, basic.traits.files.endMark));
}

export const listKeywords: Keyword<PcBasic>[] = [
  define.irregularStatement({
    name: 'LIST',
    syntax: 'LIST [first][-[last]] [, "file"]',
    help: 'Shows the program or some lines, or writes them to a file or device. A full stop is the current line.',
    example: '10 LIST',
    rule: listing,
    compile(compiler, node) {
      const { basic } = compiler;
      if (node.file) compiler.perform(js`${listToFile}(${basic}, ${node}, ${compiler.valueAs(node.file, STRING)})`);
      else if (compiler.fault) return;
      else compiler.waitFor(js`${listOnScreen}(${basic}, ${node})`);
      // The original went straight to the prompt, so anything after the file's name is no error.
      compiler.emit(js`${js.method(basic.runtime, 'halt')}; ${compiler.jump(compiler.following)}`);
    },
  }),
  define.statementWithRule({
    name: 'LLIST',
    syntax: 'LLIST [first][-[last]]',
    help: 'Like LIST, but on the printer.',
    example: '10 LLIST',
    rule: lineRange,
    checksEndFirst: true,
    takes: (range) => [range],
    run(basic, range) {
      listToFile(basic, range, 'LPT1:');
      basic.runtime.halt();
    },
  }),
];
