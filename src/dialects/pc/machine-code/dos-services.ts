/** DOS's console, date, vectors and version (21h). It calls itself 5.0, which QBasic came with. It runs no programs. */
import { stringToBytes } from '#base/charset.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { writeBytes } from '../hardware/bus.ts';
import { isDosYear } from '../hardware/calendar.ts';
import { SPACE } from '../hardware/page.ts';
import { CONTROLS, TAB_WIDTH } from '../hardware/text-screen.ts';
import {
  FOR_KEY,
  give,
  ignore,
  readText,
  takeKey,
  type Functions,
  type Named,
  type Parts,
  type Service,
} from './service.ts';
import { teletype } from './text-services.ts';

const VERSION = 5;
const DRIVE_C = 2;
const REFUSED = 0xff;
const NOT_ENOUGH_MEMORY = 8;
/** The segment of BASIC's program segment prefix, which is empty. */
export const PROGRAM_PREFIX = 0x80;
/** The country's way with dates, money, thousands, decimals and times. */
const AMERICA = '\0\0$\0\0\0\0,\0.\0-\0:\0\0\x02\0\0\0\0\0,\0';
const CLUSTER = { sectors: 64, sectorBytes: 512, count: 4096 };
const LONGEST_MESSAGE = 0xffff;

/** DOS wrote through the BIOS, so BASIC's own cursor does not move. */
export function print({ machine, console }: Parts, text: Bytes): void {
  for (const code of stringToBytes(text)) {
    const count = code === CONTROLS.tab ? TAB_WIDTH - (machine.text.biosCursor.column % TAB_WIDTH) : 1;
    for (let done = 0; done < count; done++) teletype(machine, code === CONTROLS.tab ? SPACE : code);
  }
  console.noteShown(text);
}

/** A key that has no character gives 0, and then its scan code. */
function takeCharacter(parts: Parts): number | undefined {
  const word = takeKey(parts);
  if (word === undefined) return undefined;
  if ((word & 0xff) === 0) parts.machine.keys.putBack(word >> 8);
  return word & 0xff;
}

function readingKey(echoes: boolean): Service {
  return (registers, parts) => {
    const code = takeCharacter(parts);
    if (code === undefined) return FOR_KEY;
    if (echoes) print(parts, String.fromCharCode(code));
    return give(registers, { al: code });
  };
}

const printCharacter: Service = (registers, parts) => {
  print(parts, String.fromCharCode(registers.dl));
  registers.al = registers.dl;
};

const directConsole: Service = (registers, parts) => {
  if (registers.dl !== 0xff) return printCharacter(registers, parts);
  const code = takeCharacter(parts);
  return give(registers, { al: code ?? 0, zf: code === undefined });
};

/** Forgets what was typed ahead, and then becomes the function that AL names. */
const flushAndRead: Service = (registers, { machine, clock }) => {
  machine.keyboard.keepLatest(0);
  if (![1, 6, 7, 8].includes(registers.al)) return give(registers, { al: 0 });
  registers.ah = registers.al;
  return { forKey: false, until: clock.cycles };
};

function setDate(registers: Named, { calendar }: Parts): void {
  const { cx: year, dh: month, dl: day } = registers;
  const isReal = new Date(Date.UTC(year, month - 1, day)).getUTCMonth() === month - 1 && isDosYear(year);
  if (isReal) calendar.date = { year, month, day };
  registers.al = isReal ? 0 : REFUSED;
}

function setTime(registers: Named, { calendar }: Parts): void {
  const { ch: hours, cl: minutes, dh: seconds, dl: hundredths } = registers;
  const isReal = hours < 24 && minutes < 60 && seconds < 60 && hundredths < 100;
  if (isReal) calendar.seconds = hours * 3600 + minutes * 60 + seconds + hundredths / 100;
  registers.al = isReal ? 0 : REFUSED;
}

export const DOS: Functions = {
  0x01: readingKey(true),
  0x02: printCharacter,
  0x05: ({ dl }, { environment }) => environment.printer(String.fromCharCode(dl)),
  0x06: directConsole,
  0x07: readingKey(false),
  0x08: readingKey(false),
  0x09: ({ ds, dx }, parts) => print(parts, readText(parts.machine.bus, ds, dx, '$', LONGEST_MESSAGE)),
  0x0b: (registers, { machine }) => give(registers, { al: machine.keys.peekWord() === undefined ? 0 : 0xff }),
  0x0c: flushAndRead,
  // Nothing waits to be written, and every letter names the one drive.
  0x0d: ignore,
  0x0e: (registers) => give(registers, { al: 26 }),
  0x19: (registers) => give(registers, { al: DRIVE_C }),
  0x25: ({ al, ds, dx }, { machine }) => machine.vectors.set(al, { segment: ds, offset: dx }),
  0x2a(registers, { calendar: { date } }) {
    const weekday = new Date(Date.UTC(date.year, date.month - 1, date.day)).getUTCDay();
    give(registers, { al: weekday, cx: date.year, dh: date.month, dl: date.day });
  },
  0x2b: setDate,
  0x2c(registers, { calendar }) {
    const [ch, cl, dh] = calendar.time;
    give(registers, { ch, cl, dh, dl: (calendar.seconds * 100 + 1e-6) % 100 });
  },
  0x2d: setTime,
  0x2e: ignore,
  0x30: (registers) => give(registers, { ax: VERSION, bx: 0xff00, cx: 0 }),
  0x33: {
    0x00: (registers) => give(registers, { dl: 0 }),
    0x01: ignore,
    0x05: (registers) => give(registers, { dl: DRIVE_C + 1 }),
    0x06: (registers) => give(registers, { bx: VERSION, dx: 0 }),
  },
  0x35(registers, { machine }) {
    const { segment, offset } = machine.vectors.get(registers.al);
    give(registers, { es: segment, bx: offset });
  },
  0x36(registers, { files: { drive } }) {
    const { sectors, sectorBytes, count } = CLUSTER;
    const free = Math.min(count, drive.freeBytes / sectors / sectorBytes);
    give(registers, { ax: sectors, bx: free, cx: sectorBytes, dx: count });
  },
  0x37: (registers) => give(registers, { al: 0, dl: '/'.charCodeAt(0) }),
  0x38(registers, { machine }) {
    writeBytes(machine.bus, registers.ds, registers.dx, stringToBytes(AMERICA));
    give(registers, { ax: 1, bx: 1, cf: false });
  },
  // BASIC has taken all the memory.
  0x48: (registers) => give(registers, { ax: NOT_ENOUGH_MEMORY, bx: 0, cf: true }),
  0x51: (registers) => give(registers, { bx: PROGRAM_PREFIX }),
  0x54: (registers) => give(registers, { al: 0 }),
  0x62: (registers) => give(registers, { bx: PROGRAM_PREFIX }),
};
