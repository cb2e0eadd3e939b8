/** What BASIC keeps about the screen beyond the machine's own state: the graphics cursor. */
import { fail } from '#base/errors.ts';
import type { Part } from '#engine/runtime/part.ts';
import { TEXT_MODE, type VideoMode } from '../hardware/modes.ts';
import type { Pc } from '../hardware/pc.ts';
import type { DisplayRules } from './display-rules.ts';
import { Graphics } from './graphics/graphics.ts';
import type { SoftKeys } from './soft-keys.ts';

export class Display implements Part {
  /** Whether a television would show colour. Changing it sets the mode again. */
  hasColourBurst = true;
  /** Undefined until something is drawn in this mode. */
  drawing: Graphics | undefined;

  constructor(
    private readonly pc: Pc,
    private readonly keys: SoftKeys,
    readonly rules: DisplayRules,
  ) {
    pc.text.skipsAfterFullRow = rules.skipsAfterFullRow;
    rules.softKeys.forEach((text, index) => keys.define(index + 1, text));
  }

  /** Fails in text mode. */
  get graphics(): Graphics {
    if (this.pc.video.active.isText) fail('illegalQuantity');
    return (this.drawing ??= new Graphics(this.pc, this.rules));
  }

  /** Asking for the present mode changes nothing, and does not clear the screen. */
  setMode(mode: VideoMode, isForced: boolean = false): void {
    if (mode === this.pc.video.mode && !isForced) return;
    const { text } = this.pc;
    const keepsLastRow = this.rules.keepsLastRow && text.bottom === text.height;
    const { foreground, background } = text;
    const keepsColours = this.rules.keepsTextColours && this.pc.video.active.isText && mode.number === TEXT_MODE;
    this.pc.setMode(mode);
    if (keepsColours) Object.assign(text, { foreground, background });
    // Once VIEW PRINT had made a Tandy's last row scroll, it went on doing so.
    if (keepsLastRow) text.setWindow(1, text.height);
    this.drawing = undefined;
    this.keys.drawBar();
  }

  /** For Tandy's CLEAR. A mode that no longer fits gives way to text. */
  shareMemory(bytes: number): void {
    const { video } = this.pc;
    if (bytes < video.modes[0].pageBytes) fail('illegalQuantity');
    video.sharedBytes = bytes;
    if (video.pagesIn(video.mode) === 0) this.setMode(video.modeNumbered(TEXT_MODE) ?? video.modes[0]);
  }

  clear(): void {
    this.drawing?.restart();
  }

  clearScreen(): void {
    this.pc.text.clear();
    this.keys.drawBar();
  }
}
