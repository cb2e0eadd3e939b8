/**
 * Machine code may hand Sedoric a command as text, by jumping where `!` does. C programs load their files in this way.
 * Only LOAD and the forms of SAVE are understood here, with a name in quotes and plain numbers.
 */
import { bytesToString } from '#base/charset.ts';
import { fail } from '#base/errors.ts';
import { TEXT_POINTER } from '../basic/pointers.ts';
import type { Routine } from '../firmware/routines/routine.ts';
import { DISK_CONTROLLER } from '../hardware/bus.ts';
import type { Request } from './keywords/file-command.ts';
import { CLASHES, load, save } from './keywords/loading.ts';

const LONGEST_COMMAND = 80;
const COMMAND =
  /^!?(?:(LOAD|SAVE[OUM]?)\(?"([^"]*)"\)?|([-.A-Z\d]+))((?:,(?:AUTO|[NJV]|[AET](?:#[\dA-F]{1,4}|\d{1,5})))*)$/;

function optionOf(option: string): [letter: string, value: number | true] {
  const hasValue = /^.[#\d]/.test(option);
  return hasValue ? [option[0], Number(option.slice(1).replace('#', '0x')) & 0xffff] : [option, true];
}

export const obeyText: Routine = (basic, cpu) => {
  const { machine, program, runtime } = basic;
  const start = machine.wordAt(TEXT_POINTER);
  const [stored] = bytesToString(machine.memory.subarray(start, start + LONGEST_COMMAND)).split(/[\0:]/);
  const match = COMMAND.exec(program.detokenise(stored).replaceAll(' ', '').toUpperCase()) ?? fail(DISK_CONTROLLER);
  const options = Object.fromEntries(match[4].split(',').slice(1).map(optionOf));
  const request: Request = { name: match.at(2) ?? match[3], newName: '', ...options };
  machine.setWord(TEXT_POINTER, start + stored.length);
  const clash = CLASHES[match.at(1) ?? 'LOAD'];
  const entry = clash ? save(basic, request, clash) : load(basic, request);
  if (runtime.hasRequest) return 'abandons';
  if (entry === undefined) return;
  cpu.pc = entry;
  return 'jumps';
};
