/**
 * The files of a Sedoric disk. Track 20 has the commands that start the disk, the map of free sectors and the start of
 * the directory. A file's entry leads to its descriptors, which give its kind and addresses and list its sectors.
 */
import { bytesToString } from '#base/charset.ts';
import { catchInputError, caught, InputError } from '#base/errors.ts';
import { wordIn } from '#base/words.ts';
import type { Archive, ArchivedFile } from '#engine/archive.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { isProgramFile, storedForm, type Block } from '../files.ts';
import { hasHeader, otherSystemOf, STRATSED } from './other-systems.ts';
import { readSectors, SECTOR_BYTES, type Sectors } from './sectors.ts';

const SYSTEM_TRACK = 20;
const SYSTEM_SECTORS = { start: 1, map: 2, directory: 4 };
/** Where INIST keeps the commands that run when the disk starts. */
const COMMANDS = [0x1e, 0x5a];
const MAP_MARK = 0xff;
const ENTRY_BYTES = 16;
/** The third byte of a block's first descriptor. Its list of sectors then starts after a header. */
const FIRST_DESCRIPTOR = 0xff;
const LIST_OFFSETS = { first: 12, later: 2 };
/** Twice the sectors of the largest disk. Only files that share sectors could hold more. */
const MOST_SECTORS = 8192;

function damaged(cause: string): never {
  throw new InputError(cause);
}

class SedoricDisk {
  private sectorsLeft = MOST_SECTORS;

  constructor(private readonly sectors: Sectors) {}

  /** A damaged directory gives the files that come before the damage, and then a note of it. */
  files(): ArchivedFile[] {
    const files = new Map<string, ArchivedFile>();
    const add = (): void => {
      for (const sector of this.chain(SYSTEM_TRACK, SYSTEM_SECTORS.directory))
        for (const entry of entriesIn(sector)) {
          const name = nameIn(entry);
          if (!files.has(name)) files.set(name, this.fileOf(name, entry));
        }
    };
    const name = 'the rest of the directory';
    catchInputError(add, (damage) => files.set(name, { name, bytes: new Uint8Array(0), damage }));
    return [...files.values()];
  }

  private fileOf(name: string, entry: Uint8Array): ArchivedFile {
    const bytes = caught(InputError, () => storedForm(name, this.blocksOf([...this.chain(entry[12], entry[13])])));
    return bytes instanceof InputError ? { name, bytes: new Uint8Array(0), damage: bytes.message } : { name, bytes };
  }

  /** SAVEM adds blocks to a file, and each has descriptors of its own. */
  private blocksOf(descriptors: Uint8Array[]): Block[] {
    const blocks: Block[] = [];
    while (descriptors[0]?.[2] === FIRST_DESCRIPTOR) {
      const [header] = descriptors;
      const [start, end, entry, count] = [4, 6, 8, 10].map((offset) => wordIn(header, offset));
      const sectors: Uint8Array[] = [];
      do {
        const descriptor = descriptors.shift() ?? damaged('its list of sectors is cut short');
        const first = descriptor === header ? LIST_OFFSETS.first : LIST_OFFSETS.later;
        for (let at = first; at < SECTOR_BYTES && sectors.length < count; at += 2)
          sectors.push(this.sector(descriptor[at], descriptor[at + 1]));
      } while (sectors.length < count);
      const data = new Uint8Array(count * SECTOR_BYTES);
      sectors.forEach((sector, index) => data.set(sector, index * SECTOR_BYTES));
      blocks.push({ type: header[3], start, end, entry, data });
    }
    return blocks.length > 0 ? blocks : damaged('something has been written over its descriptor');
  }

  /** Sectors whose first two bytes lead to the next. */
  private *chain(track: number, number: number): Generator<Uint8Array> {
    const seen = new Set<string>();
    for (let link = [track, number]; link[1] !== 0;) {
      if (seen.has(String(link))) damaged('its sectors lead round in a circle');
      seen.add(String(link));
      const sector = this.sector(link[0], link[1]);
      yield sector;
      link = [sector[0], sector[1]];
    }
  }

  private sector(track: number, number: number): Uint8Array {
    if (this.sectorsLeft-- <= 0) damaged('the files claim more sectors than a disk has');
    return this.sectors(track, number) ?? damaged(`the image has no sector ${number} on track ${track}`);
  }
}

/** The third byte says where the next entry would go, and is 0 in a full sector. */
function entriesIn(sector: Uint8Array): Uint8Array[] {
  const entries: Uint8Array[] = [];
  for (let at = ENTRY_BYTES; at < (sector[2] || SECTOR_BYTES); at += ENTRY_BYTES)
    if (sector[at] !== 0) entries.push(sector.subarray(at, at + ENTRY_BYTES));
  return entries;
}

/** Tools wrote names that Sedoric would not have, and some of those could not be a file's name here. */
function nameIn(entry: Uint8Array): string {
  const [stem, extension] = [entry.subarray(0, 9), entry.subarray(9, 12)].map((bytes) =>
    bytesToString(bytes)
      .replace(/[ \0]+$/, '')
      .replace(/[^ -~]|[./\\:]/g, '_')
      .toUpperCase(),
  );
  return (stem || '_') + (extension && `.${extension}`);
}

/** The first program that the disk's own commands load, as in `CLS:!MENU`. */
function starterOf(system: Uint8Array, files: readonly ArchivedFile[]): string | undefined {
  const [commands] = bytesToString(system.subarray(...COMMANDS)).split('\0');
  const names = commands
    .toUpperCase()
    .split(':')
    .map((command) => command.replace(/^[ !]*(?:LOAD *")?(?:A-)?|[",].*| /g, ''))
    .map((name) => (name.includes('.') ? name : `${name}.COM`));
  return names.find((name) => files.some((file) => file.name === name && (file.damage ?? isProgramFile(file))));
}

function refuse({ name }: ProgramFile, what: string): never {
  throw new InputError(`${name} is ${what}: of the Oric's disks, typein reads Sedoric's`);
}

export function readArchive(file: ProgramFile): Archive {
  if (!hasHeader(file)) refuse(file, 'a disk of the Pravetz 8D or the Apple II');
  const sectors = readSectors(file);
  const [system, map] = [SYSTEM_SECTORS.start, SYSTEM_SECTORS.map].map((number) => sectors(SYSTEM_TRACK, number));
  const hasDirectory = system && map?.[0] === MAP_MARK;
  const other = otherSystemOf(file.bytes);
  if (other && (!hasDirectory || other === STRATSED)) refuse(file, `a disk for ${other}`);
  if (!system) refuse(file, `cut short or damaged, with no track ${SYSTEM_TRACK} for a directory`);
  if (!hasDirectory) refuse(file, 'a disk with no directory, whose own code drives the disk controller');
  const files = new SedoricDisk(sectors).files();
  return { files, starter: starterOf(system, files), dialect: 'atmos', isProgram: isProgramFile };
}
