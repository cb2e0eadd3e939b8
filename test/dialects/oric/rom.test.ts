// Expected results are from runs of the two ROMs, and for the joysticks from the OSDK's notes on their wiring.
import { describe, expect, test } from 'vitest';
import { addressOfEntry, entriesOf, ROM_1_0, ROM_1_1 } from '#dialects/oric/firmware/rom-map.ts';
import { readTape, writeTape } from '#dialects/oric/formats/tap.ts';
import { chooseDialect } from '#session/choose-dialect.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import { fileOf, finish, run, started } from '../../support/machine.ts';
import { assemble, listingOf, ROM_CASES, wordsOf } from './rom-cases.ts';

const block = (start, data, autoruns = true) => ({
  kind: 'block',
  name: 'B',
  autoruns,
  start,
  data: Uint8Array.from(data),
});
const SAYS_LOADED = {
  kind: 'program',
  name: 'P',
  autoruns: true,
  start: 0x501,
  data: Buffer.from('\x0f\x05\n\0\xba"LOADED"\0\0\0U', 'latin1'),
};

describe.each([ROM_1_0, ROM_1_1])('$machine', (rom) => {
  const addressOf = (name) => addressOfEntry(rom, name);
  const withCode = (code, program, options?) => run(rom.machine, listingOf({ code, program }, addressOf), options);
  const fromTape = (...parts) => run(rom.machine, writeTape(parts), { name: 'T.TAP', seconds: 5 });
  const codeAt = (start, code, autoruns?) => block(start, assemble(code, addressOf), autoruns);

  test.each(ROM_CASES)('$name', ({ code, program, keys, screen }) => {
    expect(wordsOf(withCode(code, program, { keys }).screen.slice(1))).toBe(screen);
  });

  test('a loader goes on with the rest of CLOAD', () => {
    expect(fromTape(codeAt(0x400, '08 78 >restOfLoad'), SAYS_LOADED).output).toBe('LOADED\n');
  });

  test('code reads the tape a byte at a time, and CLOAD then takes the next part', () => {
    const skipHeader = 'A0 0C readByte 88 D0 FA';
    const reader = codeAt(0x400, `findLeader ${skipHeader} readByte printA 08 >restOfLoad`);
    expect(fromTape(reader, block(0x4000, [88], false), SAYS_LOADED).output).toBe('XLOADED\n');
  });

  test('code that is loaded over the program that loads it still starts', () => {
    const loader = { ...SAYS_LOADED, data: Buffer.from('\x09\x05\n\0\xb6""\0\0\0U', 'latin1') };
    expect(fromTape(loader, codeAt(0x500, 'A9 41 printA A9 42 printA 4C 0A 05')).output).toBe('AB');
  });

  test('code saves a block with the header that it has set up', () => {
    const disk = new MemoryDisk();
    const write = rom === ROM_1_0 ? 'writePart' : 'writeHeader writeData';
    withCode(`readTapeOptions startTape ${write} >stopTape`, 'DOKE4000,513:!"HI",A4000,E4001', { disk });
    const [part] = readTape({ name: 'HI.TAP', bytes: disk.read('HI.TAP') });
    expect(part).toMatchObject({ kind: 'block', name: 'HI', start: 4000, data: Uint8Array.of(1, 2) });
  });

  test('bytes that are no whole part are saved as they were written', () => {
    const disk = new MemoryDisk();
    withCode('startTape A9 07 writeByte >stopTape', '!', { disk });
    expect(disk.read('UNTITLED.TAP')).toEqual(Uint8Array.of(7));
  });

  test('a handler runs while machine code waits for a key', () => {
    const hook = `POKE0,0:DOKE${rom.interruptExit + 1},1027:POKE${rom.interruptExit},76`;
    const { output } = withCode('>waitForKey E6 00 40', `${hook}:!:PRINT(PEEK(0)>90)*2`, { keys: '{Wait 1.5}A' });
    expect(output).toBe('-2 \n');
  });

  test('Shift and Ctrl are keys of their own, at #209 and in the matrix', () => {
    const held = (keys, program) =>
      withCode('A9 07 A2 EF testColumns 85 00 60', `WAIT 9:${program}`, { keys }).output.trim();
    expect(held('{Hold Shift 9}', 'PRINTPEEK(521)')).toBe('164');
    expect(held('{Hold Ctrl 9}', 'PRINTPEEK(521)')).toBe('162');
    expect(held('{Hold Ctrl 9}', '!:PRINTPEEK(0)')).toBe('130');
  });

  test("a scan leaves a held key's column on port A and its row on port B", () => {
    const { output } = withCode('60', 'WAIT 9:PRINTPEEK(783);PEEK(768)', { keys: '{Hold Left 9}' });
    expect(wordsOf([output])).toBe('223 188');
  });

  test('no address is given to two routines', () => {
    const names = new Set(entriesOf(rom).values());
    for (const name of names) expect(entriesOf(rom).get(addressOf(name))).toBe(name);
  });
});

describe('the joystick', () => {
  /** Sets port B, chooses a socket on port A, and reads that port. */
  function portA(portB, socket, keys, stick?) {
    const code = `78 A9 ${portB} 8D 00 03 A9 C0 8D 03 03 A9 ${socket} 8D 01 03 AD 01 03 29 3F 85 00 A9 FF 8D 03 03 58 60`;
    return Number(run('atmos', listingOf({ code, program: '!:PRINTPEEK(0)' }), { keys, options: { stick } }).output);
  }

  test.each([
    ['Right', 1, 2],
    ['Left', 2, 1],
    ['Fire', 4, 32],
    ['Down', 8, 8],
    ['Up', 16, 16],
  ])('%s pulls bit value %i low on the IJK, and %i on the PASE', (direction, ijk, pase) => {
    const keys = `{Stick ${direction} 9}`;
    expect([portA('A7', '40', keys), portA('A7', '80', keys, 'ijk')]).toEqual([63 - ijk, 31 - ijk]);
    expect([portA('B7', '80', keys), portA('A7', '40', keys, 'pase')]).toEqual([63 - pase, 63 - pase]);
  });

  test('is not there until it is used or asked for', () => {
    expect([portA('A7', 'C0', ''), portA('A7', 'C0', '', 'ijk'), portA('A7', 'C0', '{Stick Up 9}')]).toEqual([
      63, 31, 31,
    ]);
  });
});

test('a strobe sends port A to the printer', () => {
  const code = '78 A9 41 8D 01 03 A9 A7 8D 00 03 A9 B7 8D 00 03 58 60';
  expect(run('atmos', listingOf({ code, program: '!' })).printer).toBe('A');
});

test('the first read of a ROM byte that typein lacks is told', () => {
  expect(run('atmos', '10 A=PEEK(#D000)+PEEK(#FC80)+DEEK(#FFFC)').notices).toEqual([]);
  const { notices } = run('atmos', '10 A=PEEK(#C800)+PEEK(#C801)');
  expect(notices).toEqual(['this program reads the ROM at #C800, and gets 0: typein has no ROM']);
});

test('a call to the other model says which to try', () => {
  expect(run('oric1', '10 CALL #EC33').notices).toContain('#EC33 is a routine of the other Oric: try --dialect atmos');
});

test.each([
  ['atmos', 0xec],
  ['oric1', 0xe9],
])('packed code is taken for %s by what it calls when it runs', (dialect, page) => {
  const low = dialect === 'atmos' ? '33' : 'BB';
  const code = assemble(`A9 ${low} 85 00 A9 ${page.toString(16).toUpperCase()} 85 01 6C 00 00`);
  expect(chooseDialect(fileOf(writeTape([block(0x400, code)]), 'T.TAP')).name).toBe(dialect);
});

test('how time is sliced changes nothing in machine code', () => {
  const program = listingOf({ code: 'E6 00 AD 08 03 45 01 85 01 AD 76 02 85 02 4C 00 04', program: '!' });
  const sliced = started('atmos', program, { seconds: 1 });
  while (!sliced.isOver) sliced.run(0.00137);
  const whole = finish(started('atmos', program, { seconds: 1 })).session;
  expect(sliced.memory().slice(0, 3)).toEqual(whole.memory().slice(0, 3));
});
