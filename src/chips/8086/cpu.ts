/**
 * The Intel 8086, with the instructions that the 80186 added and the data sheet's counts of clocks. As on the 186, a
 * shift's count is taken modulo 32. Of the 386, it has only what `386.ts` lists.
 * Left out: undocumented opcodes, the 8087, the prefetch queue, single-stepping by TF, and clocks for odd addresses.
 */
import { decodingTable, SECOND_PAGE, type DecodingTable } from './decoding.ts';
import { BP, BX, CS, DI, DS, Registers, SI, signExtended, SP, SS, type Size } from './registers.ts';

export interface Bus {
  /** An address has twenty bits. */
  peek(address: number): number;
  poke(address: number, byte: number): void;
  input(port: number): number;
  output(port: number, byte: number): void;
}

const ADDRESS_MASK = 0xfffff;
const TWO_BYTE_OPCODE = 0x0f;
/** The 8086 took any number of prefixes, so a segment that is full of them would never end. */
const LONGEST_INSTRUCTION = 15;
const NO_OVERRIDE = -1;

/** For each r/m field: the registers that are added up, and the clocks that this takes. */
const ADDRESSING: readonly { base: number; index?: number; clocks: number }[] = [
  { base: BX, index: SI, clocks: 7 },
  { base: BX, index: DI, clocks: 8 },
  { base: BP, index: SI, clocks: 8 },
  { base: BP, index: DI, clocks: 7 },
  { base: SI, clocks: 5 },
  { base: DI, clocks: 5 },
  { base: BP, clocks: 5 },
  { base: BX, clocks: 5 },
];

export class Intel8086 extends Registers {
  /** The type of the latest interrupt. */
  interruptType = 0;

  /** What is known of the present instruction: where it starts, and the clocks that it has taken. */
  start = 0;
  clocks = 0;
  /** Its prefixes. `repeatsWhile` is the ZF that a repeated comparison goes on with. */
  override = NO_OVERRIDE;
  repeatsWhile: boolean | undefined = undefined;
  wordSize: Size = 2;
  /** The size of its operands. */
  size: Size = 2;
  /** The fields of its mod-reg-r/m byte, and the address that they give if the operand is in memory. */
  reg = 0;
  rm = 0;
  isInMemory = false;
  segment = DS;
  offset = 0;
  private readonly table: DecodingTable = decodingTable();

  constructor(readonly bus: Bus) {
    super();
  }

  /** Runs one instruction and gives its clocks. At an opcode that it lacks it gives 0, and IP does not move. */
  step(): number {
    this.start = this.ip;
    this.clocks = 0;
    this.override = NO_OVERRIDE;
    this.repeatsWhile = undefined;
    this.wordSize = 2;
    for (let length = 0; length < LONGEST_INSTRUCTION; length++) {
      let opcode = this.fetch(1);
      if (opcode === TWO_BYTE_OPCODE) opcode = SECOND_PAGE + this.fetch(1);
      const forms = this.table[opcode];
      if (forms && forms.length > 1) this.decodeOperand();
      const form = forms?.[forms.length > 1 ? this.reg : 0];
      if (!form || (form.needsMemory && !this.isInMemory)) break;
      this.size = form.isByte ? 1 : this.wordSize;
      this.clocks += this.isInMemory ? form.memoryClocks : form.clocks;
      form.operate(this, opcode);
      if (!form.isPrefix) return this.clocks;
    }
    this.ip = this.start;
    return 0;
  }

  /** A word at the last byte of a segment takes its high byte from the first. */
  read(segment: number, offset: number, size: Size): number {
    const base = this.segments[segment] << 4;
    const low = this.bus.peek((base + (offset & 0xffff)) & ADDRESS_MASK);
    if (size === 1) return low;
    const word = low | (this.bus.peek((base + ((offset + 1) & 0xffff)) & ADDRESS_MASK) << 8);
    return size === 2 ? word : word + this.read(segment, offset + 2, 2) * 0x10000;
  }

  write(segment: number, offset: number, value: number, size: Size): void {
    const base = this.segments[segment] << 4;
    for (let index = 0; index < size; index++)
      this.bus.poke((base + ((offset + index) & 0xffff)) & ADDRESS_MASK, (value >> (8 * index)) & 0xff);
  }

  /** A word's high byte is the next port's. */
  input(port: number): number {
    let value = 0;
    for (let index = 0; index < this.size; index++) value |= this.bus.input((port + index) & 0xffff) << (8 * index);
    return value;
  }

  output(port: number, value: number): void {
    for (let index = 0; index < this.size; index++)
      this.bus.output((port + index) & 0xffff, (value >> (8 * index)) & 0xff);
  }

  fetch(size: Size = this.size): number {
    const { ip } = this;
    const value = size === 1 ? this.bus.peek(((this.segments[CS] << 4) + ip) & ADDRESS_MASK) : this.read(CS, ip, size);
    this.ip = (ip + size) & 0xffff;
    return value;
  }

  fetchSigned(size: Size): number {
    return signExtended(this.fetch(size), size);
  }

  /** The segment register for data: DS, unless a prefix names another. */
  get dataSegment(): number {
    return this.override === NO_OVERRIDE ? DS : this.override;
  }

  /** What the mod and r/m fields name: a register, or memory. */
  get operand(): number {
    return this.isInMemory ? this.read(this.segment, this.offset, this.size) : this.get(this.rm, this.size);
  }

  set operand(value: number) {
    if (this.isInMemory) this.write(this.segment, this.offset, value, this.size);
    else this.set(this.rm, value, this.size);
  }

  /** What the reg field names. */
  get register(): number {
    return this.get(this.reg, this.size);
  }

  set register(value: number) {
    this.set(this.reg, value, this.size);
  }

  /** The segment of a far pointer in memory. It follows the offset, which is the operand. */
  get operandSegment(): number {
    return this.read(this.segment, this.offset + this.size, 2);
  }

  push(value: number, size: Size = 2): void {
    this.set(SP, this.get(SP) - size);
    this.write(SS, this.get(SP), value, size);
  }

  pop(size: Size = 2): number {
    const value = this.read(SS, this.get(SP), size);
    this.set(SP, this.get(SP) + size);
    return value;
  }

  jumpFar(segment: number, offset: number): void {
    this.segments[CS] = segment;
    this.ip = offset & 0xffff;
  }

  callFar(segment: number, offset: number): void {
    this.push(this.segments[CS]);
    this.push(this.ip);
    this.jumpFar(segment, offset);
  }

  returnFar(): void {
    const offset = this.pop();
    this.jumpFar(this.pop(), offset);
  }

  /** The table of vectors is at the bottom of memory, with an offset and a segment for each type. */
  interrupt(type: number): void {
    const wordAt = (address: number): number => this.bus.peek(address) | (this.bus.peek(address + 1) << 8);
    const [offset, segment] = [wordAt(type * 4), wordAt(type * 4 + 2)];
    this.interruptType = type;
    this.push(this.flags);
    this.if = this.tf = false;
    this.callFar(segment, offset);
  }

  returnFromInterrupt(): void {
    this.returnFar();
    this.flags = this.pop();
  }

  private decodeOperand(): void {
    const byte = this.fetch(1);
    const mod = byte >> 6;
    this.reg = (byte >> 3) & 7;
    this.rm = byte & 7;
    this.isInMemory = mod !== 3;
    if (!this.isInMemory) return;
    const { base, index, clocks } = ADDRESSING[this.rm];
    // What would be [BP] with no displacement is a plain address.
    const isDirect = mod === 0 && this.rm === 6;
    const displacement = mod === 1 ? this.fetchSigned(1) : mod === 2 || isDirect ? this.fetch(2) : 0;
    const sum = isDirect ? 0 : this.get(base) + (index === undefined ? 0 : this.get(index));
    this.offset = (sum + displacement) & 0xffff;
    this.segment = base === BP && !isDirect && this.override === NO_OVERRIDE ? SS : this.dataSegment;
    this.clocks += isDirect ? 6 : clocks + (mod === 0 ? 0 : 4);
  }
}
