/** CHIP-8 as the debugger sees it. The listing is made from memory, so it follows a program that patches itself. */
import { hex } from '#base/words.ts';
import type {
  Data,
  Datum,
  Evaluator,
  Inspector,
  MemoryImage,
  Position,
  SourceLine,
  Supervisor,
  Visit,
} from '#engine/inspector.ts';
import { Disassembler } from './assembler/disassembler.ts';
import { Chip8Evaluator } from './evaluator.ts';
import type { Chip8 } from './machine/chip8.ts';
import { INSTRUCTION_SIZE, PROGRAM_START } from './machine/memory.ts';
import { fieldOf } from './machine/operands.ts';

/** No jump reaches further. XO-CHIP's data beyond would take too long to list for every frame. */
const JUMPS_END = 0x1000;
const KEY_WAIT = 'FX0A';
const COMPARISONS = ['3XNN', '4XNN', '5XY0', '9XY0'];
const COMPUTED_JUMP = 'BNNN';

const register = (name: string, value: number): Datum => ({
  name,
  value: `${hex(value, 2)} ${String(value).padStart(3)}`,
});

export class Chip8Inspector implements Inspector {
  /** Where the program has been seen to go, which the bytes alone do not always tell. */
  private readonly visited = new Set<number>();

  /** The registers that may change: those seen to, and the flag, which may be about to. */
  private readonly changing = new Set([0xf]);

  constructor(
    private readonly machine: Chip8,
    private readonly programBytes: number,
  ) {}

  get evaluator(): Evaluator {
    return new Chip8Evaluator(this.machine);
  }

  get depth(): number {
    return this.machine.returns.length;
  }

  get point(): number {
    return this.machine.pc;
  }

  /** The instruction that waits for a key runs again each frame, and counts once. */
  supervise(supervisor: Supervisor | undefined): void {
    const { machine } = this;
    const before = machine.registers.slice();
    let lastRun: number | undefined;
    machine.stopsHere =
      supervisor &&
      (() => {
        if (machine.pc === lastRun && machine.decoder[machine.opcode]?.pattern === KEY_WAIT) return false;
        machine.registers.forEach((value, number) => value !== before[number] && this.changing.add(number));
        const stops = supervisor.stopsAt({ lineId: machine.pc, isEmpty: false });
        lastRun = stops ? undefined : machine.pc;
        return stops;
      });
  }

  source(): SourceLine[] {
    const { memory, pc, variant, settings } = this.machine;
    this.visited.add(variant.entry).add(pc);
    const end = Math.max(
      Math.min(PROGRAM_START + this.programBytes, JUMPS_END),
      Math.max(...this.visited) + INSTRUCTION_SIZE,
    );
    const rows = new Disassembler(memory.subarray(PROGRAM_START, end), settings.variant, [...this.visited]).rows();
    return rows.flatMap(({ address, label, text, opcode }) => [
      ...(label ? [{ text: `${label}:` }] : []),
      { id: address, margin: `${hex(address, 3)} ${opcode === undefined ? '    ' : hex(opcode, 4)}`, text: ` ${text}` },
    ]);
  }

  position(): Position | undefined {
    const source = this.source();
    const line = source.findLastIndex(({ id = Infinity }) => id <= this.machine.pc);
    return line < 0 ? undefined : { line, from: 1, to: source[line].text.length };
  }

  variables(): Data {
    const { registers, index, pc, timers, variant, frameBuffer } = this.machine;
    return [
      ...Array.from(registers, (value, number) => register(`V${hex(number)}`, value)),
      { name: 'I', value: hex(index, 3) },
      { name: 'PC', value: hex(pc, 3) },
      register('DT', timers.delay),
      register('ST', timers.sound),
      ...(variant.instructionsOf.includes('xochip') ? [{ name: 'PLANE', value: String(frameBuffer.planes) }] : []),
    ];
  }

  stack(): string[] {
    return this.machine.returns.map((back) => `${hex(back - INSTRUCTION_SIZE, 3)} CALL`).reverse();
  }

  isClosed(visits: readonly Visit[]): boolean {
    const { machine } = this;
    return visits.every(({ point, followers }) => {
      const opcode = machine.wordAt(point);
      const pattern = machine.decoder[opcode]?.pattern ?? '';
      if (!COMPARISONS.includes(pattern)) return pattern !== COMPUTED_JUMP;
      const registers = [fieldOf(opcode, 'Vx'), ...(pattern.includes('Y') ? [fieldOf(opcode, 'Vy')] : [])];
      return followers.size > 1 || !registers.some((number) => this.changing.has(number));
    });
  }

  memory(): MemoryImage {
    const { memory, index, variant } = this.machine;
    return { start: 0, bytes: memory.subarray(0, variant.memorySize), home: index || PROGRAM_START };
  }
}
