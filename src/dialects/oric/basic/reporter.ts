import type { BasicError } from '#base/errors.ts';
import type { CoreParts, Reporter } from '#engine/interpreter.ts';
import type { OricBasic } from './basic.ts';
import { nameOfError } from './errors.ts';
import { DISK_SYSTEM, needsDiskSystem } from './sedoric.ts';

/** The Oric's error messages, and its BREAK. */
export class OricReporter implements Reporter {
  constructor(private readonly parts: CoreParts & Pick<OricBasic, 'console' | 'machineCode'>) {}

  printError({ reason }: BasicError): string {
    const { parts } = this;
    if (!parts.runtime.isAtPrompt && needsDiskSystem(parts, reason)) parts.environment.unsupported(DISK_SYSTEM);
    return this.announce(`?${nameOfError(reason)} ERROR`);
  }

  printBreak(): void {
    this.parts.machineCode.leave();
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
