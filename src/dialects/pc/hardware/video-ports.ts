/** The adapter's ports for colours, and the one that tells where the beam is. */
import type { Clock } from '#base/clock.ts';
import type { Bus } from './bus.ts';
import { TEXT_MODE } from './modes.ts';
import { DAC_BYTES, type Palette } from './palette.ts';
import type { Video } from './video.ts';

const PORTS = { attribute: 0x3c0, cgaMode: 0x3d8, cgaColour: 0x3d9, status: 0x3da };
const DAC_PORTS = { readIndex: 0x3c7, writeIndex: 0x3c8, data: 0x3c9 };
/** The attribute register that follows the sixteen of the palette. */
const MODE_CONTROL = 16;

const BLANK = 1;
const IN_RETRACE = 8;
/** The share of a line in which dots are shown. */
const SHOWN_PART = 0.75;

/** A frame starts with the retrace, and ends with the lines of the picture. */
const CGA_TIMING = { hertz: 60, lines: 262, retraceLines: 16, blankLines: 62 };
const VGA_400_TIMING = { hertz: 70, lines: 449, retraceLines: 2, blankLines: 49 };
const VGA_480_TIMING = { hertz: 60, lines: 525, retraceLines: 2, blankLines: 45 };

/** V8 calls a library function for `% 1`. */
const fractionOf = (value: number): number => value - Math.floor(value);

/** The low four bits are SCREEN 1's background, and SCREEN 2's foreground. */
function selectCgaColours(palette: Palette, screen: number, byte: number): void {
  if (screen === 1) palette.chooseCgaColours((byte & 0x20) !== 0, (byte & 0x10) !== 0);
  if (screen === 1 || screen === 2) palette.setColour(screen - 1, byte & 15);
}

/** Programs were written for a CGA more often than not, so its ports work on every adapter. */
export class VideoPorts {
  /** The attribute port takes a register's number and its value in turn. Reading the status starts it afresh. */
  private register: number | undefined = undefined;
  /** Where the next level is read from, and written to, in the DAC's table of colours. */
  private readIndex = 0;
  private writeIndex = 0;

  constructor(
    bus: Bus,
    private readonly video: Video,
    private readonly clock: Clock,
  ) {
    bus.mapPorts(PORTS.status, 1, {
      read: () => {
        this.register = undefined;
        return this.status;
      },
      changesAt: (_, bits) => this.changesAt(bits),
    });
    bus.mapPorts(PORTS.cgaMode, 1, {
      write: (_, byte) => (video.isBlinking = video.mode.number !== TEXT_MODE || (byte & 0x20) !== 0),
    });
    bus.mapPorts(PORTS.cgaColour, 1, { write: (_, byte) => selectCgaColours(video.palette, video.mode.number, byte) });
    if (!video.adapter.hasEgaBios) return;
    bus.mapPorts(PORTS.attribute, 1, { write: (_, byte) => this.writeAttribute(byte) });
    bus.mapPorts(DAC_PORTS.readIndex, 1, { read: () => 0, write: (_, entry) => (this.readIndex = entry * 3) });
    bus.mapPorts(DAC_PORTS.writeIndex, 1, {
      read: () => Math.floor((this.writeIndex % DAC_BYTES) / 3),
      write: (_, entry) => (this.writeIndex = entry * 3),
    });
    bus.mapPorts(DAC_PORTS.data, 1, {
      read: () => video.palette.level(this.readIndex++ % DAC_BYTES),
      write: (_, level) => video.palette.setLevel(this.writeIndex++ % DAC_BYTES, level),
    });
  }

  private writeAttribute(byte: number): void {
    const { register, video } = this;
    if (register === MODE_CONTROL) video.isBlinking = (byte & 8) !== 0;
    else if (register !== undefined && register < MODE_CONTROL) video.palette.setRegister(register, byte);
    this.register = register === undefined ? byte & 31 : undefined;
  }

  private get status(): number {
    const { retraceLines, blankLines } = this.timing;
    const { line } = this;
    if (line < retraceLines) return IN_RETRACE | BLANK;
    return line < blankLines || fractionOf(line) >= SHOWN_PART ? BLANK : 0;
  }

  /** When any of these bits of the status next changes, in clock cycles. */
  private changesAt(bits: number): number {
    const { hertz, lines, retraceLines, blankLines } = this.timing;
    const { line, clock } = this;
    let next = line < retraceLines ? retraceLines : lines;
    if (bits & BLANK && line >= retraceLines) {
      next = Math.max(blankLines, Math.floor(line) + (fractionOf(line) < SHOWN_PART ? SHOWN_PART : 1));
    }
    return clock.cycles + Math.floor(((next - line) / lines / hertz) * clock.hertz) + 1;
  }

  private get line(): number {
    const { hertz, lines } = this.timing;
    return fractionOf(this.clock.seconds * hertz) * lines;
  }

  private get timing(): typeof CGA_TIMING {
    const { adapter, mode } = this.video;
    if (!adapter.isVga) return CGA_TIMING;
    return mode.height === 480 ? VGA_480_TIMING : VGA_400_TIMING;
  }
}
