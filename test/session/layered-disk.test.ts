import { expect, it } from 'vitest';
import { innerDisk } from '#session/inner-disk.ts';
import { LayeredDisk } from '#session/layered-disk.ts';
import { MemoryDisk } from '#session/memory-disk.ts';

const bytes = (text) => new TextEncoder().encode(text);
const text = (disk, path) => disk.read(path) && new TextDecoder().decode(disk.read(path));
const names = (disk, folder = '') => disk.list(folder).map(({ name }) => name);

function layers() {
  const [lower, host] = [new MemoryDisk(), new MemoryDisk()];
  lower.write('B.DAT', bytes('old'));
  lower.makeFolder('SUB');
  lower.write('SUB/C.DAT', bytes('inner'));
  return { lower, host, run: () => new LayeredDisk(lower, innerDisk(host, 'saved')) };
}

it('makes nothing until something is written', () => {
  const { host, run } = layers();
  expect([text(run(), 'b.dat'), names(run()), names(host)]).toEqual(['old', ['B.DAT', 'SUB'], []]);
});

it('finds a changed file on the next run, and leaves the original alone', () => {
  const { lower, host, run } = layers();
  run().open('SUB/C.DAT', true).write(0, bytes('d'));
  run().write('A.DAT', bytes('new'));
  expect([run(), lower].map((disk) => text(disk, 'SUB/C.DAT'))).toEqual(['dnner', 'inner']);
  expect(text(host, 'saved/SUB/C.DAT')).toBe('dnner');
  expect(names(run())).toEqual(['B.DAT', 'SUB', 'A.DAT']);
});

it('remembers a deletion, and starts a file of that name afresh', () => {
  const { lower, run } = layers();
  run().remove('b.dat');
  expect([names(run()), names(lower)]).toEqual([['SUB'], ['B.DAT', 'SUB']]);
  expect(run().open('B.DAT', true).size).toBe(0);
});

it('renames a folder with what is in it', () => {
  const { run } = layers();
  run().rename('SUB', 'NEW');
  expect([names(run()), text(run(), 'NEW/C.DAT'), text(run(), 'SUB/C.DAT')]).toEqual([
    ['B.DAT', 'NEW'],
    'inner',
    undefined,
  ]);
});

it('keeps its list of deletions from programs', () => {
  const { run } = layers();
  run().remove('B.DAT');
  expect(run().find('.typein-deleted')).toBeUndefined();
  expect(() => run().write('.TYPEIN-DELETED', bytes(''))).toThrow("typein's own");
});
