// How many instructions a second the CHIP-8 machine runs. XO-CHIP games ask for up to tens of thousands a frame.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { best, check, run, scratch } from '../measure.mjs';
import { atLeast } from '../table.mjs';

const TYPEIN = join(import.meta.dirname, '..', '..', 'dist', 'launcher.cjs');
const PER_FRAME = 50_000;
const SECONDS = 60;

/** A game's mix: arithmetic, tests, memory and a call, with a sprite in two planes after every 16 rounds. It ends by the timer. */
const PROGRAM = `
        HIGH
        PLANE 3
round:  LDL  I, table
        LD   V1, [I]
        ADD  V0, V2
        XOR  V1, V0
        SHR  V3, V1
        LD   I, table
        LD   [I], V1
        CALL move
        ADD  V2, 16
        SE   V2, 0
        JP   round
        LD   I, round
        DRW  V4, V5, 8
        LD   V6, DT
        SE   V6, 0
        JP   round
        LD   V6, 60
        LD   DT, V6
        ADD  V7, 1
        SE   V7, ${SECONDS} + 1
        JP   round
        EXIT
move:   ADD  V4, 3
        SUB  V5, V3
        RET
table:  DS   2
`;

export function chip8() {
  writeFileSync(join(scratch, 'mix.asm'), PROGRAM);
  const options = ['--instructions', `${PER_FRAME}`, '--report', 'mix.json'];
  const ms = best(3, () => run([process.execPath, TYPEIN, 'run', 'mix.asm', ...options]).ms);
  check(Math.round(JSON.parse(readFileSync(join(scratch, 'mix.json'), 'utf8')).seconds), SECONDS);
  atLeast('chip8: million instructions a second', (PER_FRAME * 60 * SECONDS) / ms / 1000, 50);
}
