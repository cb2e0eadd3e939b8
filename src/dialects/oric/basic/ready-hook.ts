/**
 * The jump at #1A, through which the ROM prints Ready. A program that points it at code of its own gets control whenever
 * BASIC would go back to the prompt: to start a game, to trap errors, or to keep its listing from being seen.
 */
import { JMP } from '#chips/6502/opcodes.ts';
import type { Stop } from '#engine/computer.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import type { Place } from '#engine/program/places.ts';
import type { Part } from '#engine/runtime/part.ts';
import type { Oric } from '../firmware/oric.ts';
import { addressOfEntry } from '../firmware/rom-map.ts';
import { READY_JUMP } from '../hardware/addresses.ts';
import type { OricBasic } from './basic.ts';
import type { OricProgram } from './program.ts';

export class ReadyHook implements Part {
  /** Why the program stopped, while the hook runs. */
  private stop: Stop | undefined = undefined;

  constructor(private readonly parts: CoreParts<Oric, OricProgram> & Pick<OricBasic, 'machineCode' | 'repl'>) {}

  divert(stop: Stop): Place | Stop {
    const { machineCode, places, program, repl, runtime } = this.parts;
    const first = this.stop;
    this.stop = undefined;
    // A hook that has not set the program going again has stood in for Ready.
    if (first && runtime.place.isDirect) {
      repl.skipsNextReady = true;
      return stop.kind === 'failed' ? stop : first;
    }
    // Code that was stopped part way may have been using page 0 for anything.
    if (!this.isHooked || machineCode.wasCutShort) return stop;
    this.stop = stop;
    runtime.invalidateCode();
    return places.setDirectLine(program.tokenise(`CALL ${READY_JUMP}`));
  }

  private get isHooked(): boolean {
    const { machine } = this.parts;
    const usual = addressOfEntry(machine.model.rom, 'printText');
    return machine.memory[READY_JUMP] === JMP && machine.wordAt(READY_JUMP + 1) !== usual;
  }
}
