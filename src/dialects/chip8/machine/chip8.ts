/**
 * The machine that a CHIP-8 interpreter presents to a program. A clock cycle is one instruction. The
 * processor underneath, which on the VIP was an RCA 1802, is left out, and with it the real cost of each instruction.
 */
import { ASCII } from '#base/charset.ts';
import { Clock } from '#base/clock.ts';
import { Keyboard } from '#base/keyboard.ts';
import type { Machine, Picture } from '#base/machine.ts';
import type { Listener } from '#base/sound.ts';
import { PATTERN_BYTES } from './buzzer.ts';
import { decoderOf, foreignInstruction, type Decoder } from './decoder.ts';
import { Fault } from './fault.ts';
import { FrameBuffer } from './frame-buffer.ts';
import { Keypad } from './keypad.ts';
import { addLargeDigits, freshMemory, INSTRUCTION_SIZE, PROGRAM_START } from './memory.ts';
import { FLAG, Operands } from './operands.ts';
import { VARIANTS, type Chip8Settings, type Variant, type VariantName } from './settings.ts';
import { FRAMES_PER_SECOND, Timers } from './timers.ts';

/** Every variant fills a screen that is twice as wide as it is high. */
const ASPECT = 2;
const LARGE_SPRITE_HEIGHT = 16;

export type State = 'running' | 'waiting' | 'ended';

export class Chip8 implements Machine {
  readonly charset = ASCII;
  readonly clock: Clock;
  readonly keyboard: Keyboard;
  readonly keypad: Keypad;
  readonly timers: Timers;
  readonly frameBuffer = new FrameBuffer();
  readonly memory = freshMemory();
  readonly registers = new Uint8Array(16);
  /** The HP 48's user flags, in which FX75 keeps registers. */
  readonly flags = new Uint8Array(16);
  index = 0;
  /** The address of the instruction that is running, or is about to. */
  pc = PROGRAM_START;
  readonly returns: number[] = [];
  variant: Variant;
  decoder: Decoder;
  /** A debugger sets this, to be asked before each instruction whether to stop. */
  stopsHere: (() => boolean) | undefined = undefined;

  private readonly operands = new Operands(this.registers);
  private addressMask = 0;
  private hasLargeSprites = false;
  private nextPc = 0;
  private state: State = 'running';
  private scannedFrame = -1;

  constructor(
    public settings: Chip8Settings,
    private randomState: number,
  ) {
    this.clock = new Clock(FRAMES_PER_SECOND * settings.instructionsPerFrame);
    this.keyboard = new Keyboard(this.clock);
    this.keypad = new Keypad(this.keyboard);
    this.timers = new Timers(this.clock);
    this.variant = VARIANTS[settings.variant];
    this.decoder = decoderOf(settings.variant);
    this.load(new Uint8Array(), settings);
  }

  get opcode(): number {
    return this.wordAt(this.pc);
  }

  /** Becomes the interpreter that the program is for, with a clear screen. */
  load(program: Uint8Array, settings: Chip8Settings): void {
    const hertz = FRAMES_PER_SECOND * settings.instructionsPerFrame;
    this.keyboard.retime(hertz / this.clock.hertz);
    this.clock.retune(hertz);
    this.timers.reset();
    this.settings = settings;
    this.become(settings.variant);
    this.memory.fill(0, PROGRAM_START).set(program, PROGRAM_START);
    this.frameBuffer.setLowResolution(this.variant.height);
    this.frameBuffer.selectPlanes(1);
    this.returns.length = 0;
    this.pc = this.variant.entry;
  }

  /** Takes on a variant's instructions and memory. The quirks and the speed stay as they are. */
  become(name: VariantName): void {
    this.settings = { ...this.settings, variant: name };
    this.variant = VARIANTS[name];
    this.decoder = decoderOf(name);
    this.addressMask = this.variant.memorySize - 1;
    this.hasLargeSprites = this.variant.instructionsOf.includes('schip');
    if (this.hasLargeSprites) addLargeDigits(this.memory);
  }

  /**
   * Runs to the clock's horizon, unless the program ends or is left waiting for a key.
   * @throws Fault with `pc` still at the instruction.
   */
  run(): State {
    const { clock, timers } = this;
    this.state = 'running';
    while (this.state === 'running' && clock.cycles < clock.horizon) {
      if (this.scannedFrame !== timers.frame) this.scanKeys();
      else if (!this.stopsHere) this.runUntil(Math.min(clock.horizon, timers.after(1)));
      else if (this.stopsHere()) clock.endSliceAt(clock.cycles);
      else this.runUntil(clock.cycles + 1);
    }
    return this.state;
  }

  picture(): Picture {
    const { frameBuffer, variant } = this;
    const { width, height } = frameBuffer;
    return { width, height, pixels: frameBuffer.pixels(), palette: variant.palette, aspect: ASPECT };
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
    if (flag !== undefined) this.registers[FLAG] = flag ? 1 : 0;
  }

  wordAt(address: number): number {
    const { memory, addressMask } = this;
    return (memory[address & addressMask] << 8) | memory[(address + 1) & addressMask];
  }

  point(address: number): void {
    this.index = address & this.addressMask;
  }

  /** F000's address is the word after it. */
  pointFar(): void {
    this.point(this.wordAt(this.nextPc));
    this.nextPc += INSTRUCTION_SIZE;
  }

  /** The byte so far past I. */
  read(offset: number): number {
    return this.memory[(this.index + offset) & this.addressMask];
  }

  write(offset: number, byte: number): void {
    this.memory[(this.index + offset) & this.addressMask] = byte;
  }

  /** CHIP-8 has no instruction to end with, so programs jump to themselves. */
  jump(address: number): void {
    this.nextPc = address;
    if ((address & this.addressMask) === this.pc && this.timers.haveRunOut) this.state = 'ended';
  }

  exit(): void {
    this.nextPc = this.pc;
    this.state = 'ended';
  }

  call(address: number): void {
    if (this.returns.length === this.variant.deepestCall) throw new Fault('stack overflow in call');
    this.returns.push(this.nextPc);
    this.nextPc = address;
  }

  return(): void {
    const address = this.returns.pop();
    if (address === undefined) throw new Fault('empty stack in return');
    this.nextPc = address;
  }

  callMachineCode(): never {
    throw foreignInstruction(this.opcode);
  }

  skipIf(condition: boolean): void {
    if (condition) this.nextPc += this.decoder[this.wordAt(this.nextPc)]?.size ?? INSTRUCTION_SIZE;
  }

  /** The starting position always wraps. With both planes selected, the second's rows follow the first's in memory. */
  draw(x: number, y: number, height: number): void {
    const { frameBuffer } = this;
    const { clipsSprites, drawEndsFrame } = this.settings;
    const isLarge = height === 0 && this.hasLargeSprites;
    const rows = isLarge ? LARGE_SPRITE_HEIGHT : height;
    const left = x % frameBuffer.width;
    const top = y % frameBuffer.height;
    let hasCollided = false;
    for (let plane = 1, offset = 0; plane <= frameBuffer.planes; plane <<= 1) {
      if (!(frameBuffer.planes & plane)) continue;
      for (let row = 0; row < rows; row++) {
        const bits = (this.read(offset++) << 8) | (isLarge ? this.read(offset++) : 0);
        if (frameBuffer.drawRow(left, top + row, bits, plane, clipsSprites)) hasCollided = true;
      }
    }
    this.registers[FLAG] = hasCollided ? 1 : 0;
    if (drawEndsFrame) this.finishFrame();
  }

  /** Until there is a key, the instruction runs again each frame. */
  awaitKey(register: number): void {
    const answer = this.keypad.takeAnswer(this.pc, this.settings.keyWaitEndsOnRelease);
    if (answer !== undefined) return this.set(register, answer);
    this.nextPc = this.pc;
    if (!this.keypad.isDeserted) return this.finishFrame();
    this.state = 'waiting';
    // A key is then seen the moment it comes, however the host slices time.
    this.scannedFrame = -1;
  }

  loadPattern(): void {
    if (this.timers.isHeard) this.timers.setPattern(new Uint8Array(PATTERN_BYTES).map((_, at) => this.read(at)));
  }

  /** A scrambled counter, so that neighbouring seeds have nothing in common. It is not the VIP's sequence. */
  randomByte(): number {
    this.randomState = (this.randomState + 0x9e3779b9) | 0;
    const mixed = Math.imul(this.randomState ^ (this.randomState >>> 16), 0x85ebca6b);
    return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 24;
  }

  /** Makes the instruction that is running the last of its frame. */
  finishFrame(): void {
    this.clock.cycles = this.timers.after(1) - 1;
  }

  private scanKeys(): void {
    this.scannedFrame = this.timers.frame;
    this.keypad.scan();
    if (this.keypad.isBreakDown) this.state = 'ended';
  }

  /** An instruction that stops the machine takes no time. */
  private runUntil(due: number): void {
    const { clock, memory, operands, addressMask, decoder } = this;
    const { countdown } = clock;
    clock.due = due;
    do {
      const { pc } = this;
      const opcode = (memory[pc] << 8) | memory[(pc + 1) & addressMask];
      const instruction = decoder[opcode];
      if (instruction === undefined) throw foreignInstruction(opcode);
      operands.opcode = opcode;
      this.nextPc = pc + INSTRUCTION_SIZE;
      instruction.run(this, operands);
      this.pc = this.nextPc & addressMask;
    } while (this.state === 'running' && --countdown[0] > 0);
  }
}
