import type { Picture } from '#base/machine.ts';

/** The same picture in more pixels, each a copy of the dot that it falls on. */
export function enlarge(picture: Picture, width: number, height: number): Picture {
  const pixels = new Uint8Array(width * height);
  const columns = Uint16Array.from({ length: width }, (_, x) => (x * picture.width) / width);
  for (let y = 0, lastLine = -1; y < height; y++) {
    const line = Math.floor((y * picture.height) / height);
    const [from, to] = [line * picture.width, y * width];
    if (line === lastLine) pixels.copyWithin(to, to - width, to);
    else for (let x = 0; x < width; x++) pixels[to + x] = picture.pixels[from + columns[x]];
    lastLine = line;
  }
  return { width, height, pixels, palette: [...picture.palette], aspect: picture.aspect };
}
