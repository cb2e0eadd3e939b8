import { fail, type CommonError, type ErrorText } from '#base/errors.ts';
import { Place } from '../program/places.ts';
import type { Part } from './part.ts';

/** An open loop or call. Dialects extend it with what their loops remember. */
export interface Frame {
  /** The keyword that pushed it. */
  readonly kind: string;
  /** Where it leads: the loop's body, or the statement after the call. */
  readonly place: Place;
  /** The room that it took on the original's stack. */
  readonly bytes: number;
  /** For a call that an event made. It may interrupt the clock, and must not read it. */
  readonly onReturn?: () => void;
}

/** A frame that no search looks past. One lies under all the others, so that even an empty stack has a top. */
export const FENCE: Frame = { kind: '', place: new Place(-1, -1, 0, 0), bytes: 0 };

/** The one stack that loops and calls share, as they did in the originals. */
export class Stack implements Part {
  /** The number of frames. */
  depth = 0;
  /** It never shrinks, since an array's own `push` and `pop` were most of the work of a GOSUB. */
  private readonly slots: Frame[] = [FENCE];
  private used = 0;

  constructor(
    public capacity: number,
    private readonly overflow: CommonError | ErrorText = 'outOfMemory',
  ) {}

  get freeBytes(): number {
    return this.capacity - this.used;
  }

  /** A copy, the outermost first. */
  get frames(): Frame[] {
    return this.slots.slice(1, this.depth + 1);
  }

  get top(): Frame {
    return this.slots[this.depth];
  }

  /** The outermost frame has the index 0. */
  at(index: number): Frame {
    return this.slots[index + 1];
  }

  /** @param room What the original asked to be free, if that was not what the frame took. */
  push(frame: Frame, room: number = frame.bytes): void {
    if (room > this.freeBytes) fail(this.overflow);
    this.used += frame.bytes;
    this.slots[++this.depth] = frame;
  }

  /** There must be a frame. */
  pop(): Frame {
    const frame = this.slots[this.depth--];
    this.used -= frame.bytes;
    return frame;
  }

  clear(): void {
    this.cutAt(0);
  }

  /** Drops the frame at `index` and all above it. */
  cutAt(index: number): void {
    while (this.depth > index) this.pop();
  }

  /** Drops the innermost fence and all above it; with none, every frame. */
  cutAtFence(): void {
    while (this.depth > 0 && this.pop() !== FENCE);
  }

  /** The index of the innermost frame of a kind, or -1, looking only past frames of `passable` kinds. */
  find(kind: string, passable: readonly string[]): number {
    for (let index = this.depth - 1; index >= 0; index--) {
      const found = this.at(index).kind;
      if (found === kind) return index;
      if (!passable.includes(found)) break;
    }
    return -1;
  }
}
