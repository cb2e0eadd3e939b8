// What loading does was seen on the ROMs. Which file a name stands for is typein's own.
import { describe, expect, test } from 'vitest';
import { readTape, writeTape, type TapePart } from '#dialects/oric/formats/tap.ts';
import { chooseDialect } from '#session/choose-dialect.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import { fileOf, run, started } from '../../support/machine.ts';

function program(listing: string, name = '', autoruns = false): TapePart {
  const memory = started('atmos', listing).memory();
  const data = memory.slice(0x501, memory[0x9c] + 256 * memory[0x9d] + 1);
  return { kind: 'program', name, autoruns, start: 0x501, data };
}

function block(bytes: number[], autoruns = false): TapePart {
  return { kind: 'block', name: 'B', autoruns, start: 0x400, data: Uint8Array.from(bytes) };
}

const play = (dialect: string, ...parts: TapePart[]) => run(dialect, writeTape(parts), { seconds: 5 });

describe('saving', () => {
  test.each([
    ['10 CSAVE"M",A1024,E#403,AUTO', '80c704030400004d0055555555'],
    ['10 DIM A%(1,1):A%(1,0)=258:STORE A%,"M"', '4000ffff0010004d000000010200000000'],
  ])('%s', (listing, fromType) => {
    const disk = new MemoryDisk();
    run('atmos', listing, { disk });
    expect(Buffer.from(disk.read('M.TAP')!).toString('hex', 7)).toBe(fromType);
  });

  test('strings come back into a larger array', () => {
    const listing = '10 DIM A$(2),B$(4):A$(0)="AB":A$(2)="C"+"D":STORE A$,"S":RECALL B$,"S":PRINT B$(0)"/"B$(2)';
    expect(run('atmos', listing).output).toBe('AB/CD\n');
  });

  test('with no name, replaces nothing', () => {
    const disk = new MemoryDisk();
    for (const save of ['CSAVE"",A1,E2:CSAVE"",A3,E4', 'CSAVE"",A5,E6']) run('atmos', `10 ${save}`, { disk });
    const starts = ['', '-2', '-3'].map((end) => readTape(fileOf(disk.read(`UNTITLED${end}.TAP`)!))[0].start);
    expect(starts).toEqual([1, 3, 5]);
  });

  test("keeps a tape's other parts", () => {
    const disk = new MemoryDisk();
    run('atmos', '10 DIM A(1):CSAVE"G":STORE A,"G":STORE A,"G"', { disk });
    expect(readTape(fileOf(disk.read('G.TAP')!)).map(({ kind }) => kind)).toEqual(['program', 'reals']);
  });

  test('keeps the bytes between and after the parts, which a loader reads by itself', () => {
    const tapeWith = (first: TapePart) =>
      Buffer.concat([writeTape([first]), Buffer.from('LEVEL 1'), writeTape([block([1, 2])]), Buffer.from('\0LEVEL 2')]);
    const disk = new MemoryDisk();
    disk.write('G.TAP', tapeWith(program('10 END', 'G')));
    run('atmos', '10 CSAVE"G"', { disk });
    expect(Buffer.from(disk.read('G.TAP')!)).toEqual(tapeWith(program('10 CSAVE"G"', 'G')));
  });
});

describe('loading', () => {
  test('a block ends the program on the Oric-1 only, so such a tape is for the Atmos', () => {
    const parts = [program('10 A=5:CLOAD"":PRINT A;PEEK(#400)'), block([7])];
    expect(play('atmos', ...parts).output).toBe(' 5  7 \n');
    expect(play('oric1', ...parts).output).toBe('');
    expect(chooseDialect(fileOf(writeTape(parts))).name).toBe('atmos');
    expect(chooseDialect(fileOf(writeTape(parts.slice(0, 1)))).name).toBe('oric1');
  });

  test('a name skips other parts, and autorun starts the program', () => {
    const parts = [program('10 CLOAD"C"'), program('10 PRINT"B"', 'B', true), program('10 PRINT"C"', 'C', true)];
    expect(play('oric1', ...parts).output).toBe('C\n');
  });

  test('a tape can start with machine code', () => {
    expect(play('atmos', block([0xa9, 65, 0x4c, 0xd9, 0xcc], true)).output).toBe('A');
  });

  test('machine code can load over the program that loads it', () => {
    const countsDownAndPrints = [0xa2, 0, 0x88, 0xd0, 0xfd, 0xca, 0xd0, 0xfa, 0xa9, 65, 0x20, 0xd9, 0xcc, 0x4c, 13, 5];
    const parts = [program('10 CLOAD""'), { ...block(countsDownAndPrints, true), start: 0x500 }];
    expect(run('atmos', writeTape(parts), { seconds: 0.5, keys: '{Wait 0.1}A' })).toMatchObject({
      output: 'A',
      status: 'timeout',
    });
  });

  test('joining keeps lines out of order', () => {
    const { session } = play('atmos', program('10 CLOAD"",J'), program('5 END'));
    expect(session.listing()).toEqual(['10 CLOAD"",J', '5 END']);
  });

  test('verifying counts the differences', () => {
    expect(play('atmos', program('10 CLOAD"",V'), block([0, 0])).output).toBe(' 2 Verify errors detected\n');
  });

  test('data after the last line is kept', () => {
    const part = program('10 PRINT PEEK(DEEK(#9C)-1)');
    expect(play('atmos', { ...part, data: Uint8Array.of(...part.data, 42, 0) }).output).toBe(' 42 \n');
  });

  test('a tape that is cut short runs what it has, and says so', () => {
    const { output, notices } = run('atmos', writeTape([program('10 PRINT"A"\n20 PRINT"BCDEFG"')]).slice(0, -9));
    expect(output).toBe('A\nBC\n');
    expect(notices).toEqual([expect.stringContaining('cut short')]);
  });

  test('with no tape it searches until Ctrl+C, and says why', () => {
    const { output, notices } = run('atmos', '10 CLOAD""', { keys: '{Wait 2}{Ctrl+C}' });
    expect(output).toContain('BREAK');
    expect(notices).toEqual([expect.stringContaining('no tape')]);
  });
});
