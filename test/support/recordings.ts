import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';

function coloursOf(rgba: Uint8Array) {
  return Array.from(
    { length: rgba.length / 4 },
    (_, dot) => (rgba[dot * 4] << 16) | (rgba[dot * 4 + 1] << 8) | rgba[dot * 4 + 2],
  );
}

/** Colours are 0xRRGGBB, row by row. */
export function imageOfPng(bytes: Uint8Array) {
  const { width, height, data, palette } = decode(bytes);
  const colours = palette!.map(([red, green, blue]) => (red << 16) | (green << 8) | blue);
  return { width, height, colours: Array.from(data, (index) => colours[index]) };
}

export type Image = ReturnType<typeof imageOfPng>;

/** How long each frame lasts, and the picture that the last one leaves. */
export function readGif(path: string) {
  const reader = new GifReader(readFileSync(path));
  const { width, height } = reader;
  const rgba = new Uint8Array(width * height * 4);
  const seconds = Array.from({ length: reader.numFrames() }, (_, frame) => {
    reader.decodeAndBlitFrameRGBA(frame, rgba);
    return reader.frameInfo(frame).delay / 100;
  });
  return { seconds, last: { width, height, colours: coloursOf(rgba) } };
}

/** Whether one image is another with each dot made into a block of pixels. */
export function isEnlargementOf(large: Image, small: Image) {
  const [across, down] = [large.width / small.width, large.height / small.height];
  const dotAt = (pixel: number) =>
    Math.floor(pixel / large.width / down) * small.width + Math.floor((pixel % large.width) / across);
  return (
    Number.isInteger(across) &&
    Number.isInteger(down) &&
    large.colours.every((colour, pixel) => colour === small.colours[dotAt(pixel)])
  );
}

export function readWav(path: string) {
  const bytes = readFileSync(path);
  const count = bytes.readUInt32LE(40) / 2;
  return {
    kind: bytes.toString('latin1', 0, 4) + bytes.toString('latin1', 8, 16),
    hasRightSizes: bytes.readUInt32LE(4) === bytes.length - 8 && 44 + count * 2 === bytes.length,
    sampleRate: bytes.readUInt32LE(24),
    samples: Float32Array.from({ length: count }, (_, index) => bytes.readInt16LE(44 + index * 2) / 0x7fff),
  };
}
