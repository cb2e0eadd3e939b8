/**
 * The last part's header and name, as the ROM kept them in RAM: in page 0 on the Oric-1, and in page 2 on the Atmos.
 * The nine bytes are in the reverse of their order on tape. Programs read them, and a loader may overwrite them.
 */
import { bytesToString, stringToBytes } from '#base/charset.ts';
import type { Oric } from '#dialects/oric/firmware/oric.ts';
import {
  AUTORUN,
  HEADER_BYTES,
  HEADER_MARK,
  headerOf,
  LONGEST_NAME,
  TYPES,
  type TapePart,
} from '#dialects/oric/formats/tap.ts';
import type { OricBasic } from '../basic.ts';
import type { Request } from './transfers.ts';

const [START, END, AUTO, TYPE] = [1, 3, 5, 6];

function setName({ memory }: Oric, address: number, name: string): void {
  memory.set(stringToBytes(`${name.slice(0, LONGEST_NAME)}\0`), address);
}

export function wantedName({ memory, model }: Oric): string {
  const { wantedName: start } = model.rom.tape;
  return bytesToString(memory.subarray(start, start + LONGEST_NAME)).split('\0')[0];
}

export function headerIn(oric: Oric): { start: number; end: number; autoruns: boolean; isProgram: boolean } {
  const { header } = oric.model.rom.tape;
  return {
    start: oric.wordAt(header + START),
    end: oric.wordAt(header + END),
    autoruns: oric.memory[header + AUTO] !== 0,
    isProgram: oric.memory[header + TYPE] === TYPES.program,
  };
}

/** What goes on the tape between the leader and the data. */
export function headerBytes(oric: Oric): number[] {
  const { header } = oric.model.rom.tape;
  const fields = oric.memory.slice(header, header + HEADER_BYTES).reverse();
  return [HEADER_MARK, ...fields, ...stringToBytes(wantedName(oric)), 0];
}

export function noteWantedName(oric: Oric, name: string): void {
  setName(oric, oric.model.rom.tape.wantedName, name);
}

export function noteHeader(oric: Oric, part: TapePart): void {
  const { header, foundName } = oric.model.rom.tape;
  oric.memory.set(headerOf(part).toReversed(), header);
  setName(oric, foundName, part.name);
}

export function noteRequest({ machine, program }: OricBasic, request: Request): void {
  const { header, speed } = machine.model.rom.tape;
  noteWantedName(machine, request.name);
  machine.setWord(header + START, request.A ?? program.start);
  machine.setWord(header + END, request.E ?? program.end);
  machine.memory[header + AUTO] = request.AUTO ? AUTORUN : 0;
  machine.memory[header + TYPE] = (request.A ?? request.E) === undefined ? TYPES.program : TYPES.block;
  machine.memory[speed] = Number(request.S ?? false);
}
