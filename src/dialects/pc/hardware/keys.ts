/** The keyboard as the BIOS offered it: a buffer of keys, and flags for the shift and lock keys. */
import type { Clock } from '#base/clock.ts';
import type { Key, Keyboard } from '#base/keyboard.ts';
import { bytesOfWord, wordIn } from '#base/words.ts';
import { ramDevice, type Bus } from './bus.ts';
import type { CodePage } from './charset.ts';
import { bytesOf, modifiersOf, scanCodeOf } from './key-codes.ts';
import { modifiersHeld, ScanPort } from './scan-port.ts';

const BIOS_DATA = 0x400;
const ADDRESSES = { flags: 0x417, head: 0x41a, tail: 0x41c, buffer: 0x41e };
const SCAN_PORT = 0x60;
/** The head and tail count from the start of the BIOS's data. Each key takes a character and a scan code. */
const FIRST_SLOT = ADDRESSES.buffer - BIOS_DATA;
const BUFFER_BYTES = 32;
const LOCKS = 0xf0;
const CAPS_LOCK = 0x40;

const after = (slot: number): number => (slot + 2) % BUFFER_BYTES;

/**
 * The BIOS kept only fifteen keys, and beeped at the next. We lose none: keys wait in the `Keyboard`
 * until they are read, and the buffer holds only those that a program put there or saw at the port.
 */
export class Keys {
  private readonly buffer = new Uint8Array(BUFFER_BYTES);
  private head = 0;
  private tail = 0;
  private locks = 0;
  readonly port: ScanPort;

  constructor(
    private readonly keyboard: Keyboard,
    clock: Clock,
    bus: Bus,
    private readonly codePage: CodePage,
  ) {
    this.port = new ScanPort(keyboard, clock, (key) => this.store(key));
    bus.mapPorts(SCAN_PORT, 1, this.port);
    bus.mapMemory(ADDRESSES.flags, 1, {
      read: () => {
        const keys = [...keyboard.down, ...modifiersHeld(keyboard).map((name) => `${name}+`)];
        return keys.reduce((flags, key) => flags | modifiersOf(key), this.locks);
      },
      write: (_, byte) => (this.locks = byte & LOCKS),
    });
    bus.mapMemory(ADDRESSES.head, 1, { read: () => FIRST_SLOT + this.head, write: (_, byte) => this.setHead(byte) });
    bus.mapMemory(ADDRESSES.tail, 1, {
      read: () => FIRST_SLOT + this.shownTail(),
      write: (_, byte) => (this.tail = this.pointTo(byte)),
    });
    bus.mapMemory(ADDRESSES.buffer, BUFFER_BYTES, ramDevice(this.buffer));
  }

  /** The next key's one or two bytes. Keys that a PC lacks are passed over. */
  take(): string | undefined {
    if (this.head !== this.tail) return this.takeStored();
    const { keyboard } = this;
    for (let key = keyboard.take(); key !== undefined; key = keyboard.take()) {
      const bytes = bytesOf(this.underCapsLock(key), this.codePage);
      this.port.tap(key);
      if (bytes !== undefined) return bytes;
    }
    return undefined;
  }

  /** The next key as the BIOS gave it: its character, and its scan code in the high byte. The key stays. */
  peekWord(): number | undefined {
    const { keyboard } = this;
    while (this.head === this.tail) {
      const key = keyboard.take();
      if (key === undefined) return undefined;
      this.port.tap(key);
      this.store(this.underCapsLock(key));
    }
    return wordIn(this.buffer, this.head);
  }

  takeWord(): number | undefined {
    const word = this.peekWord();
    if (word !== undefined) this.head = after(this.head);
    return word;
  }

  /** Puts a word in the buffer as if it had been typed, and gives whether there was room. */
  storeWord(word: number): boolean {
    if (after(this.tail) === this.head) return false;
    this.buffer.set(bytesOfWord(word), this.tail);
    this.tail = after(this.tail);
    return true;
  }

  /** Puts a word in front of those in the buffer, in the room of one that has just been taken. */
  putBack(word: number): void {
    this.head = (this.head - 2) & (BUFFER_BYTES - 1);
    this.buffer.set(bytesOfWord(word), this.head);
  }

  /** Programs turn Caps Lock on so that they need only look for capitals. A script keeps its case. */
  private underCapsLock(key: Key): Key {
    const isLocked = this.locks & CAPS_LOCK && this.keyboard.lastSource === 'person' && /^[a-z]$/.test(key);
    return isLocked ? key.toUpperCase() : key;
  }

  private takeStored(): string {
    const [character, code] = this.buffer.subarray(this.head);
    this.head = after(this.head);
    return character === 0 ? String.fromCharCode(0, code) : String.fromCharCode(character);
  }

  /** Writes a key at the tail, if there is room for it. */
  private place(key: Key): boolean {
    const bytes = bytesOf(key, this.codePage);
    if (bytes === undefined || after(this.tail) === this.head) return false;
    this.buffer.set([bytes.charCodeAt(0), bytes.length > 1 ? bytes.charCodeAt(1) : scanCodeOf(key)], this.tail);
    return true;
  }

  private store(key: Key): void {
    if (this.place(key)) this.tail = after(this.tail);
  }

  /** Shows the next key as if it were in the buffer. It is not taken, so emptying the buffer cannot lose piped text. */
  private shownTail(): number {
    const key = this.keyboard.peek();
    if (key === undefined) this.keyboard.noteMiss();
    return key !== undefined && this.place(key) ? after(this.tail) : this.tail;
  }

  /** `POKE 1050,PEEK(1052)` empties the buffer. */
  private setHead(pointer: number): void {
    const isEmptying = pointer === FIRST_SLOT + this.shownTail();
    this.head = this.pointTo(pointer);
    if (isEmptying) this.tail = this.head;
  }

  /** Moving either pointer forgets what a person has typed ahead. */
  private pointTo(pointer: number): number {
    this.keyboard.keepLatest(0);
    return (pointer - FIRST_SLOT) & (BUFFER_BYTES - 2);
  }
}
