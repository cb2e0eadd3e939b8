import type { BasicError } from '#base/errors.ts';
import type { CoreParts, Reporter } from '#engine/interpreter.ts';
import type { Place } from '#engine/program/places.ts';
import { neededAfter } from '../sedoric/lacking.ts';
import type { OricBasic } from './basic.ts';
import { nameOfError } from './errors.ts';

/** The Oric's error messages, and its BREAK. */
export class OricReporter implements Reporter {
  constructor(private readonly parts: CoreParts & Pick<OricBasic, 'console' | 'machineCode' | 'sedoric'>) {}

  trap(error: BasicError): Place | undefined {
    return this.parts.sedoric.trap(error);
  }

  printError({ reason }: BasicError): string {
    const { parts } = this;
    const needed = !parts.runtime.isAtPrompt && neededAfter(parts, reason);
    if (needed) parts.environment.unsupported(needed);
    return this.announce(`?${nameOfError(reason)} ERROR`);
  }

  printBreak(cause: 'STOP' | 'Ctrl+C'): void {
    this.parts.machineCode.leave();
    this.parts.sedoric.end();
    this.announce(' BREAK', cause === 'STOP' ? undefined : this.lineJustLeft);
  }

  /** The ROM looked for Ctrl+C before it moved to the next line. Where a jump may have led here, that line is not known. */
  private get lineJustLeft(): number | undefined {
    const { program, runtime } = this.parts;
    const { line, offset, step } = runtime.place;
    if (runtime.isAtPrompt || line < 1 || offset > 0 || step > 0) return undefined;
    const jump = new RegExp(`(?:GOTO|GOSUB|THEN|ELSE|RUN)[ \\d,]*(?<!\\d)${runtime.lineNumber}(?!\\d)`);
    return program.lines.some((each) => jump.test(program.textOf(each))) ? undefined : program.numberAt(line - 1);
  }

  /** Gives the words without the attribute that 1.0 prints before the line's number. */
  private announce(words: string, lineNumber: number | undefined = this.parts.runtime.lineNumber): string {
    const { console } = this.parts;
    const message = lineNumber === undefined ? words : `${words} IN ${console.format(lineNumber)}`;
    console.usePrinter(false);
    console.newLine();
    console.print(message);
    return message.replace(/[^ -~]/g, '');
  }
}
