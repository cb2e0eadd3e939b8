/** The joystick's buttons and the light pen, as BASIC reported them. The mouse is the pen, as its driver made it. */
import type { Dot } from '#base/controls.ts';
import type { Part } from '#engine/runtime/part.ts';
import { GLYPH_WIDTH } from '../hardware/font.ts';
import type { Pc } from '../hardware/pc.ts';

const CORNER: Dot = { x: 0, y: 0 };

/** The presses of a button or of the pen since they were last asked about. */
export class Presses {
  private seen: number;

  constructor(private readonly count: () => number) {
    this.seen = count();
  }

  /** Whether there has been one. */
  take(): boolean {
    const { seen } = this;
    this.seen = this.count();
    return this.seen > seen;
  }
}

/** STRIG numbers the first stick's buttons 0 and 4, and the second's 2 and 6. Only the first is there. */
export const pressesOfTrigger = ({ joystick }: Pc, button: number): Presses =>
  new Presses(() => (button & 2 ? 0 : joystick.pressesOf(button >> 2)));

export const pressesOfPen = ({ keyboard }: Pc): Presses =>
  new Presses(() => keyboard.controls.usageOf('MouseLeft').presses);

export class Pointing implements Part {
  private readonly triggers: readonly Presses[];
  private readonly pen: Presses;

  constructor(private readonly pc: Pc) {
    this.triggers = [0, 2, 4, 6].map((button) => pressesOfTrigger(pc, button));
    this.pen = pressesOfPen(pc);
  }

  /** The host has its mouse back until the next program asks for it. */
  start(): void {
    this.pc.mouse.isInUse = false;
    this.pc.mouse.reset();
  }

  /** An even question asks whether a button has been pressed, and the odd one after it whether it is down. */
  askTrigger(question: number): boolean {
    const isDown = (question & 2) === 0 && this.pc.joystick.isDown(question >> 2);
    return question & 1 ? isDown : this.triggers[question >> 1].take();
  }

  /** 0 and 3 are as for a button. The rest ask where the pen was last pressed, or last was while it was down. */
  askPen(question: number): number {
    const { mouse, keyboard, video } = this.pc;
    mouse.isInUse = true;
    mouse.look();
    const { pressDot: pressed = CORNER, releaseDot: latest = CORNER } = keyboard.controls.usageOf('MouseLeft');
    if (question === 0) return this.pen.take() ? -1 : 0;
    const isDown = keyboard.controls.isDown('MouseLeft');
    const cellOf = ({ x, y }: Dot): number[] =>
      [y / video.mode.glyphHeight, x / GLYPH_WIDTH].map((at) => Math.floor(at) + 1);
    const answers = [pressed.x, pressed.y, isDown ? -1 : 0, latest.x, latest.y, ...cellOf(pressed), ...cellOf(latest)];
    return answers[question - 1];
  }
}
