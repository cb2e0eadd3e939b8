/**
 * The frames of the procedures that are running. A frame has its links, an address for each argument, and then its
 * variables. Links and addresses are kept beside the memory, where no POKE can spoil them.
 */
import { fail } from '#base/errors.ts';
import type { Place, Places } from '#engine/program/places.ts';
import type { Part } from '#engine/runtime/part.ts';
import { FENCE, type Stack } from '#engine/runtime/stack.ts';
import { OUT_OF_STACK } from '../errors.ts';
import { QbArray } from './array.ts';
import { STACK_END, STACK_START, WORD, WORDS, type DataMemory } from './memory.ts';
import type { Scope } from './scope.ts';

const RETURN_PLACE = 0;
const CALLER_FRAME = 1;
/** The room at the start of a frame, of which one word is spare. */
export const LINK_BYTES = 3 * WORD;

export class CallStack implements Part {
  /** The address of the running procedure's frame; 0 outside any. */
  frame = 0;
  readonly links = new Int32Array(WORDS);
  private deepest = STACK_START;
  private readonly arrays: { readonly frame: number; readonly array: QbArray }[] = [];

  constructor(
    private readonly memory: DataMemory,
    private readonly gosubs: Stack,
    private readonly places: Places,
  ) {}

  /** Where the next frame goes. The last one to end is still there, with a function's result. */
  get top(): number {
    return this.memory.stackTop;
  }

  /** QBasic gave the room that the stack had never used. */
  get freeBytes(): number {
    return STACK_END - this.deepest;
  }

  /** Gives the next frame its empty strings and its own arrays. */
  initialiseLocals({ localStrings, localArrays }: Scope): void {
    const { memory, top } = this;
    for (const { offset } of localStrings) memory.objects[(top + offset) >> 2] = '';
    for (const { offset, layout, impliedBounds } of localArrays) {
      const array = new QbArray(memory, layout, true);
      if (impliedBounds) array.dimension(impliedBounds);
      memory.objects[(top + offset) >> 2] = array;
      this.arrays.push({ frame: top, array });
    }
  }

  enter(bytes: number, returnPlace: number): void {
    const { top, links, gosubs } = this;
    const end = (top + bytes) | 0;
    if (end > this.deepest) this.deepest = end > STACK_END ? fail(OUT_OF_STACK) : end;
    const link = top >> 2;
    links[link + RETURN_PLACE] = returnPlace;
    links[link + CALLER_FRAME] = this.frame;
    // A RETURN must not find the caller's GOSUBs.
    if (gosubs.depth > 0) gosubs.push(FENCE);
    this.frame = top;
    this.memory.stackTop = end;
  }

  clearFrame(): void {
    this.memory.bytes.fill(0, this.frame + LINK_BYTES, this.top);
  }

  /** Gives up the room of the arrays in a frame, and in those above it. */
  releaseArrays(frame: number = this.frame): void {
    while ((this.arrays.at(-1)?.frame ?? -1) >= frame) this.arrays.pop()?.array.erase();
  }

  /** Gives the place that the call goes back to. */
  leave(): Place {
    const { frame, links, gosubs } = this;
    const link = frame >> 2;
    if (gosubs.depth > 0) gosubs.cutAtFence();
    this.frame = links[link + CALLER_FRAME];
    this.memory.stackTop = frame;
    return this.places.all[links[link + RETURN_PLACE]];
  }

  /** The innermost first: where each call goes back to. */
  callers(): Place[] {
    const { links, places } = this;
    const callers = [];
    for (let link = this.frame >> 2; link !== 0; link = links[link + CALLER_FRAME] >> 2) {
      callers.push(places.all[links[link + RETURN_PLACE]]);
    }
    return callers;
  }

  /** Abandons every call. */
  clear(): void {
    this.releaseArrays(0);
    while (this.frame !== 0) this.leave();
  }
}
