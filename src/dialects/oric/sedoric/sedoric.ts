/**
 * Sedoric, the Oric's usual disk system. Its commands are keywords here, and none of its code is run.
 * The original lived in the RAM under the ROM, and in page 4. Code that reaches for it there is stopped.
 */
import { fail, type BasicError } from '#base/errors.ts';
import { JMP } from '#chips/6502/opcodes.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import type { Place } from '#engine/program/places.ts';
import type { Part } from '#engine/runtime/part.ts';
import type { OricBasic } from '../basic/basic.ts';
import { REAL } from '../basic/types.ts';
import { addressOfEntry } from '../firmware/rom-map.ts';
import type { Oric } from '../firmware/oric.ts';
import { BANG_VECTOR } from '../hardware/addresses.ts';
import { RecordFile, type Field, type SequentialFile } from './data-files.ts';
import { Drive } from './drive.ts';
import { ERRORS } from './errors.ts';

/** Where `!` leads, in page 4. */
const BANG_ENTRY = 0x467;
/** It leads on to here, among the 6502's vectors, where typein takes the command. */
export const COMMAND_TRAP = 0xfffd;
const PAGE_4 = 0x400;
/** The last of the entries in page 4. Each of them switched the ROM out, by a write to the disk controller. */
const LAST_ENTRY = 0x4f2;
const NOP = 0xea;
/** LDA #0, STA #314. */
const SWITCH_ROM_OUT = [0xa9, 0x00, 0x8d, 0x14, 0x03];
const VIA_INTERRUPTS = 0x30e;
const TIMER_1 = { off: 0x40, on: 0xc0 };
/** Making EN and EL must not be an error of its own. */
const ROOM_FOR_RESULTS = 16;
const IN_DIRECT_MODE = 65535;

export class Sedoric implements Part {
  readonly drive: Drive;
  /** The program came from a disk, or has loaded a file. A name by itself then loads that file. */
  isBooted = false;
  /** After QUIT, its commands need their `!`. */
  hasQuit = false;
  /** What LINPUT fills its field with. */
  filler = '.';
  isTrapping = false;
  handlerLine: number | undefined = undefined;
  /** The statement of the last error, for RESUME. */
  failedAt: Place | undefined = undefined;
  readonly channels = new Map<number, SequentialFile | RecordFile>();
  readonly fields = new Map<string, Field>();
  private areKeysOff = false;

  constructor(private readonly parts: CoreParts<Oric> & Pick<OricBasic, 'cassette' | 'storage'>) {
    this.drive = new Drive(parts);
  }

  /** Whether `!` is Sedoric's, and has not been taken by the program's own machine code. */
  get hasBang(): boolean {
    const { machine } = this.parts;
    const vector = machine.wordAt(BANG_VECTOR);
    return machine.bus.hasDiskController
      ? vector === BANG_ENTRY
      : vector === addressOfEntry(machine.model.rom, 'illegalQuantity');
  }

  /** Makes the machine one that was started from a disk. */
  install(): void {
    const { machine } = this.parts;
    if (machine.bus.hasDiskController) return;
    machine.bus.hasDiskController = true;
    machine.memory
      .fill(0, PAGE_4, PAGE_4 + 256)
      .fill(NOP, PAGE_4, LAST_ENTRY)
      .set(SWITCH_ROM_OUT, LAST_ENTRY);
    machine.memory.set([...SWITCH_ROM_OUT, JMP], BANG_ENTRY - SWITCH_ROM_OUT.length);
    machine.setWord(BANG_ENTRY + 1, COMMAND_TRAP);
    machine.setWord(BANG_VECTOR, BANG_ENTRY);
    this.boot();
  }

  boot(): void {
    if (!this.isBooted) this.parts.runtime.programPoked();
    this.isBooted = true;
  }

  quit(): void {
    this.hasQuit = true;
    this.parts.runtime.programPoked();
  }

  /** The original kept its open files among the arrays. */
  clear(): void {
    this.channels.clear();
    this.fields.clear();
  }

  programEdited(): void {
    this.failedAt = undefined;
  }

  end(): void {
    if (this.areKeysOff) this.switchKeys(true);
  }

  reachEnd(): void {
    this.end();
  }

  /** The keyboard is read at each tick of the timer, so the timer's interrupt is what is switched. */
  switchKeys(isOn: boolean): void {
    this.areKeysOff = !isOn;
    this.parts.machine.bus.write(VIA_INTERRUPTS, isOn ? TIMER_1.on : TIMER_1.off);
  }

  channel(number: number): SequentialFile | RecordFile {
    return this.channels.get(number) ?? fail(ERRORS.notOpen);
  }

  /** What `&` says of an open file. While none is open, `&` is the program's own. */
  describe(argument: number): number {
    const file = this.channel(Math.abs(Math.floor(argument)));
    if (file instanceof RecordFile) return argument < 0 ? file.buffer.length : file.count;
    return file.nextType === undefined ? -1 : argument < 0 ? file.nextType : 0;
  }

  /** Commands leave their results in variables, such as EF and EN. */
  setVariable(name: string, value: number): void {
    const { variables } = this.parts.storage;
    const variable = variables.scalar({ name, type: REAL });
    variables.create(variable);
    variables.set(variable, value);
  }

  /** Where a program goes on after an error. After ERR SET with no ERRGOTO, it ends in silence. */
  trap({ reason }: BasicError): Place | undefined {
    const { runtime, places, program, storage } = this.parts;
    this.end();
    if (typeof reason === 'string' || reason.code === undefined) return undefined;
    this.failedAt = places.startOfStatement(runtime.place);
    if (storage.heap.freeBytes < ROOM_FOR_RESULTS) return undefined;
    this.setVariable('EN', reason.code);
    this.setVariable('EL', runtime.lineNumber ?? IN_DIRECT_MODE);
    if (!this.isTrapping) return undefined;
    return this.handlerLine === undefined ? places.at(program.lines.length, 0) : places.findLine(this.handlerLine);
  }
}
