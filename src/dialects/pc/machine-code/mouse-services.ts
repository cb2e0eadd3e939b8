/** The functions of Microsoft's mouse driver (33h), which are chosen by the whole of AX. */
import type { Dot, Usage } from '#base/controls.ts';
import { signed, wordIn } from '#base/words.ts';
import { readBytes } from '../hardware/bus.ts';
import { SHAPE_DOTS } from '../hardware/mouse-pointer.ts';
import { BUTTONS } from '../hardware/mouse.ts';
import type { Pc } from '../hardware/pc.ts';
import type { FarPointer } from '../hardware/vectors.ts';
import { give, ignore, type Named, type Service } from './service.ts';

/** A mickey is the mouse's own step. There are 8 to 8 dots across, and 16 to 8 down. */
const MICKEYS_DOWN = 2;
const MOVED = 1;

type Kind = 'presses' | 'releases';

/** What the mouse had done at some moment. */
interface Tally {
  position: Dot;
  readonly presses: number[];
  readonly releases: number[];
}

/** A program's own routine, and the events that it is called for. */
interface Handler extends FarPointer {
  readonly events: number;
}

export class MouseDriver {
  handler: Handler | undefined = undefined;
  /** As the program last read it, and as its handler last heard of it. */
  private read: Tally;
  private heard: Tally;
  private sensitivity = { bx: 50, cx: 50, dx: 50 };

  constructor(private readonly pc: Pc) {
    this.read = this.tally;
    this.heard = this.tally;
  }

  /** Functions 0Dh to 13h set up the light pen, the speed, and a region to hide in. */
  readonly functions: Readonly<Partial<Record<number, Service>>> = {
    0x00: (registers) => this.reset(registers),
    0x01: () => this.pc.mouse.show(),
    0x02: () => void this.pc.mouse.hidings++,
    0x03: (registers) => {
      this.pc.mouse.look();
      give(registers, { bx: this.pc.mouse.buttons, ...this.spelt(this.pc.mouse.position) });
    },
    0x04: ({ cx, dx }) => {
      this.pc.mouse.position = { x: signed(cx), y: signed(dx) };
      this.read.position = this.heard.position = this.pc.mouse.position;
    },
    0x05: (registers) => this.count(registers, 'presses'),
    0x06: (registers) => this.count(registers, 'releases'),
    0x07: ({ cx, dx }) => this.pc.mouse.confine('across', signed(cx), signed(dx)),
    0x08: ({ cx, dx }) => this.pc.mouse.confine('down', signed(cx), signed(dx)),
    0x09: (registers) => this.setShape(registers),
    0x0a: ({ bx, cx, dx }) => void (bx === 0 && (this.pc.mouse.textShape = { screenMask: cx, cursorMask: dx })),
    0x0b: (registers) => this.measureMotion(registers),
    0x0c: (registers) => this.setHandler(registers),
    0x0d: ignore,
    0x0e: ignore,
    0x0f: ignore,
    0x10: ignore,
    0x13: ignore,
    0x14: (registers) => {
      const { events = 0, segment = 0, offset = 0 } = this.handler ?? {};
      this.setHandler(registers);
      give(registers, { cx: events, es: segment, dx: offset });
    },
    // The driver's state is saved and restored around another program, and here none can run.
    0x15: (registers) => give(registers, { bx: 2 }),
    0x16: ignore,
    0x17: ignore,
    0x1a: ({ bx, cx, dx }) => void (this.sensitivity = { bx, cx, dx }),
    0x1b: (registers) => give(registers, this.sensitivity),
    // The pointer is on whichever page is shown, and the driver speaks English.
    0x1d: ignore,
    0x1e: (registers) => give(registers, { bx: 0 }),
    0x1f: () => void (this.pc.mouse.hidings = 1),
    0x20: ignore,
    0x21: (registers) => this.reset(registers),
    0x23: (registers) => give(registers, { bx: 0 }),
    // Version 8.05, with a PS/2 mouse.
    0x24: (registers) => give(registers, { bx: 0x805, cx: 0x400 }),
    0x26: (registers) => give(registers, { bx: 0, cx: this.pc.mouse.size.x - 1, dx: this.pc.mouse.size.y - 1 }),
  };

  /** The registers to call the handler with, if something has happened that it wants to hear of. */
  takeEvents(): Partial<Named> | undefined {
    const { mouse } = this.pc;
    mouse.look();
    const [before, now] = [this.heard, (this.heard = this.tally)];
    let events = now.position.x !== before.position.x || now.position.y !== before.position.y ? MOVED : 0;
    for (const button of BUTTONS.keys()) {
      if (now.presses[button] > before.presses[button]) events |= 2 << (2 * button);
      if (now.releases[button] > before.releases[button]) events |= 4 << (2 * button);
    }
    if ((events & (this.handler?.events ?? 0)) === 0) return undefined;
    const { x, y } = now.position;
    return { ax: events, bx: mouse.buttons, ...this.spelt(now.position), si: x, di: y * MICKEYS_DOWN };
  }

  private get usages(): Usage[] {
    return BUTTONS.map((button) => this.pc.keyboard.controls.usageOf(button));
  }

  private get tally(): Tally {
    const { usages } = this;
    const [presses, releases] = [usages.map((each) => each.presses), usages.map((each) => each.releases)];
    return { position: this.pc.mouse.position, presses, releases };
  }

  /** SCREEN 7 and 13 have only the even positions. */
  private spelt({ x, y }: Dot): Partial<Named> {
    const { number } = this.pc.video.mode;
    return { cx: number === 7 || number === 13 ? x & ~1 : x, dx: y };
  }

  private reset(registers: Named): void {
    this.pc.mouse.reset();
    this.handler = undefined;
    this.read = this.tally;
    give(registers, { ax: 0xffff, bx: BUTTONS.length });
  }

  /** How often button BX has gone down, or up, since this was last asked, and where it last did. */
  private count(registers: Named, kind: Kind): void {
    const { mouse } = this.pc;
    mouse.look();
    const button = Math.min(registers.bx, BUTTONS.length - 1);
    const usage = this.usages[button];
    const dot = kind === 'presses' ? usage.pressDot : usage.releaseDot;
    const place = usage[kind] === 0 ? { cx: 0, dx: 0 } : this.spelt(mouse.positionAt(dot));
    give(registers, { ax: mouse.buttons, bx: usage[kind] - this.read[kind][button], ...place });
    this.read[kind][button] = usage[kind];
  }

  private measureMotion(registers: Named): void {
    this.pc.mouse.look();
    const [before, now] = [this.read.position, (this.read.position = this.pc.mouse.position)];
    give(registers, { cx: now.x - before.x, dx: (now.y - before.y) * MICKEYS_DOWN });
  }

  private setShape({ bx, cx, es, dx }: Named): void {
    const bytes = readBytes(this.pc.bus, es, dx, 4 * SHAPE_DOTS);
    const words = Array.from({ length: 2 * SHAPE_DOTS }, (_, index) => wordIn(bytes, 2 * index));
    const [screenMask, cursorMask] = [words.slice(0, SHAPE_DOTS), words.slice(SHAPE_DOTS)];
    this.pc.mouse.graphicsShape = { screenMask, cursorMask, hotSpot: { x: signed(bx), y: signed(cx) } };
  }

  private setHandler({ cx, es, dx }: Named): void {
    this.handler = cx === 0 ? undefined : { events: cx, segment: es, offset: dx };
    this.heard = this.tally;
    this.pc.clock.interrupt();
  }
}
