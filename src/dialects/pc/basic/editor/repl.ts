/** The Ok prompt: it stores numbered lines until a command is typed. */
import { Break, fail } from '#base/errors.ts';
import type { Pc } from '#dialects/pc/hardware/pc.ts';
import type { CoreParts, Repl } from '#engine/interpreter.ts';
import { splitNumber, type NumberedLine } from '#engine/listing/listing.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Task } from '#engine/runtime/task.ts';
import type { PcBasic } from '../basic.ts';
import { MESSAGE_MARK } from '../console.ts';
import { failIfProtected, HIGHEST_LINE, type PcProgram } from '../program.ts';
import { Editor } from './editor.ts';
import { LogicalLine } from './logical-line.ts';

/** A line to put up for changing, and where in it the cursor starts. */
export interface Correction {
  readonly text: Bytes;
  readonly index: number;
}

/** AUTO's warning that a line of that number exists. */
const TAKEN = '*';

export class PcRepl implements Repl {
  /** What `.` stands for: the line last stored, listed or edited, or that of the last error. */
  currentLine = 0;
  /** AUTO's step, which it keeps for the next time. */
  step = 0;
  /** The number that AUTO offers next, while it is on. */
  nextNumber: number | undefined = undefined;
  correction: Correction | undefined = undefined;
  /** EDIT and AUTO came back to the prompt without an Ok. */
  isQuiet = false;

  constructor(private readonly parts: CoreParts<Pc, PcProgram> & Pick<PcBasic, 'console'>) {}

  /** @param check May refuse what was typed, before it is stored or obeyed. */
  *readCommand(check?: (text: Bytes) => void): Task<Bytes> {
    if (!this.isQuiet) this.parts.console.announce('Ok');
    this.isQuiet = false;
    for (;;) {
      const typed = yield* this.read();
      const line = splitNumber(typed);
      check?.(line?.text ?? typed);
      if (line) this.store(line);
      else if (typed.trim() !== '') return this.parts.program.tokenise(typed);
    }
  }

  /** Ctrl+C drops the line, and ends AUTO. */
  private *read(): Task<Bytes> {
    const { text } = this.parts.machine;
    try {
      const typed = yield* this.edit();
      text.write('\r');
      return typed;
    } catch (problem) {
      if (!(problem instanceof Break)) throw problem;
      text.isEditing = false;
      text.write('\r');
      if (this.nextNumber !== undefined) this.parts.console.announce('Ok');
      this.nextNumber = undefined;
      return '';
    }
  }

  /** All that it shows is for the screen alone, and not for a pipe. */
  private edit(): Task<Bytes> {
    const { correction, nextNumber } = this;
    const { machine, console, program } = this.parts;
    const { text } = machine;
    this.correction = undefined;
    if (text.column > 1) text.write('\r');
    const line = new LogicalLine(text);
    // So that Enter can go down the screen without taking Ok for a command.
    if (correction || line.text.includes(MESSAGE_MARK)) line.splice(0, line.text.length);
    if (correction) {
      line.splice(0, 0, correction.text);
      line.moveTo(Math.min(correction.index, line.text.length));
      return new Editor(machine, console.keys, 'correction').readLine();
    }
    const editor = new Editor(machine, console.keys, 'command');
    if (nextNumber === undefined) return editor.readLine();
    return editor.readLine(`${nextNumber}${program.indexOf(nextNumber) === undefined ? ' ' : TAKEN}`);
  }

  /** A number alone deletes its line, but not under AUTO. */
  private store(typed: NumberedLine): void {
    const { parts } = this;
    failIfProtected(parts);
    const isAutomatic = this.nextNumber !== undefined;
    const text = isAutomatic && typed.text.startsWith(TAKEN) ? typed.text.slice(1) : typed.text;
    const line = parts.program.tokenised({ ...typed, text });
    const { number = typed.number } = line;
    this.currentLine = number;
    if (isAutomatic) this.nextNumber = number + this.step <= HIGHEST_LINE ? number + this.step : undefined;
    if (line.tokens === '' && isAutomatic) return;
    if (line.tokens === '' && parts.program.indexOf(number) === undefined) fail('undefinedLine');
    parts.program.enter([line]);
    parts.runtime.programEdited();
  }
}
