/** The 64 by 32 one-bit screen, drawn on by exclusive or. */
import type { Picture } from '#base/machine.ts';

export const SPRITE_WIDTH = 8;

const WIDTH = 64;
const HEIGHT = 32;
const BLACK_AND_WHITE = [0x000000, 0xffffff];
const MARKS = '.#';

export class FrameBuffer {
  private readonly dots = new Uint8Array(WIDTH * HEIGHT);

  constructor(private readonly clipsSprites: boolean) {}

  clear(): void {
    this.dots.fill(0);
  }

  /** The starting position always wraps. Returns whether a lit dot went dark. */
  draw(left: number, top: number, rows: readonly number[]): boolean {
    let hasCollided = false;
    for (const [row, bits] of rows.entries()) {
      const y = (top % HEIGHT) + row;
      for (let column = 0; column < SPRITE_WIDTH; column++) {
        const x = (left % WIDTH) + column;
        const isClipped = this.clipsSprites && (x >= WIDTH || y >= HEIGHT);
        if (isClipped || !(bits & (0x80 >> column))) continue;
        const dot = (y % HEIGHT) * WIDTH + (x % WIDTH);
        hasCollided ||= this.dots[dot] === 1;
        this.dots[dot] ^= 1;
      }
    }
    return hasCollided;
  }

  picture(): Picture {
    const pixels = this.dots.slice();
    return { width: WIDTH, height: HEIGHT, pixels, palette: BLACK_AND_WHITE, aspect: WIDTH / HEIGHT };
  }

  text(): string[] {
    const marks = new TextDecoder().decode(this.dots.map((dot) => MARKS.charCodeAt(dot)));
    return Array.from({ length: HEIGHT }, (_, y) => marks.slice(y * WIDTH, (y + 1) * WIDTH));
  }
}
