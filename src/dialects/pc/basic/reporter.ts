/** What happens after an error or a break: ON ERROR's handler, or a message. */
import type { BasicError } from '#base/errors.ts';
import type { CoreParts, Reporter } from '#engine/interpreter.ts';
import type { Place } from '#engine/program/places.ts';
import type { Pc } from '../hardware/pc.ts';
import { ErrorElsewhere } from './error-trap.ts';
import { messageOf } from './errors.ts';
import type { PcParts } from './parts.ts';

/** What ERL gives for a direct command. */
const NO_LINE = 65535;

/** Where RESUME goes. The dialects differ in what they count as one statement. */
export interface ResumeRules {
  /** The statement that RESUME tries again, asked for just after the error. */
  failedStatement(): Place;
  /** Where RESUME NEXT goes. */
  afterFailed(failed: Place): Place;
}

export class PcReporter implements Reporter {
  constructor(
    private readonly parts: CoreParts<Pc> & Pick<PcParts, 'traits' | 'console' | 'commandLine' | 'errorTrap' | 'music'>,
    readonly resumeRules: ResumeRules,
  ) {}

  trap(error: BasicError): Place | undefined {
    const { runtime, errorTrap } = this.parts;
    if (runtime.isAtPrompt) return undefined;
    const failed = this.resumeRules.failedStatement();
    if (error instanceof ErrorElsewhere) runtime.at = error.place.id;
    const { place } = runtime;
    return errorTrap.raise(error, place.isDirect ? NO_LINE : this.numberAtOrBefore(place), failed, place);
  }

  printError({ reason }: BasicError): string {
    const { runtime, commandLine, traits } = this.parts;
    commandLine.currentLine = runtime.lineNumber ?? commandLine.currentLine;
    return this.announce(messageOf(reason, traits.messages));
  }

  /** INPUT takes Ctrl+C without showing it. */
  printBreak(cause: 'STOP' | 'Ctrl+C'): void {
    const { machine, console, music } = this.parts;
    if (cause === 'STOP') return void this.announce('Break');
    music.stop();
    if (machine.text.isEditing) console.list(this.located('Break'));
    else {
      console.write('^C');
      this.announce('Break');
    }
    machine.text.isEditing = false;
  }

  private numberAtOrBefore({ line }: Place): number {
    const { lines } = this.parts.program;
    for (let index = Math.min(line, lines.length - 1); index >= 0; index--) {
      const { number } = lines[index];
      if (number !== undefined) return number;
    }
    return 0;
  }

  private located(words: string): string {
    const { lineNumber } = this.parts.runtime;
    return lineNumber === undefined ? words : `${words} in ${lineNumber}`;
  }

  private announce(words: string): string {
    const message = this.located(words);
    this.parts.console.announce(message);
    return message;
  }
}
