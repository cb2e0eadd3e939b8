// How many times faster than a real Oric its machine code runs.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { best, check, run, scratch } from '../measure.mjs';
import { atLeast } from '../table.mjs';

const TYPEIN = join(import.meta.dirname, '..', '..', 'dist', 'launcher.cjs');
const SECONDS = 300;
/** The exit code when --seconds stops a program. */
const OUT_OF_TIME = 3;

/** A game's mix: it moves the picture by a byte, a page at a time, and looks at a row of keys after each page. */
const PROGRAM = `10 FOR I=#400 TO #425:READ B:POKE I,B:NEXT:HIRES:CALL #400
20 DATA #A9,#A0,#85,1,#85,3:REM       frame: LDA #A0, STA 1, STA 3
30 DATA #A0,1,#84,2,#88,#84,0:REM            LDY #1, STY 2, DEY, STY 0
40 DATA #B1,2,#49,#15,9,#40:REM       byte:  LDA (2),Y, EOR #15, ORA #40
50 DATA #91,0,#C8,#D0,#F5:REM                STA (0),Y, INY, BNE byte
60 DATA #AD,0,3,#E6,1,#E6,3:REM              LDA #300, INC 1, INC 3
70 DATA #24,1,#50,#EA,#4C,0,4:REM            BIT 1, BVC byte, JMP frame
`;

export function machineCode() {
  writeFileSync(join(scratch, 'scroll.bas'), PROGRAM);
  const options = ['--dialect', 'atmos', '--seconds', `${SECONDS}`, '--report', 'scroll.json'];
  const ms = best(3, () => run([process.execPath, TYPEIN, 'run', 'scroll.bas', ...options], OUT_OF_TIME).ms);
  check(Math.round(JSON.parse(readFileSync(join(scratch, 'scroll.json'), 'utf8')).seconds), SECONDS);
  atLeast('oric: machine code, times real speed', (SECONDS * 1000) / ms, 100);
}
