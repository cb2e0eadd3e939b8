/**
 * The machine that the COSMAC VIP's CHIP-8 interpreter presents to a program. A clock cycle is one
 * instruction. The RCA 1802 underneath is left out, and with it the real cost of each instruction.
 */
import { ASCII } from '#base/charset.ts';
import { Clock } from '#base/clock.ts';
import { Keyboard } from '#base/keyboard.ts';
import type { Machine, Picture } from '#base/machine.ts';
import type { Listener } from '#base/sound.ts';
import { Fault, foreignInstruction } from './fault.ts';
import { FrameBuffer } from './frame-buffer.ts';
import { decode, fieldOf } from './instructions.ts';
import { Keypad } from './keypad.ts';
import { freshMemory, INSTRUCTION_SIZE, MEMORY_SIZE, PROGRAM_START } from './memory.ts';
import type { Chip8Settings } from './settings.ts';
import { FRAMES_PER_SECOND, Timers } from './timers.ts';

const FLAG = 0xf;
/** As many return addresses as fit in the VIP's stack, from 0xEA0 to 0xECF. */
const DEEPEST_CALL = 24;

export type State = 'running' | 'waiting' | 'ended';

export class Chip8 implements Machine {
  readonly charset = ASCII;
  readonly clock: Clock;
  readonly keyboard: Keyboard;
  readonly keypad: Keypad;
  readonly timers: Timers;
  readonly frameBuffer: FrameBuffer;
  readonly memory = freshMemory();
  readonly registers = new Uint8Array(16);
  index = 0;
  /** The address of the instruction that is running, or is about to. */
  pc = PROGRAM_START;
  readonly returns: number[] = [];
  /** A debugger sets this, to be asked before each instruction whether to stop. */
  stopsHere: (() => boolean) | undefined = undefined;

  private nextPc = 0;
  private nextCycles = 0;
  private state: State = 'running';
  private scannedFrame = -1;

  constructor(
    readonly settings: Chip8Settings,
    private randomState: number,
  ) {
    this.clock = new Clock(FRAMES_PER_SECOND * settings.instructionsPerFrame);
    this.keyboard = new Keyboard(this.clock);
    this.keypad = new Keypad(this.keyboard, settings.keyWaitEndsOnRelease);
    this.timers = new Timers(this.clock, settings.instructionsPerFrame);
    this.frameBuffer = new FrameBuffer(settings.clipsSprites);
  }

  get opcode(): number {
    return (this.memory[this.pc] << 8) | this.memory[(this.pc + 1) % MEMORY_SIZE];
  }

  /**
   * Runs to the clock's horizon, unless the program ends or is left waiting for a key.
   * @throws Fault with `pc` still at the instruction.
   */
  run(): State {
    this.state = 'running';
    while (this.state === 'running' && this.clock.cycles < this.clock.horizon) {
      if (this.scannedFrame !== this.timers.frame) this.scanKeys();
      else if (this.stopsHere?.()) this.clock.endSliceAt(this.clock.cycles);
      else this.step();
    }
    return this.state;
  }

  picture(): Picture {
    return this.frameBuffer.picture();
  }

  listen(sampleRate: number): Listener {
    return this.timers.listen(sampleRate);
  }

  screenText(): string[] {
    return this.frameBuffer.text();
  }

  /** The flag is written after the result, so it wins when VF is the target. */
  set(register: number, value: number, flag?: boolean): void {
    this.registers[register] = value;
    if (flag !== undefined) this.registers[FLAG] = Number(flag);
  }

  point(address: number): void {
    this.index = address % MEMORY_SIZE;
  }

  read(count: number): number[] {
    return Array.from({ length: count }, (_, offset) => this.memory[(this.index + offset) % MEMORY_SIZE]);
  }

  write(bytes: Iterable<number>): void {
    let address = this.index;
    for (const byte of bytes) this.memory[address++ % MEMORY_SIZE] = byte;
  }

  /** CHIP-8 has no instruction to end with, so programs jump to themselves. */
  jump(address: number): void {
    this.nextPc = address;
    if (address % MEMORY_SIZE === this.pc && this.timers.haveRunOut) this.state = 'ended';
  }

  call(address: number): void {
    if (this.returns.length === DEEPEST_CALL) throw new Fault('stack overflow in call');
    this.returns.push(this.nextPc);
    this.nextPc = address;
  }

  return(): void {
    const address = this.returns.pop();
    if (address === undefined) throw new Fault('empty stack in return');
    this.nextPc = address;
  }

  skipIf(condition: boolean): void {
    if (condition) this.nextPc += INSTRUCTION_SIZE;
  }

  draw(left: number, top: number, height: number): void {
    this.registers[FLAG] = Number(this.frameBuffer.draw(left, top, this.read(height)));
    if (this.settings.drawEndsFrame) this.nextCycles = this.timers.after(1);
  }

  /** Until there is a key, the instruction runs again each frame. */
  awaitKey(register: number): void {
    const answer = this.keypad.takeAnswer();
    if (answer !== undefined) return this.set(register, answer);
    this.nextPc = this.pc;
    this.nextCycles = this.timers.after(1);
    if (!this.keypad.isDeserted) return;
    this.state = 'waiting';
    // A key is then seen the moment it comes, however the host slices time.
    this.scannedFrame = -1;
  }

  /** A scrambled counter, so that neighbouring seeds have nothing in common. It is not the VIP's sequence. */
  randomByte(): number {
    this.randomState = (this.randomState + 0x9e3779b9) | 0;
    const mixed = Math.imul(this.randomState ^ (this.randomState >>> 16), 0x85ebca6b);
    return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 24;
  }

  private scanKeys(): void {
    this.scannedFrame = this.timers.frame;
    this.keypad.scan();
    if (this.keypad.isBreakDown) this.state = 'ended';
  }

  private step(): void {
    const { opcode, registers, clock } = this;
    const instruction = decode(opcode);
    if (!instruction) throw foreignInstruction(opcode);
    this.nextPc = this.pc + INSTRUCTION_SIZE;
    this.nextCycles = clock.cycles + 1;
    const x = fieldOf(opcode, 'Vx');
    instruction.run(this, {
      x,
      vx: registers[x],
      vy: registers[fieldOf(opcode, 'Vy')],
      nibble: fieldOf(opcode, 'nibble'),
      byte: fieldOf(opcode, 'byte'),
      address: fieldOf(opcode, 'address'),
    });
    this.pc = this.nextPc % MEMORY_SIZE;
    if (this.state === 'running') clock.cycles = this.nextCycles;
  }
}
