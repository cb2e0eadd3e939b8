import { fail } from '#base/errors.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import type { NumberedLine } from '#engine/listing/listing.ts';
import { LineStore, type Bytes, type Line } from '#engine/program/line-store.ts';
import type { Pc } from '../hardware/pc.ts';

export const HIGHEST_LINE = 65529;

/** The lines of a GW-BASIC or QBasic program. */
export abstract class PcProgram extends LineStore {
  /** It came from a file that was saved with `,P`. */
  isProtected = false;
  /** By TRON, until NEW or LOAD brings another program. */
  isTraced = false;

  /** The line that a number in a stored line names, if it is one that can. */
  abstract lineNumberIn(stored: Bytes): number | undefined;

  /** A typed line, as it is stored. The space after the number is not, and LIST puts one back. */
  tokenised({ number, text }: NumberedLine): Line {
    if (number > HIGHEST_LINE) fail('syntax');
    return { number, tokens: /^[ \t]*$/.test(text) ? '' : this.tokenise(text.replace(/^ /, '')) };
  }
}

/** A protected program may be neither shown nor changed. */
export function failIfProtected({ program, environment }: CoreParts<Pc, PcProgram>): void {
  if (!program.isProtected) return;
  environment.notice('this program was saved protected: "typein list" shows it, and SAVE with ,A frees it');
  fail('illegalQuantity');
}
