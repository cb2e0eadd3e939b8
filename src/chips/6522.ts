/**
 * The MOS 6522 VIA: two 8-bit ports, two timers and their interrupts. Nothing runs each cycle, since a timer is worked
 * out from the clock when it is read.
 *
 * Left out: the shift register, input latches, handshakes, interrupts on CA2, CB1 and CB2, and the timers' uses of PB6
 * and PB7. A timer runs out after exactly its count, where the real chip takes up to two cycles more.
 */
import type { Clock } from '#base/clock.ts';
import { wordIn } from '#base/words.ts';

export const [ORB, ORA, DDRB, DDRA] = [0, 1, 2, 3];
/** The low and high bytes of timer 1's counter, of its latch, and of timer 2's counter. */
export const [T1C_L, T1C_H, T1L_L, T2C_L, T2C_H] = [4, 5, 6, 8, 9];
export const [ACR, PCR, IFR, IER, ORA_NO_HANDSHAKE] = [11, 12, 13, 14, 15];

/** The timers' bits in IFR and IER. */
export const [T1, T2] = [0x40, 0x20];
/** With this bit, a write to IER sets its other bits. Without it, the write clears them. */
export const IER_SET = 0x80;
export const ACR_T1_FREE_RUN = 0x40;
const CA1 = 0x02;
const IFR_IRQ = 0x80;
const [PCR_CA2_HIGH, PCR_CB2_HIGH] = [0x0e, 0xe0];

/** What the chip is wired to. */
export interface ViaPins {
  /** The levels that the outside puts on port A, given ORA and the control lines. */
  inputA(ora: number, ca2: boolean, cb2: boolean): number;
  inputB(orb: number): number;
  /** Called after each write to ORA or PCR. */
  outputA(ora: number, ca2: boolean, cb2: boolean): void;
  /** Called after each write to ORB. It gives true if the outside answers with a pulse on CA1. */
  outputB(orb: number, ora: number): boolean;
  /** Tells the cycles between timer 1's interrupts, which is Infinity unless it is enabled and free-running. */
  setT1Period(cycles: number): void;
}

export class Via6522 {
  /** The cycle at which the IRQ line becomes, or became, active. */
  irqAt = Infinity;
  private readonly registers = new Uint8Array(16);
  /** The cycle at which each timer reaches 0, or last did. */
  private t1EndsAt = 0;
  private t2EndsAt = 0;
  /** The cycle at which each bit in IFR is set. */
  private t1FlagAt = Infinity;
  private t2FlagAt = Infinity;
  private ca1FlagAt = Infinity;

  constructor(
    private readonly clock: Pick<Clock, 'cycles'>,
    private readonly pins: ViaPins,
  ) {}

  read(register: number): number {
    switch (register) {
      case ORB:
        return this.port(ORB, DDRB, this.pins.inputB(this.registers[ORB]));
      case ORA:
        this.endHandshake();
        return this.portA;
      case ORA_NO_HANDSHAKE:
        return this.portA;
      case T1C_L:
        this.clearFlags(T1);
        return this.t1 & 255;
      case T1C_H:
        return this.t1 >> 8;
      case T2C_L:
        this.clearFlags(T2);
        return (this.t2EndsAt - this.clock.cycles) & 255;
      case T2C_H:
        return ((this.t2EndsAt - this.clock.cycles) >> 8) & 255;
      case IFR:
        return this.ifr;
      case IER:
        return this.registers[IER] | IER_SET;
      default:
        return this.registers[register];
    }
  }

  write(register: number, byte: number): void {
    const { registers, clock } = this;
    if (register <= ORA || register === ORA_NO_HANDSHAKE || register === PCR) return this.drivePins(register, byte);
    this.reloadT1();
    if (register === IFR) return this.clearFlags(byte);
    if (register === IER) registers[IER] = byte & IER_SET ? registers[IER] | byte : registers[IER] & ~byte;
    else if (register === T1C_L || register === T1C_H) registers[register - T1C_L + T1L_L] = byte;
    else registers[register] = byte;

    if (register === T1C_H) this.t1FlagAt = this.t1EndsAt = clock.cycles + this.t1Latch;
    if (register === T2C_H) this.t2FlagAt = this.t2EndsAt = clock.cycles + wordIn(registers, T2C_L);
    if (register === T1L_L + 1) this.clearFlags(T1);
    else this.scheduleIrq();
  }

  private drivePins(register: number, byte: number): void {
    const { registers, pins } = this;
    registers[register === ORA_NO_HANDSHAKE ? ORA : register] = byte;
    if (register === ORA) this.endHandshake();
    if (register !== ORB) pins.outputA(registers[ORA], this.holds(PCR_CA2_HIGH), this.holds(PCR_CB2_HIGH));
    else if (pins.outputB(byte, registers[ORA])) {
      this.ca1FlagAt = this.clock.cycles;
      this.scheduleIrq();
    }
  }

  private endHandshake(): void {
    if (this.ca1FlagAt !== Infinity) this.clearFlags(CA1);
  }

  private get portA(): number {
    const { registers, pins } = this;
    return this.port(ORA, DDRA, pins.inputA(registers[ORA], this.holds(PCR_CA2_HIGH), this.holds(PCR_CB2_HIGH)));
  }

  private get t1Latch(): number {
    return wordIn(this.registers, T1L_L) || 1;
  }

  private get isFreeRunning(): boolean {
    return (this.registers[ACR] & ACR_T1_FREE_RUN) !== 0;
  }

  private get t1(): number {
    this.reloadT1();
    return this.t1EndsAt - this.clock.cycles;
  }

  private get ifr(): number {
    const now = this.clock.cycles;
    const flags = (now >= this.t1FlagAt ? T1 : 0) | (now >= this.t2FlagAt ? T2 : 0) | (now >= this.ca1FlagAt ? CA1 : 0);
    return flags & this.registers[IER] ? flags | IFR_IRQ : flags;
  }

  private reloadT1(): void {
    const overdue = this.clock.cycles - this.t1EndsAt;
    if (overdue >= 0) this.t1EndsAt += this.t1Latch * (Math.floor(overdue / this.t1Latch) + 1);
  }

  private clearFlags(bits: number): void {
    const raised = bits & this.ifr;
    this.reloadT1();
    if (raised & T1) this.t1FlagAt = this.isFreeRunning ? this.t1EndsAt : Infinity;
    if (raised & T2) this.t2FlagAt = Infinity;
    if (raised & CA1) this.ca1FlagAt = Infinity;
    this.scheduleIrq();
  }

  private scheduleIrq(): void {
    const ier = this.registers[IER];
    const timersAt = Math.min(ier & T1 ? this.t1FlagAt : Infinity, ier & T2 ? this.t2FlagAt : Infinity);
    this.irqAt = Math.min(timersAt, ier & CA1 ? this.ca1FlagAt : Infinity);
    this.pins.setT1Period(ier & T1 && this.isFreeRunning ? this.t1Latch : Infinity);
  }

  private port(output: number, ddr: number, input: number): number {
    return (this.registers[output] & this.registers[ddr]) | (input & ~this.registers[ddr]);
  }

  private holds(level: number): boolean {
    return (this.registers[PCR] & level) === level;
  }
}
