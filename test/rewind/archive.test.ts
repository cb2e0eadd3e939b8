import { expect, test } from 'vitest';
import { innerDisk } from '#session/inner-disk.ts';
import { LayeredDisk } from '#session/layered-disk.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import { started } from '../support/machine.ts';

test("going back undoes what was saved on an archive, and brings back the archive's own files", () => {
  const archive = new MemoryDisk();
  archive.write('OLD.COM', Uint8Array.of(1));
  const host = Object.assign(new MemoryDisk(), { keepCopy: () => 'the backups' });
  const disk = new LayeredDisk(archive, innerDisk(host, 'saved'));
  const names = () => disk.list('').map(({ name }) => name);
  const session = started('atmos', '10 WAIT 200:DEL "OLD":OPEN S,"FRESH",1:PUT 1,5\n20 GOTO 20', {
    disk,
    rewinds: true,
  });
  session.run(3);
  expect(names()).toEqual(['FRESH.COM']);
  session.timeline!.goTo(1);
  session.run(0.1);
  expect(names()).toEqual(['OLD.COM']);
});
