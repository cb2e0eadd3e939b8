// Opcodes, cycles and flags are those of MOS's programming manual. The model here shares no code with the chip.
import { describe, expect, test } from 'vitest';
import { Mos6502, WATCH } from '#chips/6502/cpu.ts';

const FLAGS = { n: 128, v: 64, d: 8, i: 4, z: 2, c: 1 };
const MODES = ['#', 'zp', 'zp,X', 'zp,Y', 'abs', 'abs,X', 'abs,Y', '(zp,X)', '(zp),Y', 'A'];
// The cycles in each of those modes. A half is one more if indexing crosses a page.
const READ = [2, 3, 4, 4, 4, 4.5, 4.5, 6, 5.5];
const STORE = [0, 3, 4, 4, 4, 5, 5, 6, 6];
const MODIFY = [0, 5, 6, 0, 6, 7, 0, 0, 0, 2];

const signed = (byte) => (byte < 128 ? byte : byte - 256);
const nz = (value) => ({ n: (value & 255) >= 128, z: (value & 255) === 0 });
const into = (name, value) => ({ [name]: value & 255, ...nz(value) });
const compared = (register, m) => ({ ...nz(register - m), c: register >= m });
const overflows = (value) => value < -128 || value > 127;
const adc = ({ a, m, c }) => ({ ...into('a', a + m + c), c: a + m + c > 255, v: overflows(signed(a) + signed(m) + c) });
const sbc = ({ a, m, c }) => ({
  ...into('a', a - m - !c),
  c: a - m - !c >= 0,
  v: overflows(signed(a) - signed(m) - !c),
});

// Each gives what changes. The operand is m.
const WITH_OPERAND = {
  ADC: ['69 65 75 -- 6D 7D 79 61 71', READ, adc],
  AND: ['29 25 35 -- 2D 3D 39 21 31', READ, ({ a, m }) => into('a', a & m)],
  ASL: ['-- 06 16 -- 0E 1E -- -- -- 0A', MODIFY, ({ m }) => ({ ...into('m', m * 2), c: m >= 128 })],
  BIT: ['-- 24 -- -- 2C', READ, ({ a, m }) => ({ z: (a & m) === 0, n: m >= 128, v: m % 128 >= 64 })],
  CMP: ['C9 C5 D5 -- CD DD D9 C1 D1', READ, ({ a, m }) => compared(a, m)],
  CPX: ['E0 E4 -- -- EC', READ, ({ x, m }) => compared(x, m)],
  CPY: ['C0 C4 -- -- CC', READ, ({ y, m }) => compared(y, m)],
  DEC: ['-- C6 D6 -- CE DE', MODIFY, ({ m }) => into('m', m - 1)],
  EOR: ['49 45 55 -- 4D 5D 59 41 51', READ, ({ a, m }) => into('a', a ^ m)],
  INC: ['-- E6 F6 -- EE FE', MODIFY, ({ m }) => into('m', m + 1)],
  LDA: ['A9 A5 B5 -- AD BD B9 A1 B1', READ, ({ m }) => into('a', m)],
  LDX: ['A2 A6 -- B6 AE -- BE', READ, ({ m }) => into('x', m)],
  LDY: ['A0 A4 B4 -- AC BC', READ, ({ m }) => into('y', m)],
  LSR: ['-- 46 56 -- 4E 5E -- -- -- 4A', MODIFY, ({ m }) => ({ ...into('m', m / 2), c: m % 2 === 1 })],
  ORA: ['09 05 15 -- 0D 1D 19 01 11', READ, ({ a, m }) => into('a', a | m)],
  ROL: ['-- 26 36 -- 2E 3E -- -- -- 2A', MODIFY, ({ m, c }) => ({ ...into('m', m * 2 + c), c: m >= 128 })],
  ROR: ['-- 66 76 -- 6E 7E -- -- -- 6A', MODIFY, ({ m, c }) => ({ ...into('m', m / 2 + c * 128), c: m % 2 === 1 })],
  SBC: ['E9 E5 F5 -- ED FD F9 E1 F1', READ, sbc],
  STA: ['-- 85 95 -- 8D 9D 99 81 91', STORE, ({ a }) => ({ m: a })],
  STX: ['-- 86 -- 96 8E', STORE, ({ x }) => ({ m: x })],
  STY: ['-- 84 94 -- 8C', STORE, ({ y }) => ({ m: y })],
};

const then = (first, second) => (state) => {
  const changes = WITH_OPERAND[first][2](state);
  return { ...changes, ...WITH_OPERAND[second][2]({ ...state, ...changes }) };
};
const COMBINED = [0, 5, 6, 0, 6, 7, 7, 8, 8];

// The undocumented opcodes are as "No More Secrets" describes them.
const UNDOCUMENTED = {
  SLO: ['-- 07 17 -- 0F 1F 1B 03 13', COMBINED, then('ASL', 'ORA')],
  RLA: ['-- 27 37 -- 2F 3F 3B 23 33', COMBINED, then('ROL', 'AND')],
  SRE: ['-- 47 57 -- 4F 5F 5B 43 53', COMBINED, then('LSR', 'EOR')],
  RRA: ['-- 67 77 -- 6F 7F 7B 63 73', COMBINED, then('ROR', 'ADC')],
  DCP: ['-- C7 D7 -- CF DF DB C3 D3', COMBINED, then('DEC', 'CMP')],
  ISC: ['-- E7 F7 -- EF FF FB E3 F3', COMBINED, then('INC', 'SBC')],
  LAX: ['-- A7 -- B7 AF -- BF A3 B3', READ, then('LDA', 'LDX')],
  SAX: ['-- 87 -- 97 8F -- -- 83', STORE, ({ a, x }) => ({ m: a & x })],
  LAS: ['-- -- -- -- -- -- BB', READ, ({ s, m }) => ({ ...into('a', s & m), x: s & m, s: s & m })],
  NOP: ['80 04 14 -- 0C 1C', READ, () => ({})],
  ANC: ['0B', READ, ({ a, m }) => ({ ...into('a', a & m), c: (a & m) >= 128 })],
  ALR: ['4B', READ, ({ a, m }) => ({ ...into('a', (a & m) / 2), c: (a & m) % 2 === 1 })],
  SBX: ['CB', READ, ({ a, x, m }) => ({ ...into('x', (a & x) - m), c: (a & x) >= m })],
  ARR: [
    '6B',
    READ,
    ({ a, m, c }) => ({ ...into('a', (a & m) / 2 + c * 128), c: (a & m) >= 128, v: [1, 2].includes((a & m) >> 6) }),
  ],
};

const IMPLIED = {
  CLC: [0x18, () => ({ c: false })],
  CLD: [0xd8, () => ({ d: false })],
  CLI: [0x58, () => ({ i: false })],
  CLV: [0xb8, () => ({ v: false })],
  SEC: [0x38, () => ({ c: true })],
  SED: [0xf8, () => ({ d: true })],
  SEI: [0x78, () => ({ i: true })],
  DEX: [0xca, ({ x }) => into('x', x - 1)],
  DEY: [0x88, ({ y }) => into('y', y - 1)],
  INX: [0xe8, ({ x }) => into('x', x + 1)],
  INY: [0xc8, ({ y }) => into('y', y + 1)],
  TAX: [0xaa, ({ a }) => into('x', a)],
  TAY: [0xa8, ({ a }) => into('y', a)],
  TSX: [0xba, ({ s }) => into('x', s)],
  TXA: [0x8a, ({ x }) => into('a', x)],
  TYA: [0x98, ({ y }) => into('a', y)],
  TXS: [0x9a, ({ x }) => ({ s: x })],
  NOP: [0xea, () => ({})],
};

const BRANCHES = [
  ['BPL', 0x10, 'n', false],
  ['BMI', 0x30, 'n', true],
  ['BVC', 0x50, 'v', false],
  ['BVS', 0x70, 'v', true],
  ['BCC', 0x90, 'c', false],
  ['BCS', 0xb0, 'c', true],
  ['BNE', 0xd0, 'z', false],
  ['BEQ', 0xf0, 'z', true],
];

const flagsOf = (p) => Object.fromEntries(Object.entries(FLAGS).map(([flag, bit]) => [flag, (p & bit) !== 0]));
const CLEAR = { a: 0, x: 0, y: 0, s: 0xff, pc: 0x400, ...flagsOf(0) };
const EDGES = [0, 1, 0x40, 0x7f, 0x80, 0xff];
// Every pair of those values is in A, X or Y and the operand, with each flag both set and clear.
const STATES = EDGES.flatMap((a, index) =>
  [0, 0xff].map((p) => ({ ...CLEAR, a, x: EDGES.at(index - 1), y: EDGES.at(index - 2), s: 255 - a, ...flagsOf(p) })),
);

const UNWATCHED = new Uint8Array(0x10000);

/** Runs one instruction, and gives the registers, the cycles and all that was written. */
function step(code, registers = {}, contents = {}, act = (cpu) => cpu.run()) {
  const before = { ...CLEAR, ...registers };
  const written = {};
  const bytes = { ...Object.fromEntries(code.map((byte, index) => [(before.pc + index) & 0xffff, byte])), ...contents };
  const memory = new Proxy(
    {},
    {
      get: (_, address) => bytes[address] ?? 0xee,
      set: (_, address, byte) => Reflect.set(written, address, byte),
    },
  );
  const cpu = Object.assign(new Mos6502({ memory, watched: UNWATCHED, jam: () => (written.isJammed = true) }), before);
  act(cpu);
  const cycles = 0 - cpu.cyclesLeft;
  const { a, x, y, s, pc, n, v, d, i, z, c } = cpu;
  return { a, x, y, s, pc, n, v, d, i, z, c, cycles, written };
}

/** An operand's bytes, its address, any pointer to it, and whether indexing crosses a page. */
function operandIn(mode, { x, y }, m) {
  const index = mode.includes('X') ? x : mode.includes('Y') ? y : 0;
  const indexed = { address: 0x1280 + index, crosses: index >= 128 };
  const pointerAt = (at) => ({ [at % 256]: 0x80, [(at + 1) % 256]: 0x12 });
  if (mode === 'A') return { bytes: [] };
  if (mode === '#') return { bytes: [m] };
  if (mode === '(zp,X)') return { bytes: [0x80], address: 0x1280, pointer: pointerAt(0x80 + x) };
  if (mode === '(zp),Y') return { bytes: [0xff], ...indexed, pointer: pointerAt(0xff) };
  return mode.startsWith('zp') ? { bytes: [0x80], address: (0x80 + index) % 256 } : { bytes: [0x80, 0x12], ...indexed };
}

const addressed = Object.entries({ ...WITH_OPERAND, ...UNDOCUMENTED }).flatMap(([name, [opcodes, times, model]]) =>
  opcodes
    .split(' ')
    .map((opcode, column) => [name, MODES[column], parseInt(opcode, 16), times[column], model])
    .filter(([, , opcode]) => !Number.isNaN(opcode)),
);

test.each(addressed)('%s %s', (name, mode, opcode, time, model) => {
  for (const state of STATES) {
    const before = { ...state, d: state.d && !['ADC', 'SBC', 'RRA', 'ISC', 'ARR'].includes(name) };
    for (const operand of mode === 'A' ? [before.a] : EDGES) {
      const { bytes, address, pointer, crosses } = operandIn(mode, before, operand);
      const { m, ...changes } = model({ ...before, m: operand });
      expect(step([opcode, ...bytes], before, { ...pointer, [address]: operand })).toEqual({
        ...before,
        ...changes,
        ...(mode === 'A' && { a: m }),
        pc: 0x401 + bytes.length,
        cycles: crosses ? Math.ceil(time) : Math.floor(time),
        written: m === undefined || mode === 'A' ? {} : { [address]: m },
      });
    }
  }
});

test.each(Object.entries(IMPLIED))('%s', (_, [opcode, model]) => {
  for (const before of STATES) {
    expect(step([opcode], before)).toEqual({ ...before, ...model(before), pc: 0x401, cycles: 2, written: {} });
  }
});

test.each(BRANCHES)('%s takes 2 cycles, 3 if it branches, and 4 into another page', (_, opcode, flag, taken) => {
  const go = { ...flagsOf(taken ? 0 : 255), [flag]: taken };
  const stay = { ...flagsOf(taken ? 255 : 0), [flag]: !taken };
  expect(step([opcode, 0x80], stay)).toEqual({ ...CLEAR, ...stay, pc: 0x402, cycles: 2, written: {} });
  expect(step([opcode, 0x7f], go)).toEqual({ ...CLEAR, ...go, pc: 0x481, cycles: 3, written: {} });
  expect(step([opcode, 0xfd], go)).toMatchObject({ pc: 0x3ff, cycles: 4 });
  expect(step([opcode, 0x10], { ...go, pc: 0x4f0 })).toMatchObject({ pc: 0x502, cycles: 4 });
  // The page that counts is that of the next instruction.
  expect(step([opcode, 0x01], { ...go, pc: 0x4fe })).toMatchObject({ pc: 0x501, cycles: 3 });
});

const IRQ_VECTOR = { 0xfffe: 0x34, 0xffff: 0x12 };
// Code, registers and memory before, and then what changes.
const JUMPS_AND_STACK = [
  ['JMP', [0x4c, 0x34, 0x12], {}, {}, { pc: 0x1234, cycles: 3 }],
  ['JMP (abs)', [0x6c, 0x10, 0x20], {}, { 0x2010: 0x34, 0x2011: 0x12 }, { pc: 0x1234, cycles: 5 }],
  ['JMP (abs) at the end of a page', [0x6c, 0xff, 0x20], {}, { 0x20ff: 0x34, 0x2000: 0x12 }, { pc: 0x1234, cycles: 5 }],
  ['JSR', [0x20, 0x34, 0x12], {}, {}, { pc: 0x1234, s: 0xfd, cycles: 6, written: { 0x1ff: 4, 0x1fe: 2 } }],
  ['RTS', [0x60], { s: 0xfd }, { 0x1ff: 0x12, 0x1fe: 0xff }, { pc: 0x1300, s: 0xff, cycles: 6 }],
  ['PHA, wrapping round the stack', [0x48], { a: 7, s: 0 }, {}, { s: 0xff, cycles: 3, written: { 0x100: 7 } }],
  ['PLA, wrapping round the stack', [0x68], { z: true }, { 0x100: 0x80 }, { ...into('a', 0x80), s: 0, cycles: 4 }],
  ['PLA of zero', [0x68], { a: 1, n: true }, { 0x100: 0 }, { ...into('a', 0), s: 0, cycles: 4 }],
  ...[0, 255, ...Object.values(FLAGS)].flatMap((p) => [
    [`PHP of ${p}`, [0x08], flagsOf(p), {}, { s: 0xfe, cycles: 3, written: { 0x1ff: p | 0x30 } }],
    [`PLP of ${p}`, [0x28], flagsOf(~p), { 0x100: p }, { ...flagsOf(p), s: 0, cycles: 4 }],
    [
      `RTI to ${p}`,
      [0x40],
      flagsOf(~p),
      { 0x100: p, 0x101: 5, 0x102: 6 },
      { ...flagsOf(p), pc: 0x605, s: 2, cycles: 6 },
    ],
    [
      `BRK with ${p}`,
      [0x00],
      flagsOf(p),
      IRQ_VECTOR,
      { pc: 0x1234, i: true, s: 0xfc, cycles: 7, written: { 0x1ff: 4, 0x1fe: 2, 0x1fd: p | 0x30 } },
    ],
  ]),
];

test.each(JUMPS_AND_STACK)('%s', (_, code, before, contents, changes) => {
  expect(step(code, before, contents)).toEqual({ ...CLEAR, ...before, pc: 0x401, written: {}, ...changes });
});

test('an interrupt pushes PC, and P with B clear', () => {
  const after = step([], { c: true }, IRQ_VECTOR, (cpu) => cpu.interrupt(false));
  expect(after).toMatchObject({ pc: 0x1234, i: true, s: 0xfc, written: { 0x1ff: 4, 0x1fe: 0, 0x1fd: 0x21 } });
});

test('indexing and PC wrap round the top of memory', () => {
  expect(step([0xbd, 0xff, 0xff], { x: 2 }, { 1: 9 })).toMatchObject({ a: 9, cycles: 5 });
  expect(step([0xa9], { pc: 0xffff }, { 0: 9 })).toMatchObject({ a: 9, pc: 1 });
});

test('twelve opcodes stop the processor, and every other moves on', () => {
  const opcodes = [...Array(256).keys()];
  const stuck = opcodes.filter((opcode) => step([opcode, 1, 1]).pc === 0x400);
  expect(stuck).toEqual([0x02, 0x12, 0x22, 0x32, 0x42, 0x52, 0x62, 0x72, 0x92, 0xb2, 0xd2, 0xf2]);
  expect(opcodes.filter((opcode) => step([opcode]).written.isJammed)).toEqual(stuck);
});

test('SHX masks X with the next page, and stores in that page if indexing crosses to it', () => {
  expect(step([0x9e, 0x00, 0x12], { x: 0x0f, y: 1 }).written).toEqual({ 0x1201: 0x03 });
  expect(step([0x9e, 0xff, 0x12], { x: 0x0f, y: 1 }).written).toEqual({ 0x0300: 0x03 });
});

test('a run calls the bus only for what is watched, and ends at a watched address or an interrupt', () => {
  const [memory, watched, heard] = [new Uint8Array(0x10000), new Uint8Array(0x10000), []];
  // LDA #80, STA #81, STA #82, NOP, CLI, NOP
  memory.set([0xa5, 0x80, 0x85, 0x81, 0x85, 0x82, 0xea, 0x58, 0xea], 0x400);
  Object.assign(watched, { 0x80: WATCH.read, 0x81: WATCH.write, 0x406: WATCH.execute });
  const cpu = new Mos6502({ memory, watched, read: () => 7, write: (...access) => heard.push(access) });
  Object.assign(cpu, { pc: 0x400, cyclesLeft: 100, i: true, irq: true }).run();
  expect([heard, memory[0x81], memory[0x82], cpu.pc, cpu.cyclesLeft]).toEqual([[[0x81, 7]], 0, 7, 0x406, 91]);
  cpu.run();
  expect(cpu.pc).toBe(0x408);
});

describe('decimal mode', () => {
  const bcd = (number) => parseInt(String(number), 16);

  test('adds and subtracts every pair of two-digit numbers', () => {
    const wrong = [];
    for (let all = 0; all < 20_000; all++) {
      const [left, right, c] = [all % 100, Math.floor(all / 200), all % 200 >= 100];
      const [a, m, sum, difference] = [bcd(left), bcd(right), left + right + c, left - right - !c];
      const added = step([0x69, m], { a, c, d: true });
      const taken = step([0xe9, m], { a, c, d: true });
      const binary = sbc({ a, m, c });
      if (added.a !== bcd(sum % 100) || added.c !== sum > 99 || added.z !== adc({ a, m, c }).z) wrong.push(added);
      if (taken.a !== bcd((difference + 100) % 100)) wrong.push(taken);
      if ([...'nvzc'].some((flag) => taken[flag] !== binary[flag])) wrong.push(taken);
    }
    expect(wrong).toEqual([]);
  });

  // The NMOS chip's results, as the Visual 6502 project gives them. The manual leaves these undefined.
  test.each([
    [0x79, 0x00, true, 0x80, 'nv'],
    [0x24, 0x56, false, 0x80, 'nv'],
    [0x93, 0x82, false, 0x75, 'vc'],
    [0x89, 0x76, true, 0x66, 'zc'],
    [0x80, 0xf0, false, 0xd0, 'vc'],
    [0x80, 0xfa, false, 0xe0, 'nc'],
    [0x2f, 0x4f, false, 0x74, ''],
    [0x6f, 0x00, true, 0x76, ''],
  ])('ADC of %i and %i, with carry %s', (a, m, c, sum, flags) => {
    const expected = Object.fromEntries([...'nvzc'].map((flag) => [flag, flags.includes(flag)]));
    expect(step([0x69, m], { a, c, d: true })).toMatchObject({ a: sum, cycles: 2, ...expected });
  });
});
