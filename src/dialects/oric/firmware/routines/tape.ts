/**
 * The ROM's cassette routines, with which loaders and games read and write the tape by themselves. Reading takes no
 * time and meets no errors, so the messages on the status line, which would be gone at once, are left out.
 */
import { fail } from '#base/errors.ts';
import type { Mos6502 } from '#chips/6502/cpu.ts';
import { IER, T1 } from '#chips/6522.ts';
import type { OricBasic } from '#dialects/oric/basic/basic.ts';
import * as header from '#dialects/oric/basic/tape/header.ts';
import * as transfers from '#dialects/oric/basic/tape/transfers.ts';
import { AUTORUN, LEADER_BYTES, SYNC } from '#dialects/oric/formats/tap.ts';
import type { Task } from '#engine/runtime/task.ts';
import { addressInAY, readCharacter, textAt, WHOLE_NUMBER, type Outcome, type Routines } from './routine.ts';
import { startTick } from './system.ts';
import { restOfLine, wordFormula } from './text.ts';

const LAST_BYTE_READ = 0x2f;
/** 1.1 counts the bytes that came with bad parity here. */
const READ_ERRORS = 0x2b1;
const LEADER = Array<number>(LEADER_BYTES).fill(SYNC);

/** What follows CLOAD or CSAVE at the text pointer. */
function readRequest(basic: OricBasic, cpu: Mos6502): transfers.Request {
  const { machine } = basic;
  const name = basic.formulas.evaluate();
  let request: transfers.Request = { name: typeof name === 'string' ? name : fail('syntax') };
  while (restOfLine(machine).startsWith(',')) {
    readCharacter(machine, cpu, 1);
    const letter = String.fromCharCode(cpu.a);
    readCharacter(machine, cpu, 1);
    if (letter === 'A' || letter === 'E') {
      wordFormula(basic, cpu);
      request = { ...request, [letter]: machine.wordAt(WHOLE_NUMBER) };
    } else if (letter === String.fromCharCode(AUTORUN)) request = { ...request, AUTO: true };
    else request = 'SJV'.includes(letter) ? { ...request, [letter]: true } : fail('syntax');
  }
  return request;
}

function afterLoad({ runtime }: OricBasic, cpu: Mos6502, start: number | void): Outcome {
  if (start === undefined) return runtime.hasRequest ? 'abandons' : undefined;
  cpu.pc = start;
  return 'jumps';
}

function* load(basic: OricBasic, cpu: Mos6502, request: transfers.Request): Task<Outcome> {
  basic.machine.resetVia();
  startTick(basic, cpu);
  return afterLoad(basic, cpu, yield* transfers.load(basic, request));
}

/** Leaves the tape at the part's first byte. */
function* readHeader(basic: OricBasic, cpu: Mos6502): Task<Outcome> {
  const part = yield* transfers.search(basic, header.wantedName(basic.machine), () => true, false);
  if (!part) return 'abandons';
  header.noteHeader(basic.machine, part);
  basic.cassette.windBackInto(part);
  cpu.a = cpu.x = cpu.setNZ(0);
  return undefined;
}

/** It goes by the header in memory, which a program may have changed. */
function readData({ machine, machineCode, cassette }: OricBasic): void {
  const { start, end } = header.headerIn(machine);
  for (let address = start; address <= Math.max(start, end); address++) machineCode.write(address, cassette.readByte());
  if (end >= WHOLE_NUMBER + 2 || start > WHOLE_NUMBER) machine.setWord(WHOLE_NUMBER, end + 1);
}

function writeHeader(basic: OricBasic): void {
  transfers.writeBytes(basic, [...LEADER, ...header.headerBytes(basic.machine)]);
}

function writeData(basic: OricBasic): void {
  const { start, end } = header.headerIn(basic.machine);
  transfers.writeBytes(basic, basic.ram.image().subarray(start, Math.max(start, end) + 1));
  transfers.finishWriting(basic);
}

export const TAPE_ROUTINES = {
  startTape: ({ machine }) => machine.via.write(IER, T1),
  stopTape(basic, cpu) {
    transfers.finishWriting(basic);
    transfers.showStatus(basic, '');
    basic.machine.resetVia();
    startTick(basic, cpu);
  },
  tapeMessage() {},
  showTapeMessage: (basic, cpu) => transfers.showStatus(basic, textAt(basic.machine, addressInAY(cpu))),
  clearTapeMessage: (basic) => transfers.showStatus(basic, ''),
  readTapeOptions: (basic, cpu) => header.noteRequest(basic, readRequest(basic, cpu)),

  *findLeader(basic, cpu) {
    if (!basic.cassette.findLeader()) yield* transfers.searchInVain(basic, '');
    cpu.x = cpu.setNZ(0);
  },
  readByte({ machine, cassette }, cpu) {
    cpu.a = machine.memory[LAST_BYTE_READ] = cpu.setNZ(cassette.readByte());
    cpu.c = false;
  },
  *readHeader(basic, cpu) {
    basic.machine.memory[READ_ERRORS] = 0;
    return yield* readHeader(basic, cpu);
  },
  readData,
  *readPart(basic, cpu) {
    return (yield* readHeader(basic, cpu)) ?? readData(basic);
  },
  /** C is set if the address had reached the end. */
  nextTapeAddress({ machine }, cpu) {
    const address = machine.wordAt(WHOLE_NUMBER);
    cpu.c = address >= header.headerIn(machine).end;
    machine.setWord(WHOLE_NUMBER, (address + 1) & 0xffff);
  },

  writeLeader: (basic) => transfers.writeBytes(basic, LEADER),
  writeByte: (basic, { a }) => transfers.writeBytes(basic, [a]),
  writeHeader,
  writeData,
  writePart(basic) {
    writeHeader(basic);
    writeData(basic);
  },

  CLOAD: (basic, cpu) => load(basic, cpu, readRequest(basic, cpu)),
  CSAVE: (basic, cpu) => transfers.save(basic, readRequest(basic, cpu)),
  /** CLOAD has pushed P by this point, so a loader that jumps here does the same. */
  *restOfLoad(basic, cpu) {
    const outcome = yield* load(basic, cpu, { name: header.wantedName(basic.machine) });
    cpu.pullStatus();
    return outcome;
  },
  startLoaded(basic, cpu) {
    return afterLoad(basic, cpu, transfers.startLoaded(basic));
  },
} satisfies Routines;
