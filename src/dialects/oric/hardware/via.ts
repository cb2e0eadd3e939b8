/** The 6522 in page 3: two timers, and the ports that lead to the sound chip and the keys. */
import type { Oric } from '../firmware/oric.ts';
import { USUAL_PERIOD } from '../firmware/ticks.ts';
import { REGISTERS } from './synthesiser.ts';

const PORT_B = 0;
const PORT_A = 1;
const DIRECTIONS_B = 2;
const DIRECTIONS_A = 3;
const TIMER_1 = 4;
const RELOAD = 6;
const TIMER_2 = 8;
const TIMER_CONTROL = 11;
const LINE_CONTROL = 12;
const FLAGS = 13;
const ENABLED = 14;
const QUIET_PORT_A = 15;

const TIMER_1_FLAG = 64;
const TIMER_2_FLAG = 32;
/** In the flags: any that is enabled. When enabling: set these bits, rather than clear them. */
const TOP_BIT = 128;
const TIMER_1_REPEATS = 64;
const KEY_SENSE = 8;
/** The two control lines' bits in `LINE_CONTROL`. Both high choose a register; one reads and one writes. */
const READ_LINE = 0x0e;
const WRITE_LINE = 0xe0;
/** As the firmware leaves them. */
const BOOT_REGISTERS = [0xb0, 0xfe, 0xf7, 0xff, 0, 0, 0x10, 0x27, 0, 0, 0, 0x40, 0xdd, 0, TIMER_1_FLAG, 0];

export class Via {
  /** When an enabled timer asks, or asked, for an interrupt. */
  interruptAt = USUAL_PERIOD;
  private readonly registers = Uint8Array.from(BOOT_REGISTERS);
  /** When each timer runs out, or last did. */
  private timer1EndsAt = USUAL_PERIOD;
  private timer2EndsAt = 0;
  /** When each timer's flag goes up. */
  private timer1FlagAt = USUAL_PERIOD;
  private timer2FlagAt = Infinity;
  private soundRegister = REGISTERS.port;

  constructor(private readonly oric: Oric) {}

  read(register: number): number {
    const { registers } = this;
    switch (register) {
      case PORT_B:
        return this.port(PORT_B, DIRECTIONS_B, this.sensesKey() ? 255 : 255 - KEY_SENSE);
      case PORT_A:
      case QUIET_PORT_A:
        return this.port(PORT_A, DIRECTIONS_A, this.soundOutput());
      case TIMER_1:
        this.clearFlags(TIMER_1_FLAG);
        return this.timer1() & 255;
      case TIMER_1 + 1:
        return this.timer1() >> 8;
      case TIMER_2:
        this.clearFlags(TIMER_2_FLAG);
        return this.timer2() & 255;
      case TIMER_2 + 1:
        return this.timer2() >> 8;
      case FLAGS:
        return this.flags();
      case ENABLED:
        return registers[ENABLED] | TOP_BIT;
      default:
        return registers[register];
    }
  }

  write(register: number, byte: number): void {
    const { registers } = this;
    const now = this.oric.clock.cycles;
    this.reloadTimer1();
    if (register === FLAGS) return this.clearFlags(byte);
    const enabled = registers[ENABLED];
    if (register === ENABLED) registers[ENABLED] = byte & TOP_BIT ? enabled | byte : enabled & ~byte;
    else if (register === TIMER_1 || register === TIMER_1 + 1) registers[register - TIMER_1 + RELOAD] = byte;
    else registers[register === QUIET_PORT_A ? PORT_A : register] = byte;

    if (register === TIMER_1 + 1) this.timer1FlagAt = this.timer1EndsAt = now + this.period;
    if (register === TIMER_2 + 1) this.timer2FlagAt = this.timer2EndsAt = now + registers[TIMER_2] + (byte << 8);
    if (register === PORT_A || register === QUIET_PORT_A || register === LINE_CONTROL) this.driveSoundChip();
    else this.retime();
  }

  /** What the firmware's interrupt handler does to the chip. */
  acknowledgeTick(): void {
    this.clearFlags(TIMER_1_FLAG);
  }

  stopTick(): void {
    this.write(ENABLED, TIMER_1_FLAG);
  }

  startTick(): void {
    this.write(TIMER_CONTROL, TIMER_1_REPEATS);
    this.write(TIMER_1, USUAL_PERIOD & 255);
    this.write(TIMER_1 + 1, USUAL_PERIOD >> 8);
    this.write(ENABLED, TOP_BIT | TIMER_1_FLAG);
  }

  private get period(): number {
    return this.registers[RELOAD] + (this.registers[RELOAD + 1] << 8) || 1;
  }

  private get repeats(): boolean {
    return (this.registers[TIMER_CONTROL] & TIMER_1_REPEATS) !== 0;
  }

  private reloadTimer1(): void {
    const overdue = this.oric.clock.cycles - this.timer1EndsAt;
    if (overdue >= 0) this.timer1EndsAt += this.period * (Math.floor(overdue / this.period) + 1);
  }

  private timer1(): number {
    this.reloadTimer1();
    return this.timer1EndsAt - this.oric.clock.cycles;
  }

  private timer2(): number {
    return (this.timer2EndsAt - this.oric.clock.cycles) & 0xffff;
  }

  private flags(): number {
    const now = this.oric.clock.cycles;
    const flags = (now >= this.timer1FlagAt ? TIMER_1_FLAG : 0) | (now >= this.timer2FlagAt ? TIMER_2_FLAG : 0);
    return flags & this.registers[ENABLED] ? flags | TOP_BIT : flags;
  }

  private clearFlags(bits: number): void {
    const raised = bits & this.flags();
    this.reloadTimer1();
    if (raised & TIMER_1_FLAG) this.timer1FlagAt = this.repeats ? this.timer1EndsAt : Infinity;
    if (raised & TIMER_2_FLAG) this.timer2FlagAt = Infinity;
    this.retime();
  }

  private retime(): void {
    const enabled = this.registers[ENABLED];
    const timer1At = enabled & TIMER_1_FLAG ? this.timer1FlagAt : Infinity;
    this.interruptAt = Math.min(timer1At, enabled & TIMER_2_FLAG ? this.timer2FlagAt : Infinity);
    this.oric.ticks.setPeriod(enabled & TIMER_1_FLAG && this.repeats ? this.period : Infinity);
  }

  private port(output: number, directions: number, input: number): number {
    const outputs = this.registers[directions];
    return (this.registers[output] & outputs) | (input & ~outputs);
  }

  private isHigh(line: number): boolean {
    return (this.registers[LINE_CONTROL] & line) === line;
  }

  private driveSoundChip(): void {
    if (!this.isHigh(WRITE_LINE)) return;
    if (this.isHigh(READ_LINE)) this.soundRegister = this.registers[PORT_A];
    else this.oric.sound.write(this.soundRegister, this.registers[PORT_A]);
  }

  private soundOutput(): number {
    return this.isHigh(READ_LINE) && !this.isHigh(WRITE_LINE)
      ? this.oric.sound.registers[this.soundRegister & 15]
      : 255;
  }

  /** Port B chooses a row of keys, and the sound chip's port has a 0 for each column to look at. */
  private sensesKey(): boolean {
    const { keys, sound } = this.oric;
    return (keys.columnsDown(this.registers[PORT_B] & 7) & ~sound.registers[REGISTERS.port]) !== 0;
  }
}
