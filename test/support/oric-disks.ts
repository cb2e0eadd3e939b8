/** Makes Sedoric disk images, laid out as the manual's appendix describes. */
import { run } from './machine.ts';

export interface DiskBlock {
  type: number;
  start: number;
  data: Uint8Array;
  entry?: number;
}

const [TRACKS, SECTORS] = [42, 17];
const word = (value: number) => [value & 255, value >> 8];
const ascii = (text: string) => [...Buffer.from(text, 'latin1')];

/** A listing as a file that starts by itself. */
export function programBlock(listing: string, type = 0x81): DiskBlock {
  const memory = run('atmos', listing, { seconds: 1e-6 }).session.memory() as Uint8Array;
  return { type, start: 0x501, data: memory.slice(0x501, 1 + memory[0x9c] + 256 * memory[0x9d]) };
}

function layOut(files: Record<string, DiskBlock | DiskBlock[]>, commands: string) {
  const sectors = new Map<string, number[]>();
  let used = 0;
  // Files go on the second side, whose tracks are numbered from 128.
  const place = (bytes: number[]) => {
    const link = [128 + Math.floor(used / SECTORS), 1 + (used++ % SECTORS)];
    sectors.set(String(link), bytes);
    return link;
  };
  const describe = ({ type, start, data, entry = 0 }: DiskBlock, next: number[]) => {
    const count = Math.ceil(data.length / 256);
    const list = Array.from({ length: count }, (_, at) => place([...data.subarray(at * 256, at * 256 + 256)])).flat();
    const header = [255, type, ...[start, start + data.length - 1, entry, count].flatMap(word)];
    const more = list.length > 244 ? place([...next, ...list.slice(244)]) : next;
    return place([...more, ...header, ...list.slice(0, 244)]);
  };
  const entries = Object.entries(files).flatMap(([name, blocks]) => {
    const [stem, extension] = name.split('.');
    const link = [blocks].flat().reduceRight((next, block) => describe(block, next), [0, 0]);
    return [...ascii(stem.padEnd(9) + extension.padEnd(3)), ...link, 0, 0x40];
  });
  sectors.set('20,1', [...Array(30).fill(32), ...ascii(commands)]);
  sectors.set('20,2', [255]);
  sectors.set('20,4', [0, 0, 16 + entries.length, ...Array(13).fill(0), ...entries]);
  return sectors;
}

/** @param commands Those that run when the disk starts. */
export function sedoricDisk(files: Record<string, DiskBlock | DiskBlock[]>, commands = '', form = 'MFM_DISK') {
  const sectors = layOut(files, commands);
  const isRaw = form === 'ORICDISK';
  const trackBytes = isRaw ? SECTORS * 256 : 6400;
  const image = Buffer.alloc(256 + 2 * TRACKS * trackBytes);
  image.set([...ascii(form), ...[2, TRACKS, isRaw ? SECTORS : 1].flatMap((value) => [value, 0, 0, 0])]);
  for (let index = 0; index < 2 * TRACKS; index++) {
    const [side, track] = [Math.floor(index / TRACKS), index % TRACKS];
    for (let sector = 1; sector <= SECTORS; sector++) {
      const marks = isRaw ? [] : [0xa1, 0xfe, track, side, sector, 1, 0, 0, 0x4e, 0xa1, 0xfb];
      const data = sectors.get(String([side * 128 + track, sector])) ?? [];
      image.set([...marks, ...data], 256 + index * trackBytes + (sector - 1) * (isRaw ? 256 : 360));
    }
  }
  return new Uint8Array(image);
}
