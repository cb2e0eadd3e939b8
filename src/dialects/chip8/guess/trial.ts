/** A short run that nobody sees, with every key pressed in turn, to learn what the code alone does not show. */
import { caught } from '#base/errors.ts';
import type { Code } from '../assembler/survey.ts';
import { Chip8 } from '../machine/chip8.ts';
import { Fault } from '../machine/fault.ts';
import { PROGRAM_START } from '../machine/memory.ts';
import { fieldOf } from '../machine/operands.ts';
import type { Chip8Settings } from '../machine/settings.ts';

const MOST_SECONDS = 8;
/** A trial is cut off after as many instructions as its variant usually runs in so many frames. */
const MOST_FRAMES = 2000;
const MOST_INSTRUCTIONS = 400_000;
/** Fast enough that a game's steps are done in time, and can be counted. */
const INSTRUCTIONS_PER_FRAME = 10_000;
const KEY_SECONDS = 0.08;
/** A program that looks so often in one frame at the timer or the keys is idle, and the rest of the frame is skipped. */
const IDLE_LOOKS = 20;
/** A longer delay is a pause, and not the length of a game's step. */
const LONGEST_STEP_TICKS = 8;

export class Trial {
  /** It ran into something that no variant can carry out. */
  readonly hasCrashed: boolean;
  /** The instructions that drew code, stored over it, or read memory that nothing had filled. */
  readonly strays = new Set<number>();
  /** The pad's keys that were tested. */
  readonly keys = new Set<number>();
  /** For each step that was timed by the delay timer, how many instructions a frame it needed to be done in time. */
  readonly speeds: number[] = [];
  private readonly chip: Chip8;
  private readonly written = new Set<number>();
  private readonly budget: number;
  private count = 0;
  private looks = 0;
  private step: { readonly ticks: number; readonly startedAt: number } | undefined;

  constructor(
    private readonly program: Uint8Array,
    private readonly code: ReadonlyMap<number, Code>,
    settings: Chip8Settings,
  ) {
    const chip = (this.chip = new Chip8(settings, 0));
    chip.load(program, { ...settings, drawEndsFrame: false, instructionsPerFrame: INSTRUCTIONS_PER_FRAME });
    this.budget = Math.min(MOST_FRAMES * chip.variant.instructionsPerFrame, MOST_INSTRUCTIONS);
    chip.stopsHere = () => this.watch();
    for (let press = 0; press * 2 * KEY_SECONDS < MOST_SECONDS; press++) {
      const key = (press % 16).toString(16);
      chip.keyboard.play([
        { kind: 'wait', seconds: KEY_SECONDS },
        { kind: 'hold', key, seconds: KEY_SECONDS },
      ]);
    }
    chip.clock.horizon = chip.clock.cyclesIn(MOST_SECONDS);
    const end = caught(Fault, () => chip.run());
    this.hasCrashed = end instanceof Fault && end.remedy.variant === undefined;
  }

  /** Sees the instruction that is about to run, and gives true when the trial has had its share. */
  private watch(): boolean {
    const { opcode, decoder, registers, timers } = this.chip;
    const x = fieldOf(opcode, 'Vx');
    switch (decoder[opcode]?.pattern) {
      case 'DXYN':
        this.noteRead(fieldOf(opcode, 'nibble'), true);
        break;
      case 'FX65':
        this.noteRead(x + 1, false);
        break;
      case 'FX55':
        this.noteWrite(x + 1);
        break;
      case 'FX33':
        this.noteWrite(3);
        break;
      case 'EX9E':
      case 'EXA1':
        this.keys.add(registers[x] & 0xf);
        this.noteLook();
        break;
      case 'FX15':
        this.step = { ticks: registers[x], startedAt: this.count };
        break;
      case 'FX07':
        this.endStep();
        if (timers.delay > 0) this.noteLook();
        break;
      default:
    }
    return ++this.count > this.budget;
  }

  private noteRead(length: number, isSprite: boolean): void {
    const { index, pc } = this.chip;
    for (let address = index; address < index + length; address++) {
      const isEmpty = address >= PROGRAM_START + this.program.length && !this.written.has(address);
      if (isEmpty || (isSprite && this.code.has(address))) this.strays.add(pc);
    }
  }

  private noteWrite(length: number): void {
    const { index, pc } = this.chip;
    for (let address = index; address < index + length; address++) {
      this.written.add(address);
      if (this.code.has(address)) this.strays.add(pc);
    }
  }

  private noteLook(): void {
    if (++this.looks % IDLE_LOOKS === 0) this.chip.finishFrame();
  }

  private endStep(): void {
    const { ticks = 0, startedAt = 0 } = this.step ?? {};
    if (ticks > 0 && ticks <= LONGEST_STEP_TICKS) this.speeds.push((this.count - startedAt) / ticks);
    this.step = undefined;
  }
}
