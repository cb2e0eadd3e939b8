/** The BIOS's keyboard (16h), printer (17h), clock (1Ah) and odd jobs (15h). */
import { toMachine } from '#base/charset.ts';
import { wordIn } from '#base/words.ts';
import { readBytes, writeBytes } from '../hardware/bus.ts';
import { COSTS } from '../hardware/text-screen.ts';
import { FOR_KEY, give, ignore, takeKey, type Functions, type Parts, type Service } from './service.ts';

export const BIOS_DATA = 0x40;
const [SHIFT_FLAGS, TICK_COUNT] = [0x17, 0x6c];

export const biosWord = ({ machine }: Parts, offset: number): number =>
  wordIn(readBytes(machine.bus, BIOS_DATA, offset, 2));

const readKey: Service = (registers, parts) => {
  const ax = takeKey(parts);
  return ax === undefined ? FOR_KEY : give(registers, { ax });
};

const peekKey: Service = (registers, { machine }) => {
  const word = machine.keys.peekWord();
  give(registers, { zf: word === undefined, ax: word ?? registers.ax });
};

export const KEYBOARD: Functions = {
  0x00: readKey,
  0x01: peekKey,
  0x02: (registers, parts) => give(registers, { al: biosWord(parts, SHIFT_FLAGS) }),
  // The rate at which keys repeat is the host's.
  0x03: ignore,
  0x05: (registers, { machine }) => give(registers, { al: machine.keys.storeWord(registers.cx) ? 0 : 1 }),
  0x10: readKey,
  0x11: peekKey,
  0x12(registers, parts) {
    // AH has the left Ctrl and Alt.
    const flags = biosWord(parts, SHIFT_FLAGS);
    give(registers, { al: flags, ah: (flags >> 2) & 3 });
  },
};

/** The printer is selected, and is not busy. */
const PRINTER_READY = 0x90;

const printerStatus: Service = (registers) => give(registers, { ah: PRINTER_READY });

export const PRINTER: Functions = {
  0x00(registers, parts) {
    parts.environment.printer(String.fromCharCode(registers.al));
    return printerStatus(registers, parts);
  },
  0x01: printerStatus,
  0x02: printerStatus,
};

/** Interrupt 5, which the PrtSc key raised. It prints only letters, even from a graphics screen. */
export const printScreen: Service = (_, { machine, environment, clock }) => {
  const text = toMachine(machine.screenText().join('\r\n'), machine.charset) + '\r\n';
  environment.printer(text);
  clock.cycles += text.length * COSTS.textCharacter;
};

/** The battery's clock gives two decimal digits in a byte. */
const bcd = (value: number): number => parseInt(`${value}`, 16);

export const CLOCK: Functions = {
  0x00: (registers, parts) =>
    give(registers, { al: 0, dx: biosWord(parts, TICK_COUNT), cx: biosWord(parts, TICK_COUNT + 2) }),
  0x01({ ch, cl, dh, dl }, { machine }) {
    // From 0, and then the high bytes first, so that the count never passes midnight on the way.
    writeBytes(machine.bus, BIOS_DATA, TICK_COUNT, [0, 0, cl, ch]);
    writeBytes(machine.bus, BIOS_DATA, TICK_COUNT, [dl, dh]);
  },
  0x02(registers, { calendar }) {
    const [ch, cl, dh] = calendar.time.map(bcd);
    give(registers, { ch, cl, dh, dl: 0, cf: false });
  },
  0x04: (registers, { calendar: { date } }) =>
    give(registers, { cx: bcd(date.year), dh: bcd(date.month), dl: bcd(date.day), cf: false }),
};

export const SYSTEM: Functions = {
  0x84(registers, { machine: { joystick } }) {
    if (registers.dx === 0) give(registers, { al: joystick.port & 0xf0, cf: false });
    else give(registers, { ax: joystick.axis(0), bx: joystick.axis(1), cx: 0, dx: 0, cf: false });
  },
  // Waits for CX:DX microseconds.
  0x86(registers, { clock }) {
    registers.cf = false;
    return { endsAt: clock.cycles + clock.cyclesIn((registers.cx * 0x10000 + registers.dx) / 1e6) };
  },
  // There is no extended memory.
  0x88: (registers) => give(registers, { ax: 0, cf: false }),
};
