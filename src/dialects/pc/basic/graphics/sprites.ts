/** Pictures in arrays: a word for the bits in one plane of a row, a word for the height, and then the rows. */
import type { Dot } from '#base/controls.ts';
import { fail } from '#base/errors.ts';
import { bytesOfWord, wordIn } from '#base/words.ts';
import type { VideoMode } from '#dialects/pc/hardware/modes.ts';
import { bytesInRow, dotsInByte, pack, unpackRows } from '#dialects/pc/hardware/packing.ts';
import type { SpriteAction } from '#grammar/pc-graphics.ts';
import type { ArrayBytes } from '../basic.ts';
import { areaBetween } from './canvas.ts';
import { FOUR, fourOf } from './four-dots.ts';
import type { Graphics } from './graphics.ts';

const HEADER_BYTES = 4;
/** In an XT's microseconds, as QBasic took them in SCREEN 1. */
const SPRITE_COSTS = { row: 250, byte: 25 };

/** Tandy's SCREEN 6 took twice the width that it was asked for. */
const stretchOf = ({ number }: VideoMode): number => (number === 6 ? 2 : 1);

const costOf = (mode: VideoMode, width: number, height: number): number =>
  height * (SPRITE_COSTS.row + bytesInRow(mode, width) * SPRITE_COSTS.byte);

export function getSprite({ canvas, rules }: Graphics, from: Dot, to: Dot, array: ArrayBytes): void {
  const { mode, dots, width: pageWidth } = canvas.page;
  const { left, top, right, bottom } = areaBetween(from, to);
  const asked = right - left + 1;
  const width = asked * stretchOf(mode);
  const height = bottom - top + 1;
  const length = HEADER_BYTES + bytesInRow(mode, width) * height;
  // QBasic only measured the area, with no signs, so that one across the top or left edge was too large.
  const isAllowed = rules.getsPastEdge
    ? left < 0 === right < 0 && top < 0 === bottom < 0
    : canvas.contains(left, top) && canvas.contains(right, bottom);
  if (!isAllowed || length > array.length) fail('illegalQuantity');

  const bytes = new Uint8Array(length);
  const bits = asked * mode.bitsInPlane;
  bytes.set([...bytesOfWord(bits), ...bytesOfWord(height)]);
  for (let y = top, index = HEADER_BYTES; y <= bottom; y++) {
    const first = y * pageWidth + left;
    const end = Math.min(first + width, dots.length);
    for (let plane = 0; plane < mode.planes; plane++) {
      for (let at = first; at < first + width; at += dotsInByte(mode))
        bytes[index++] = pack(mode, plane, dots, at, end);
    }
  }
  array.write(bytes);
  canvas.spend(costOf(mode, width, height));
}

interface Unpacked {
  readonly mode: VideoMode;
  readonly width: number;
  readonly bytes: Uint8Array;
  readonly dots: DataView;
}

/** Games PUT the same few pictures again and again. They are known by the memory that they lie in, and their place. */
const unpacked = new WeakMap<ArrayBufferLike, Map<number, Unpacked>>();
const MOST_UNPACKED = 512;

function areSame(first: Uint8Array, second: Uint8Array): boolean {
  for (let index = 0; index < first.length; index++) if (first[index] !== second[index]) return false;
  return first.length === second.length;
}

function dotsOf(mode: VideoMode, bytes: Uint8Array, width: number, height: number): DataView {
  let pictures = unpacked.get(bytes.buffer);
  const known = pictures?.get(bytes.byteOffset);
  const isSameShape = known?.mode === mode && known.width === width && known.dots.byteLength === width * height;
  if (isSameShape && areSame(known.bytes, bytes)) return known.dots;
  if (!pictures || pictures.size >= MOST_UNPACKED) unpacked.set(bytes.buffer, (pictures = new Map<number, Unpacked>()));
  const dots = new DataView(unpackRows(mode, bytes, width, height).buffer);
  pictures.set(bytes.byteOffset, { mode, width, bytes: bytes.slice(), dots });
  return dots;
}

/**
 * Every action keeps some bits of the screen and then flips some, which lets one loop do them all, four dots at a
 * time. Each pair says what happens under a 0 of the picture, and under a 1.
 */
interface BitRule {
  readonly keeps: readonly [number, number];
  readonly flips: readonly [number, number];
}

const ACTIONS: Readonly<Record<SpriteAction, BitRule>> = {
  PSET: { keeps: [0, 0], flips: [0, 1] },
  PRESET: { keeps: [0, 0], flips: [1, 0] },
  AND: { keeps: [0, 1], flips: [0, 0] },
  OR: { keeps: [1, 0], flips: [0, 1] },
  XOR: { keeps: [1, 1], flips: [0, 1] },
};

function putRow(
  screen: DataView,
  at: number,
  dots: DataView,
  from: number,
  count: number,
  { keeps, flips }: BitRule,
  highestColour: number,
): void {
  const keep = 0 - keeps[0];
  const keepChange = 0 - (keeps[0] ^ keeps[1]);
  const flip = fourOf(flips[0] * highestColour);
  const flipChange = 0 - (flips[0] ^ flips[1]);
  let x = 0;
  for (; x + FOUR <= count; x += FOUR) {
    const four = dots.getInt32(from + x, true);
    const kept = screen.getInt32(at + x, true) & (keep ^ (four & keepChange));
    screen.setInt32(at + x, kept ^ flip ^ (four & flipChange), true);
  }
  for (; x < count; x++) {
    const dot = dots.getUint8(from + x);
    const kept = screen.getUint8(at + x) & (keep ^ (dot & keepChange));
    screen.setUint8(at + x, kept ^ flip ^ (dot & flipChange));
  }
}

/** It is never clipped, so it must fit. */
export function putSprite(graphics: Graphics, array: ArrayBytes, action: SpriteAction): void {
  const { canvas, across, down, highestColour } = graphics;
  const { mode, wideDots: screen, width: pageWidth } = canvas.page;
  const header = array.read(0, HEADER_BYTES);
  const width = Math.floor(wordIn(header) / mode.bitsInPlane) * stretchOf(mode);
  const height = wordIn(header, 2);
  const canStart = graphics.rules.putsPastView
    ? across.dot >= 0 && down.dot >= 0
    : canvas.contains(across.dot, down.dot);
  if (!canStart) fail('illegalQuantity');
  if (width === 0 || height === 0) fail('illegalQuantity');
  if (!canvas.contains(across.dot + width - 1, down.dot + height - 1)) fail('illegalQuantity');

  const dots = dotsOf(mode, array.read(HEADER_BYTES, bytesInRow(mode, width) * height), width, height);
  const rule = ACTIONS[action];
  for (let y = 0; y < height; y++) {
    putRow(screen, (down.dot + y) * pageWidth + across.dot, dots, y * width, width, rule, highestColour);
  }
  canvas.spend(costOf(mode, width, height));
}
