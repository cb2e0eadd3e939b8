// Register numbers and behaviour are the data sheet's, except that a timer runs out after exactly its count.
import { expect, test, vi } from 'vitest';
import { Via6522 } from '#chips/6522.ts';

const [ORB, ORA, DDRB, DDRA, T1C_L, T1C_H, T1L_L, T1L_H, T2C_L, T2C_H, , ACR, PCR, IFR, IER, ORA_NH] = Array(16).keys();

function chip(...writes) {
  const clock = { cycles: 0 };
  const pins = {
    inputA: () => 0x55,
    inputB: () => 0x33,
    outputA: vi.fn(),
    outputB: (orb) => orb === 1,
    setT1Period: vi.fn(),
  };
  const via = new Via6522(clock, pins);
  for (const [register, byte] of writes) via.write(register, byte);
  const readAt = (cycles, register) => {
    clock.cycles = cycles;
    return via.read(register);
  };
  return { via, pins, readAt };
}

test('after reset the ports are inputs and no interrupt is enabled', () => {
  const { via, readAt } = chip();
  expect([ORA, ORB, DDRA, DDRB, ACR, PCR, IFR, IER].map((each) => readAt(1e6, each))).toEqual([
    0x55, 0x33, 0, 0, 0, 0, 0, 0x80,
  ]);
  expect(via.irqAt).toBe(Infinity);
});

test('a port reads its output register where DDR is 1, and its pins elsewhere', () => {
  const { via } = chip([DDRA, 0xf0], [ORA_NH, 0xaa], [DDRB, 0x0f], [ORB, 0xcc]);
  expect([via.read(ORA), via.read(ORA_NH), via.read(ORB)]).toEqual([0xa5, 0xa5, 0x3c]);
});

test.each([
  [0xcc, false, false],
  [0xce, true, false],
  [0xec, false, true],
  [0xff, true, true],
])('PCR %i holds CA2 at %s and CB2 at %s', (pcr, ca2, cb2) => {
  expect(chip([ORA, 7], [PCR, pcr]).pins.outputA).toHaveBeenLastCalledWith(7, ca2, cb2);
});

test('a pulse on CA1 sets its flag, until port A is used with a handshake', () => {
  const { via } = chip([IER, 0x82], [ORB, 1]);
  via.read(ORA_NH);
  expect([via.read(IFR), via.irqAt]).toEqual([0x82, 0]);
  via.read(ORA);
  expect([via.read(IFR), via.irqAt]).toEqual([0, Infinity]);
});

test('bit 7 of a write to IER chooses between setting and clearing', () => {
  expect(chip([IER, 0xc0], [IER, 0xa1], [IER, 0x40]).via.read(IER)).toBe(0xa1);
});

test.each([
  ['T1', T1C_L, T1C_H, 0x40],
  ['T2', T2C_L, T2C_H, 0x20],
])('%s counts down from the write of its high byte, and flags once', (_, low, high, flag) => {
  const { via, readAt } = chip([low, 0x34], [high, 0x12]);
  expect([readAt(0x35, high), readAt(0x35, low)]).toEqual([0x11, 0xff]);
  expect([readAt(0x1233, IFR), readAt(0x1236, IFR), via.irqAt]).toEqual([0, flag, Infinity]);
  via.write(IER, 0x80 | flag);
  via.read(high);
  expect([via.read(IFR), via.irqAt]).toEqual([0x80 | flag, 0x1234]);
  via.read(low);
  expect([readAt(1e6, IFR), via.irqAt]).toEqual([0, Infinity]);
});

test('T2 goes on counting down past zero', () => {
  const { readAt } = chip([T2C_L, 10], [T2C_H, 0]);
  expect([readAt(12, T2C_H), readAt(12, T2C_L)]).toEqual([0xff, 0xfe]);
});

test('a write to IFR clears the flags that are 1 in it, and restarting a timer clears its own', () => {
  const { via, readAt } = chip([T1C_L, 10], [T1C_H, 0], [T2C_L, 10], [T2C_H, 0]);
  expect(readAt(20, IFR)).toBe(0x60);
  via.write(IFR, 0x20);
  expect(via.read(IFR)).toBe(0x40);
  via.write(T1C_H, 0);
  expect(via.read(IFR)).toBe(0);
});

test('a free-running T1 interrupts every period, and takes a new latch at its next reload', () => {
  const { via, pins, readAt } = chip([ACR, 0x40], [IER, 0xc0], [T1C_L, 100], [T1C_H, 0]);
  expect(pins.setT1Period).toHaveBeenLastCalledWith(100);
  expect([readAt(250, T1C_L), via.irqAt]).toEqual([50, 300]);
  via.write(T1L_L, 0);
  via.write(T1L_H, 1);
  expect([readAt(260, T1C_L), readAt(301, T1C_L), via.irqAt]).toEqual([40, 255, 556]);
  via.write(IER, 0x40);
  expect(pins.setT1Period).toHaveBeenLastCalledWith(Infinity);
});
