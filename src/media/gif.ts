/** An animated GIF, written a frame at a time so that a long one takes little memory. */
import { GIFEncoder } from 'gifenc';
import type { Picture } from '#base/machine.ts';
import { enlarge } from './enlarge.ts';

const NARROWEST = 480;
const MOST_COLOURS = 256;
/** A GIF counts time in hundredths of a second. */
const TICKS_PER_SECOND = 100;
/** Browsers slow a frame of under 2 ticks down to 10. */
const SHORTEST_TICKS = 3;
const LONGEST_TICKS = 0xffff;
/** The last picture stays at least this long before the recording starts again. */
const LAST_TICKS = 100;
const LEAVE_IN_PLACE = 1;

function isSame(one: ArrayLike<number>, other: ArrayLike<number>): boolean {
  let index = 0;
  while (index < one.length && one[index] === other[index]) index++;
  return index === one.length && index === other.length;
}

export class GifWriter {
  private readonly encoder = GIFEncoder();
  /** A frame is written once it is known how long it lasts. */
  private pending: { readonly picture: Picture; readonly since: number } | undefined;
  private written: Picture | undefined;
  /** When each frame that has been written begins, and where in the file. */
  private readonly frames: { readonly since: number; readonly offset: number }[] = [];
  private size = 0;

  constructor(private readonly write: (bytes: Uint8Array) => void) {}

  add(picture: Picture, seconds: number): void {
    const { pending } = this;
    const now = Math.round(seconds * TICKS_PER_SECOND);
    if (pending && now - pending.since < SHORTEST_TICKS) return;
    if (pending && isSame(picture.pixels, pending.picture.pixels) && isSame(picture.palette, pending.picture.palette))
      return;
    if (pending) this.frames.push({ since: pending.since, offset: this.size });
    if (pending) this.writeFrame(pending.picture, now - pending.since);
    this.pending = {
      picture: { ...picture, pixels: picture.pixels.slice(), palette: [...picture.palette] },
      since: now,
    };
  }

  /** Takes back all that came after a moment, and gives the size to which the file must be cut. */
  cut(picture: Picture, seconds: number): number {
    const now = Math.round(seconds * TICKS_PER_SECOND);
    let since = this.pending?.since ?? now;
    for (let frame; since > now && (frame = this.frames.pop());) ({ since, offset: this.size } = frame);
    if (this.size === 0) this.encoder.reset();
    // With no palette to match, the next frame is written whole.
    this.written &&= { ...this.written, palette: [] };
    this.pending = undefined;
    this.add(picture, Math.min(since, now) / TICKS_PER_SECOND);
    return this.size;
  }

  /** For a pipe, which cannot be cut: goes on from an earlier moment. */
  skipTo(seconds: number): void {
    this.pending &&= { ...this.pending, since: Math.round(seconds * TICKS_PER_SECOND) };
  }

  finish(picture: Picture, seconds: number): void {
    this.add(picture, seconds);
    const lasted = Math.round(seconds * TICKS_PER_SECOND) - (this.pending?.since ?? 0);
    this.writeFrame(picture, Math.max(lasted, LAST_TICKS));
    this.encoder.finish();
    this.flush();
  }

  /** The first picture sets the size, in the shape of the original's screen. */
  private writeFrame(picture: Picture, ticks: number): void {
    const { written } = this;
    const width = written?.width ?? picture.width * Math.ceil(NARROWEST / picture.width);
    const height = written?.height ?? Math.round(width / picture.aspect);
    const frame = enlarge(picture, width, height);
    const palette = frame.palette.map((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255]);
    const pixels = frame.pixels.slice();
    // What has not changed is left clear, which takes almost no room.
    const clear = palette.length;
    const transparent = written !== undefined && clear < MOST_COLOURS && isSame(written.palette, frame.palette);
    if (transparent) {
      palette.push([0, 0, 0]);
      for (let dot = 0; dot < pixels.length; dot++) if (pixels[dot] === written.pixels[dot]) pixels[dot] = clear;
    }
    this.encoder.writeFrame(pixels, width, height, {
      palette,
      delay: (Math.min(ticks, LONGEST_TICKS) * 1000) / TICKS_PER_SECOND,
      transparent,
      transparentIndex: transparent ? clear : 0,
      dispose: LEAVE_IN_PLACE,
    });
    this.written = frame;
    this.flush();
  }

  private flush(): void {
    const bytes = this.encoder.bytes();
    this.size += bytes.length;
    this.write(bytes);
    this.encoder.stream.reset();
  }
}
