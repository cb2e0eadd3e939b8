import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { catchInputError } from '#base/errors.ts';
import { readArchive } from '#dialects/oric/sedoric/image/directory.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import { finish, run, started } from '../../support/machine.ts';
import { programBlock, sedoricDisk } from '../../support/oric-disks.ts';

const read = (bytes: Uint8Array) => readArchive({ name: 'A.DSK', bytes });
const block = (start: number, bytes: number[], type = 0x40, entry = 0) => ({
  type,
  start,
  entry,
  data: Uint8Array.from(bytes),
});

/** Runs the first file. */
function play(files: Parameters<typeof sedoricDisk>[0], form?: string) {
  const archive = read(sedoricDisk(files, '', form));
  const disk = new MemoryDisk();
  for (const { name, bytes } of archive.files) disk.write(name, bytes);
  return run('atmos', archive.files[0].bytes, { disk });
}

describe('an image', () => {
  test.each(['MFM_DISK', 'ORICDISK'])('%s gives a file of more than one descriptor', (form) => {
    const large = block(
      0x1000,
      Array.from({ length: 130 * 256 }, (_, at) => at >> 8),
    );
    const menu = programBlock('10 BIG.BIN\n20 PRINT PEEK(#1000+121*256);PEEK(#1000+129*256)');
    expect(play({ 'MENU.COM': menu, 'BIG.BIN': large }, form).output).toBe(' 121  129 \n');
  });

  test('a merged file is loaded whole before it starts', () => {
    expect(play({ 'A.COM': [programBlock('10 PRINT PEEK(#9000)'), block(0x9000, [7])] }).output).toBe(' 7 \n');
  });

  test('machine code starts at its own address', () => {
    const { session } = play({ 'A.COM': block(0x9000, [0x60, 0xa9, 7, 0x85, 0, 0x60], 0x41, 0x9001) });
    expect(session.memory()?.[0]).toBe(7);
  });

  test.each([
    ['CLS:!MENU', 'MENU.COM'],
    ['?"V1":PIC.HRS:LOAD"menu.com"', 'MENU.COM'],
    ['DIR', undefined],
  ])('%s starts %s', (commands, starter) => {
    const files = { 'PIC.HRS': block(0xa000, [1]), 'MENU.COM': programBlock('10 END') };
    expect(read(sedoricDisk(files, commands)).starter).toBe(starter);
  });

  test('a damaged file does not spoil the others', () => {
    const image = Buffer.from(sedoricDisk({ 'A.BIN': block(0, [1]), 'B.BIN': block(0, [2]) }));
    image[image.indexOf('A        BIN') + 13] = 99;
    expect(read(image).files.map(({ damage }) => damage)).toEqual([
      'the image has no sector 99 on track 128',
      undefined,
    ]);
  });

  test.each([
    ['FT-DOS', 'Jasmin'],
    ['Oric DOS V1.1', 'for Oric DOS'],
    ['', 'drives the disk controller'],
  ])('with no directory and "%s" on it, the message has "%s"', (words, named) => {
    const image = Buffer.from(sedoricDisk({}, '', 'ORICDISK'));
    image.fill(0, 256).write(words, 300);
    expect(() => read(image)).toThrow(named);
  });

  test('any damage gives files or a message', () => {
    const image = sedoricDisk(
      { 'A.COM': [programBlock('10 END'), block(0x9000, [7])], 'B.BIN': block(0, [2]) },
      'A',
      'ORICDISK',
    );
    const places = [...image.keys()].filter((at) => image[at] !== 0 || image[at + 1] !== 0);
    const changes = fc.array(fc.tuple(fc.constantFrom(...places), fc.constantFrom(0, 1, 4, 20, 128, 255)), {
      maxLength: 6,
    });
    const survives = (edits: [number, number][]) => {
      const bytes = image.slice();
      for (const [at, byte] of edits) bytes[at] = byte;
      expect(() => catchInputError(() => read(bytes))).not.toThrow();
    };
    fc.assert(fc.property(changes, survives), { seed: 1, numRuns: 150 });
  });
});

test('machine code gives a command as text', () => {
  // It points #E9 at the text, and jumps through the vector of `!`.
  const code = [
    0xa9,
    0x0b,
    0x85,
    0xe9,
    0xa9,
    0x90,
    0x85,
    0xea,
    0x6c,
    0xf5,
    0x02,
    ...Buffer.from('LOAD "B.BIN",A#9100\0'),
  ];
  const files = {
    'A.COM': programBlock('10 !C:PRINT PEEK(#9100)'),
    'B.BIN': block(0, [7]),
    'C.COM': block(0x9000, code, 0x41),
  };
  expect(play(files).output).toBe(' 7 \n');
});

describe('code that drives the controller', () => {
  test.each(['POKE #310,8', 'POKE #314,#84', 'CALL #4F2', 'CALL #477', 'OPEN D,1'])('%s is stopped', (statement) => {
    expect(play({ 'A.COM': programBlock(`10 ${statement}`) }).unsupported).toContain('disk controller');
  });

  test('with no disk, those addresses are still the VIA', () => {
    expect(run('atmos', '10 POKE #312,7:PRINT PEEK(#302)').output).toBe(' 7 \n');
  });
});

describe('a program that is not from a disk', () => {
  test.each(['MENU', 'DELAY', 'A>B', 'KEY A', 'DIRECTION=1', 'RESTORE 10', 'OPEN'])(
    '%s is still a syntax error',
    (slip) => {
      const { error, unsupported } = run('atmos', `10 ${slip}`);
      expect([error?.message, unsupported]).toEqual(['?SYNTAX ERROR IN  10', undefined]);
    },
  );

  test("may name its variables as Sedoric's commands", () => {
    expect(run('atmos', '10 LOAD=1:DIR(2)=2:KEY=3:PRINT LOAD+DIR(2)+KEY').output).toBe(' 6 \n');
  });

  test('keeps ! for its own machine code', () => {
    const code = '10 DOKE #400,#E220:DOKE #402,#D000:DOKE #404,#60FB:DOKE #2F5,#400\n20 !DIR';
    expect(run('atmos', code)).toMatchObject({ status: 'ended', output: '' });
  });
});

describe('a folder', () => {
  test('has what PUT wrote, though the file is never closed', () => {
    const disk = new MemoryDisk();
    finish(started('atmos', '10 OPEN S,"A",1:PUT 1,"KEPT"\n20 GOTO 20', { disk, seconds: 1 }));
    expect(run('atmos', '10 OPEN S,"A",1:TYPE 1', { disk }).output).toBe('KEPT');
  });

  test('a listing is loaded, and never saved over', () => {
    const disk = new MemoryDisk();
    disk.write('A.BAS', Buffer.from('10 PRINT 5'));
    expect(run('atmos', '10 SAVEO "A.BAS"', { disk }).notices).toEqual([expect.stringContaining('nothing was saved')]);
    expect(run('atmos', '10 LOAD "A.BAS"', { disk }).session.listing()).toEqual(['10 PRINT 5']);
  });
});
