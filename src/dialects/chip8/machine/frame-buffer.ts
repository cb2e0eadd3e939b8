/**
 * The screen, drawn on by exclusive or. A dot has a bit for each of XO-CHIP's two planes; the other variants use only
 * the first. The HP 48 showed low resolution as doubled dots, and could scroll by half of one. Octo's way is followed.
 */

export const SPRITE_WIDTH = 8;

const LOW_WIDTH = 64;
const HIGH_WIDTH = 128;
const HIGH_HEIGHT = 64;
const BOTH_PLANES = 3;
const MARKS = '.#+@';

export class FrameBuffer {
  width = LOW_WIDTH;
  height = 0;
  /** A bit for each plane that drawing, clearing and scrolling act on. */
  planes = 1;
  /** Row by row. Low resolution uses only the start. */
  private readonly dots = new Uint8Array(HIGH_WIDTH * HIGH_HEIGHT);

  /** Changing the resolution clears every plane. */
  setLowResolution(height: number): void {
    this.resize(LOW_WIDTH, height);
  }

  setHighResolution(): void {
    this.resize(HIGH_WIDTH, HIGH_HEIGHT);
  }

  selectPlanes(planes: number): void {
    this.planes = planes & BOTH_PLANES;
  }

  clear(): void {
    const { dots, planes } = this;
    for (let dot = this.width * this.height - 1; dot >= 0; dot--) dots[dot] &= ~planes;
  }

  /** What leaves the screen is lost, and what comes in is dark. */
  scroll(right: number, down: number): void {
    const { dots, planes, width, height } = this;
    // Each dot is read before it is written over, so the walk goes against the movement.
    const isBackwards = right > 0 || down > 0;
    for (let row = 0; row < height; row++) {
      const y = isBackwards ? height - 1 - row : row;
      for (let column = 0; column < width; column++) {
        const x = isBackwards ? width - 1 - column : column;
        const isInside = x >= right && x - right < width && y >= down && y - down < height;
        const moved = isInside ? dots[(y - down) * width + x - right] : 0;
        dots[y * width + x] = (dots[y * width + x] & ~planes) | (moved & planes);
      }
    }
  }

  /**
   * Draws one row of a sprite in one plane, and gives whether a lit dot went dark.
   * @param bits Sixteen dots, the leftmost in the top bit.
   */
  drawRow(left: number, y: number, bits: number, plane: number, clips: boolean): boolean {
    const { dots, width, height } = this;
    if (clips && y >= height) return false;
    const start = (y & (height - 1)) * width;
    let collided = 0;
    for (let x = left, rest = bits; rest !== 0 && (x < width || !clips); x++, rest = (rest << 1) & 0xffff) {
      if (rest < 0x8000) continue;
      const dot = start + (x & (width - 1));
      collided |= dots[dot] & plane;
      dots[dot] ^= plane;
    }
    return collided !== 0;
  }

  pixels(): Uint8Array {
    return this.dots.slice(0, this.width * this.height);
  }

  text(): string[] {
    const { width, height } = this;
    const marks = new TextDecoder().decode(this.pixels().map((dot) => MARKS.charCodeAt(dot)));
    return Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width));
  }

  private resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    this.dots.fill(0);
  }
}
