/** CHIP-8 behind the same session as the BASICs. It has no prompt: it loads a program, and runs it. */
import { hex } from '#base/words.ts';
import type { Computer, ProgramFile, Stop } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import type { Environment } from '#engine/environment.ts';
import { programOf, sourceOf } from './assembler/assembler.ts';
import { disassemble } from './assembler/disassembler.ts';
import { Chip8Inspector } from './inspector.ts';
import { Chip8 } from './machine/chip8.ts';
import { Fault } from './machine/fault.ts';
import { PROGRAM_START } from './machine/memory.ts';
import { CHIP8_OPTIONS, chip8KeyLayout, chip8Settings } from './options.ts';

class Chip8Computer implements Computer {
  readonly machine: Chip8;
  readonly isAtPrompt = false;
  readonly isPlainData = true;
  program: Uint8Array = new Uint8Array();
  /** Present for a program that was assembled. */
  private source: readonly string[] | undefined;

  constructor(private readonly environment: Environment) {
    this.machine = new Chip8(chip8Settings(environment.options), environment.seed);
  }

  load(file: ProgramFile): void {
    const source = sourceOf(file);
    this.program = programOf(file, source);
    this.source = source;
    this.machine.memory.fill(0, PROGRAM_START).set(this.program, PROGRAM_START);
  }

  listing(): string[] {
    if (!this.source) return disassemble(this.program);
    const lines = this.source.map((line) => line.replace(/[^\P{Cc}\t]/gu, '\ufffd'));
    return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
  }

  start(): void {
    this.machine.pc = PROGRAM_START;
  }

  run(): Stop {
    const { machine } = this;
    try {
      const state = machine.run();
      return { kind: state === 'running' ? 'outOfTime' : state };
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      if (fault.lacking) this.environment.unsupported(fault.lacking);
      const message = `${fault.message} ${hex(machine.opcode, 4)} at 0x${hex(machine.pc, 3)}`;
      return { kind: 'failed', failure: { message } };
    }
  }

  close(): void {
    // A CHIP-8 program has no files.
  }

  inspect(): Chip8Inspector {
    return new Chip8Inspector(this.machine, this.program.length);
  }

  memory(): Uint8Array {
    return this.machine.memory;
  }
}

export const chip8: Dialect = {
  name: 'chip8',
  title: 'CHIP-8',
  analysis: () => import('./analysis.ts'),
  boot: (environment) => new Chip8Computer(environment),
  options: CHIP8_OPTIONS,
  keyLayout: chip8KeyLayout,
  editor: { endings: ['.asm'] },
  recognise: { names: /\.(?:ch8|c8|asm)$/i },
  forms: [{ name: 'ch8', endings: ['.ch8', '.c8'], write: ({ program }: Chip8Computer) => program }],
};
