/** The PC's megabyte of addresses and its ports. Each part of the machine maps its own. */

/** Offsets count from the first address or port that the device was given. */
export interface Device {
  /** Undefined leaves the read to the RAM underneath, or to an unconnected port. */
  read?(offset: number): number | undefined;
  write?(offset: number, byte: number): void;
  /** The clock cycle at which one of these bits may next change, if that is known. */
  changesAt?(offset: number, bits: number): number;
}

/** A few bytes of RAM. The device has them as a field, so that a snapshot finds them. */
export const ramDevice = (bytes: Uint8Array): Device & { bytes: Uint8Array } => ({
  bytes,
  read: (offset) => bytes[offset],
  write: (offset, byte) => (bytes[offset] = byte),
});

interface Mapping {
  readonly first: number;
  readonly end: number;
  readonly device: Device;
}

/** The 8088 had twenty address lines, so an address past them wraps round. */
const ADDRESS_MASK = 0xfffff;
const NOTHING_CONNECTED = 0xff;
/** The devices are indexed by pages of 256 bytes. */
const PAGE_BITS = 8;

export const addressOf = (segment: number, offset: number): number => (segment * 16 + offset) & ADDRESS_MASK;

/** @param count How many of the mappings need be searched. */
function mappingAt(
  mappings: readonly Mapping[],
  at: number,
  ability: keyof Device,
  count: number = mappings.length,
): Mapping | undefined {
  for (let index = count - 1; index >= 0; index--) {
    const mapping = mappings[index];
    if (at >= mapping.first && at < mapping.end && mapping.device[ability]) return mapping;
  }
  return undefined;
}

/** Where mappings overlap, the latest wins. An address that no device reads or writes is plain RAM. */
export class Bus {
  private readonly memory: Mapping[] = [];
  private readonly ports: Mapping[] = [];
  /** For each page, the count of mappings up to the latest that touches it. So plain RAM needs no search. */
  private readonly counts = new Uint16Array((ADDRESS_MASK + 1) >> PAGE_BITS);
  private allocated: Uint8Array | undefined;

  mapMemory(first: number, length: number, device: Device): void {
    this.memory.push({ first, end: first + length, device });
    this.counts.fill(this.memory.length, first >> PAGE_BITS, ((first + length - 1) >> PAGE_BITS) + 1);
  }

  mapPorts(first: number, count: number, device: Device): void {
    this.ports.push({ first, end: first + count, device });
  }

  peek(address: number): number {
    const count = this.counts[address >> PAGE_BITS];
    if (count === 0) return this.ram[address];
    const mapping = mappingAt(this.memory, address, 'read', count);
    return mapping?.device.read?.(address - mapping.first) ?? this.ram[address];
  }

  poke(address: number, byte: number): void {
    const mapping = mappingAt(this.memory, address, 'write', this.counts[address >> PAGE_BITS]);
    if (mapping) mapping.device.write?.(address - mapping.first, byte);
    else this.ram[address] = byte;
  }

  input(port: number): number {
    const mapping = mappingAt(this.ports, port, 'read');
    return mapping?.device.read?.(port - mapping.first) ?? NOTHING_CONNECTED;
  }

  output(port: number, byte: number): void {
    const mapping = mappingAt(this.ports, port, 'write');
    mapping?.device.write?.(port - mapping.first, byte);
  }

  inputChangesAt(port: number, bits: number): number | undefined {
    const mapping = mappingAt(this.ports, port, 'changesAt');
    return mapping?.device.changesAt?.(port - mapping.first, bits);
  }

  get ram(): Uint8Array {
    return (this.allocated ??= new Uint8Array(ADDRESS_MASK + 1));
  }
}
