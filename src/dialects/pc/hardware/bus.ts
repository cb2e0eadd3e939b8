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

interface Mapping extends Pick<Device, 'read' | 'write'> {
  readonly first: number;
  readonly end: number;
  readonly device: Device;
}

/** The 8088 had twenty address lines, so an address past them wraps round. */
const ADDRESS_MASK = 0xfffff;
const PORTS = 0x10000;
const NOTHING_CONNECTED = 0xff;
/** The devices are indexed by pages of 256 bytes. */
const PAGE_BITS = 8;

export const addressOf = (segment: number, offset: number): number => (segment * 16 + offset) & ADDRESS_MASK;

/** The devices that can be read, or those that can be written. */
class DeviceMap {
  private readonly mappings: Mapping[] = [];
  /** For each page, the count of mappings up to the latest that touches it. So plain RAM needs no search. */
  private readonly counts: Uint16Array;

  constructor(size: number) {
    this.counts = new Uint16Array(size >> PAGE_BITS);
  }

  add(mapping: Mapping): void {
    this.counts.fill(this.mappings.push(mapping), mapping.first >> PAGE_BITS, ((mapping.end - 1) >> PAGE_BITS) + 1);
  }

  /** Where mappings overlap, the latest wins. */
  find(at: number): Mapping | undefined {
    for (let index = this.counts[at >> PAGE_BITS] - 1; index >= 0; index--) {
      const mapping = this.mappings[index];
      if (at >= mapping.first && at < mapping.end) return mapping;
    }
    return undefined;
  }
}

/** Devices have many shapes, and V8 is slow to find a method in them, so each is found once. */
const mappingOf = (first: number, length: number, device: Device): Mapping => ({
  first,
  end: first + length,
  device,
  read: device.read?.bind(device),
  write: device.write?.bind(device),
});

/** An address that no device reads or writes is plain RAM. */
export class Bus {
  private readonly readable = new DeviceMap(ADDRESS_MASK + 1);
  private readonly writable = new DeviceMap(ADDRESS_MASK + 1);
  private readonly inputs = new DeviceMap(PORTS);
  private readonly outputs = new DeviceMap(PORTS);
  private readonly foreseeable = new DeviceMap(PORTS);
  private allocated: Uint8Array | undefined = undefined;

  mapMemory(first: number, length: number, device: Device): void {
    const mapping = mappingOf(first, length, device);
    if (device.read) this.readable.add(mapping);
    if (device.write) this.writable.add(mapping);
  }

  mapPorts(first: number, count: number, device: Device): void {
    const mapping = mappingOf(first, count, device);
    if (device.read) this.inputs.add(mapping);
    if (device.write) this.outputs.add(mapping);
    if (device.changesAt) this.foreseeable.add(mapping);
  }

  peek(address: number): number {
    const mapping = this.readable.find(address);
    return mapping?.read?.(address - mapping.first) ?? this.ram[address];
  }

  poke(address: number, byte: number): void {
    const mapping = this.writable.find(address);
    if (mapping) mapping.write?.(address - mapping.first, byte);
    else this.ram[address] = byte;
  }

  input(port: number): number {
    const mapping = this.inputs.find(port);
    return mapping?.read?.(port - mapping.first) ?? NOTHING_CONNECTED;
  }

  output(port: number, byte: number): void {
    const mapping = this.outputs.find(port);
    mapping?.write?.(port - mapping.first, byte);
  }

  inputChangesAt(port: number, bits: number): number | undefined {
    const mapping = this.foreseeable.find(port);
    return mapping?.device.changesAt?.(port - mapping.first, bits);
  }

  get ram(): Uint8Array {
    return (this.allocated ??= new Uint8Array(ADDRESS_MASK + 1));
  }
}

export function readBytes(bus: Bus, segment: number, offset: number, length: number): Uint8Array {
  return Uint8Array.from({ length }, (_, index) => bus.peek(addressOf(segment, (offset + index) & 0xffff)));
}

export function writeBytes(bus: Bus, segment: number, offset: number, bytes: ArrayLike<number>): void {
  for (let index = 0; index < bytes.length; index++)
    bus.poke(addressOf(segment, (offset + index) & 0xffff), bytes[index]);
}
