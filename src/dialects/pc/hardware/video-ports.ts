/** The adapter's ports for colours, and the one that tells where the beam is. */
import type { Clock } from '#base/clock.ts';
import type { Bus, Device } from './bus.ts';
import { TEXT_MODE } from './modes.ts';
import { CONVERTER_BYTES, type Palette } from './palette.ts';
import type { Video } from './video.ts';

const PORTS = { attribute: 0x3c0, converter: 0x3c7, cgaMode: 0x3d8, cgaColour: 0x3d9, status: 0x3da };

const BLANK = 1;
const IN_RETRACE = 8;
/** The share of a line in which dots are shown. */
const SHOWN_PART = 0.75;

/** A frame starts with the retrace, and ends with the lines of the picture. */
interface Timing {
  readonly hertz: number;
  readonly lines: number;
  readonly retraceLines: number;
  readonly blankLines: number;
}

const CGA_TIMING: Timing = { hertz: 60, lines: 262, retraceLines: 16, blankLines: 62 };
const VGA_400_TIMING: Timing = { hertz: 70, lines: 449, retraceLines: 2, blankLines: 49 };
const VGA_480_TIMING: Timing = { hertz: 60, lines: 525, retraceLines: 2, blankLines: 45 };

class Beam {
  constructor(
    private readonly video: Video,
    private readonly clock: Clock,
  ) {}

  get status(): number {
    const { retraceLines, blankLines } = this.timing;
    const { line } = this;
    if (line < retraceLines) return IN_RETRACE | BLANK;
    return line < blankLines || line % 1 >= SHOWN_PART ? BLANK : 0;
  }

  /** When any of these bits of the status next changes, in clock cycles. */
  changesAt(bits: number): number {
    const { hertz, lines, retraceLines, blankLines } = this.timing;
    const { line, clock } = this;
    let next = line < retraceLines ? retraceLines : lines;
    if (bits & BLANK && line >= retraceLines) {
      next = Math.max(blankLines, Math.floor(line) + (line % 1 < SHOWN_PART ? SHOWN_PART : 1));
    }
    return clock.cycles + Math.floor(((next - line) / lines / hertz) * clock.hertz) + 1;
  }

  private get line(): number {
    const { hertz, lines } = this.timing;
    return ((this.clock.seconds * hertz) % 1) * lines;
  }

  private get timing(): Timing {
    const { adapter, mode } = this.video;
    if (adapter !== 'vga') return CGA_TIMING;
    return mode.height === 480 ? VGA_480_TIMING : VGA_400_TIMING;
  }
}

/** Three ports: the entry to read, the entry to write, and then their levels one after another. */
function converterPorts(video: Video): Device {
  let reading = 0;
  let writing = 0;
  return {
    read(port) {
      if (port === 2) return video.palette.level(reading++ % CONVERTER_BYTES);
      return port === 1 ? Math.floor((writing % CONVERTER_BYTES) / 3) : 0;
    },
    write(port, byte) {
      if (port === 0) reading = byte * 3;
      else if (port === 1) writing = byte * 3;
      else video.palette.setLevel(writing++ % CONVERTER_BYTES, byte);
    },
  };
}

/** The low four bits are SCREEN 1's background, and SCREEN 2's foreground. */
function selectCgaColours(palette: Palette, screen: number, byte: number): void {
  if (screen === 1) palette.chooseCgaColours((byte & 0x20) !== 0, (byte & 0x10) !== 0);
  if (screen === 1 || screen === 2) palette.setColour(screen - 1, byte & 15);
}

const ATTRIBUTE_MODE_REGISTER = 16;

/** Programs were written for a CGA more often than not, so its ports work on every adapter. */
export function mapVideoPorts(bus: Bus, video: Video, clock: Clock): void {
  const beam = new Beam(video, clock);
  /** The attribute port takes a register's number and its value in turn. Reading the status starts it afresh. */
  let register: number | undefined;

  bus.mapPorts(PORTS.status, 1, {
    read() {
      register = undefined;
      return beam.status;
    },
    changesAt: (_, bits) => beam.changesAt(bits),
  });
  bus.mapPorts(PORTS.cgaMode, 1, {
    write: (_, byte) => (video.isBlinking = video.mode.number !== TEXT_MODE || (byte & 0x20) !== 0),
  });
  bus.mapPorts(PORTS.cgaColour, 1, { write: (_, byte) => selectCgaColours(video.palette, video.mode.number, byte) });
  if (video.adapter === 'tandy') return;
  bus.mapPorts(PORTS.converter, 3, converterPorts(video));
  bus.mapPorts(PORTS.attribute, 1, {
    write(_, byte) {
      if (register === ATTRIBUTE_MODE_REGISTER) video.isBlinking = (byte & 8) !== 0;
      else if (register !== undefined && register < ATTRIBUTE_MODE_REGISTER) video.palette.setRegister(register, byte);
      register = register === undefined ? byte & 31 : undefined;
    },
  });
}
