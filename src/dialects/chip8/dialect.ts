/** CHIP-8 behind the same session as the BASICs. It has no prompt: it loads a program, and runs it. */
import { caught } from '#base/errors.ts';
import { hex } from '#base/words.ts';
import type { Computer, ProgramFile, Stop } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import type { Environment } from '#engine/environment.ts';
import { disassemble } from './assembler/disassembler.ts';
import { guess } from './guess/guess.ts';
import { Chip8Inspector } from './inspector.ts';
import { Chip8 } from './machine/chip8.ts';
import { Fault } from './machine/fault.ts';
import { settingsOf, type Chip8Settings } from './machine/settings.ts';
import { CHIP8_OPTIONS, chip8KeyLayout, describe, overridesIn } from './options.ts';
import { programOf, RECOGNISER, sourceOf } from './program-file.ts';

class Chip8Computer implements Computer {
  readonly machine: Chip8;
  readonly isAtPrompt = false;
  readonly isPlainData = true;
  program: Uint8Array = new Uint8Array();
  /** Present for a program that was assembled. */
  private source: readonly string[] | undefined;
  /** What the options leave no choice about. */
  private readonly overrides: Partial<Chip8Settings>;

  constructor(private readonly environment: Environment) {
    this.overrides = overridesIn(environment.options);
    this.machine = new Chip8({ ...settingsOf('vip'), ...this.overrides }, environment.seed);
  }

  get title(): string {
    return describe(this.machine.settings);
  }

  get padHints(): Computer['padHints'] {
    const { fire, ...ways } = this.machine.keypad.steering.digits;
    const hints: [string, string][] = [];
    if (Object.keys(ways).length > 0) hints.push(['Arrows', 'move']);
    if (fire !== undefined) hints.push(['Space', 'fire']);
    return hints;
  }

  load(file: ProgramFile): void {
    const source = sourceOf(file);
    this.program = programOf(file, source, this.overrides.variant);
    this.source = source;
    const { settings, steering } = guess(this.program, this.overrides);
    this.machine.load(this.program, settings);
    this.machine.keypad.steering = steering;
  }

  listing(): string[] {
    if (!this.source) return disassemble(this.program, this.machine.settings.variant);
    const lines = this.source.map((line) => line.replace(/[^\P{Cc}\t]/gu, '\ufffd'));
    return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
  }

  start(): void {
    this.machine.pc = this.machine.variant.entry;
  }

  run(): Stop {
    const state = caught(Fault, () => this.machine.run());
    return state instanceof Fault ? this.meet(state) : { kind: state === 'running' ? 'outOfTime' : state };
  }

  close(): void {
    // A CHIP-8 program has no files.
  }

  inspect(): Chip8Inspector {
    return new Chip8Inspector(this.machine, this.program.length);
  }

  memory(): Uint8Array {
    return this.machine.memory.subarray(0, this.machine.variant.memorySize);
  }

  /** A later variant's instruction may lie where the guess could not see it. The machine then grows to fit. */
  private meet({ message, remedy: { lacking, variant } }: Fault): Stop {
    const { machine } = this;
    if (variant && !this.overrides.variant) {
      machine.become(variant);
      return this.run();
    }
    if (lacking) this.environment.unsupported(lacking);
    if (variant) this.environment.notice(`this program needs --quirks ${variant}`);
    return { kind: 'failed', failure: { message: `${message} ${hex(machine.opcode, 4)} at 0x${hex(machine.pc, 3)}` } };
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
  recognise: RECOGNISER,
  forms: [{ name: 'ch8', endings: ['.ch8', '.c8', '.sc8', '.xo8'], write: ({ program }: Chip8Computer) => program }],
};
