import { stringToBytes } from '#base/charset.ts';
import { BasicInspector } from '#dialects/microsoft/inspector.ts';
import type { MemoryImage } from '#engine/inspector.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { Numeric } from '#numbers/mbf-double.ts';
import { format } from '#numbers/mbf-text.ts';
import type { GwBasic } from './basic.ts';
import { FIRST_ADDRESS } from './file-format.ts';

export class GwInspector extends BasicInspector<GwBasic> {
  /** The program alone: a look at the variables' bytes would give their strings addresses. */
  memory(): MemoryImage {
    const bytes = Uint8Array.from(stringToBytes(this.basic.program.image));
    return { start: FIRST_ADDRESS, bytes, home: FIRST_ADDRESS };
  }

  protected formatNumber(value: Numeric): Bytes {
    return format(value);
  }
}
