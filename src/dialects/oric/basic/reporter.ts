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

  printBreak(): void {
    this.parts.machineCode.leave();
    this.parts.sedoric.end();
    this.announce(' BREAK');
  }

  /** Gives the words without the attribute that 1.0 prints before the line's number. */
  private announce(words: string): string {
    const { console, runtime } = this.parts;
    const { lineNumber } = runtime;
    const message = lineNumber === undefined ? words : `${words} IN ${console.format(lineNumber)}`;
    console.usePrinter(false);
    console.newLine();
    console.print(message);
    return message.replace(/[^ -~]/g, '');
  }
}
