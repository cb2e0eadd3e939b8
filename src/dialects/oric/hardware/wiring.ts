/** How the VIA is wired to the sound chip and the keyboard. Its lines to the tape and the printer are left out. */
import type { ViaPins } from '#chips/6522.ts';
import { REGISTERS, type Ay38912 } from '#chips/ay-3-8912.ts';

const PB3_KEY_SENSE = 8;

/** @param columnsDown Gives a bit for each column that has a key down in a row of the matrix. */
export function viaPins(ay: Ay38912, columnsDown: (row: number) => number): Omit<ViaPins, 'setT1Period'> {
  return {
    // Port A is the sound chip's data bus. CA2 drives its BC1 pin, and CB2 its BDIR.
    inputA: (bc1, bdir) => ay.output(bc1, bdir),
    outputA: (byte, bc1, bdir) => ay.input(byte, bc1, bdir),
    // PB0 to PB2 choose a row of keys, and the sound chip's own port has a 0 for each column to look at.
    inputB: (orb) => (columnsDown(orb & 7) & ~ay.registers[REGISTERS.port] ? 255 : 255 - PB3_KEY_SENSE),
  };
}
