/**
 * Saves the state of some objects, and puts it back into the same objects.
 *
 * A machine's state is plain data: fields, arrays, typed arrays, maps and sets. So one walk saves every part, and no
 * part can forget a field. The rule that follows is that nothing which changes may live in a closure or a generator.
 */

/** Marks an object that a snapshot does not look into: a constant, a cache, or something outside the machine. */
export const OPAQUE = Symbol('opaque');

export const opaque = <Type extends object>(object: Type): Type => Object.assign(object, { [OPAQUE]: true });

/** Arrays are saved in pages of so many elements. Two snapshots share each page that did not change between them. */
const PAGE = 4096;

type Sequence = Int32Array | Uint8Array | unknown[];
type Fields = Record<string, unknown>;

/** Memory is compared four bytes at a time. */
function sequenceOf(object: ArrayBuffer | unknown[]): Sequence {
  if (Array.isArray(object)) return object;
  return object.byteLength % 4 === 0 ? new Int32Array(object) : new Uint8Array(object);
}

function hasPage(sequence: Sequence, start: number, page: Sequence): boolean {
  const { length } = page;
  if (length !== Math.min(PAGE, sequence.length - start)) return false;
  let index = 0;
  // V8 makes a loop fast only for the few kinds of array that it has met, so memory has a loop of its own.
  if (page instanceof Int32Array) while (index < length && page[index] === sequence[start + index]) index++;
  else while (index < length && page[index] === sequence[start + index]) index++;
  return index === length;
}

function pagesOf(sequence: Sequence, earlier: readonly Sequence[] = []): Sequence[] {
  const pages: Sequence[] = [];
  for (let start = 0; start < sequence.length; start += PAGE) {
    const page = earlier.at(pages.length);
    pages.push(page && hasPage(sequence, start, page) ? page : sequence.slice(start, start + PAGE));
  }
  return pages;
}

export class Snapshot {
  private readonly sequences = new Map<ArrayBuffer | unknown[], Sequence[]>();
  private readonly collections = new Map<Map<unknown, unknown> | Set<unknown>, [unknown, unknown][]>();
  /** A weak map cannot be listed, so it is asked about each array that is saved. Only arrays may be its keys. */
  private readonly weakMaps = new Map<WeakMap<object, unknown>, Map<object, unknown>>();
  private readonly objects = new Map<object, Fields>();
  private readonly keys: object[] = [];

  /** Saves all that can be reached from `root`. @param earlier A snapshot to share unchanged pages with. */
  constructor(root: object, earlier?: Snapshot) {
    const found = new Set([root]);
    const reach = (value: unknown): void => {
      if (typeof value === 'object' && value !== null && !(OPAQUE in value)) found.add(value);
    };
    const lookUp = (map: WeakMap<object, unknown>, key: object): void => {
      if (!map.has(key)) return;
      this.weakMaps.get(map)?.set(key, map.get(key));
      reach(map.get(key));
    };
    for (const object of found) {
      if (Array.isArray(object) || ArrayBuffer.isView(object)) {
        this.keys.push(object);
        for (const map of this.weakMaps.keys()) lookUp(map, object);
      }
      if (ArrayBuffer.isView(object)) reach(object.buffer);
      else if (Array.isArray(object) || object instanceof ArrayBuffer) {
        this.sequences.set(object, pagesOf(sequenceOf(object), earlier?.sequences.get(object)));
        if (Array.isArray(object)) for (const value of object) if (typeof value === 'object') reach(value);
      } else if (object instanceof Map || object instanceof Set) {
        const entries = [...(object as Map<unknown, unknown>).entries()];
        this.collections.set(object, entries);
        for (const entry of entries) entry.forEach(reach);
      } else if (object instanceof WeakMap) {
        this.weakMaps.set(object, new Map());
        for (const key of this.keys) lookUp(object, key);
      } else {
        this.objects.set(object, { ...object });
        Object.values(object).forEach(reach);
      }
    }
  }

  /** It may be restored any number of times. */
  restore(): void {
    for (const [object, pages] of this.sequences) {
      const sequence = sequenceOf(object);
      let length = 0;
      for (const page of pages) {
        if (hasPage(sequence, length, page)) length += page.length;
        else for (const element of page) sequence[length++] = element;
      }
      if (Array.isArray(sequence) && sequence.length !== length) sequence.length = length;
    }
    for (const [collection, entries] of this.collections) {
      collection.clear();
      for (const [key, value] of entries) {
        if (collection instanceof Set) collection.add(key);
        else collection.set(key, value);
      }
    }
    for (const [map, entries] of this.weakMaps) {
      for (const key of this.keys) map.delete(key);
      for (const [key, value] of entries) map.set(key, value);
    }
    for (const [object, saved] of this.objects) {
      const fields = object as Fields;
      for (const name of Object.keys(fields)) if (!(name in saved)) delete fields[name];
      for (const name in saved) if (fields[name] !== saved[name]) fields[name] = saved[name];
    }
  }
}
