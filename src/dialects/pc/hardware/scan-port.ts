/** Port &H60, which games read to see keys go down and come up. It holds the last such code. */
import type { Clock } from '#base/clock.ts';
import { isSwitch, MODIFIERS } from '#base/controls.ts';
import type { Key, Keyboard } from '#base/keyboard.ts';
import type { Device } from './bus.ts';
import { scanCodeOf } from './key-codes.ts';

const RELEASED = 0x80;
/** How long a scripted key is down, and then up before the next. */
const TAP_SECONDS = 0.1;

/** Shift, Ctrl and Alt, when they are down as keys of their own. */
export const modifiersHeld = ({ controls }: Keyboard): Key[] => MODIFIERS.filter((name) => controls.isDown(name));

export class ScanPort implements Device {
  /** Set while a program's own handler takes the keyboard's interrupt. Only `advance` then changes the code. */
  isDriven = false;
  private code = 0;
  /** The keys that the program has seen go down, and not yet come up. */
  private readonly seen = new Set<Key>();
  private tapped: Key | undefined = undefined;
  private tappedAt = -Infinity;

  /** @param store Puts a key in the BIOS's buffer, which got every key even if a program had read it from this port. */
  constructor(
    private readonly keyboard: Keyboard,
    private readonly clock: Clock,
    private readonly store: (key: Key) => void,
  ) {}

  /** Shows a key as briefly down. It is for keys that come with no press and release, as a script's do. */
  tap(key: Key): void {
    if (this.seen.has(key) && key !== this.tapped) return;
    this.tapped = key;
    this.tappedAt = this.clock.cycles;
  }

  /** Each read shows one change, so that a slow program misses none. */
  read(): number {
    if (!this.isDriven) this.advance();
    return this.code;
  }

  /** Goes on to the next change, and gives whether there was one. */
  advance(): boolean {
    const down = this.keysDown();
    if (down.length === 0 && this.seen.size === 0) return false;
    const released = [...this.seen].find((key) => !down.includes(key));
    const pressed = down.find((key) => !this.seen.has(key));
    if (released !== undefined) {
      this.seen.delete(released);
      this.code = scanCodeOf(released) | RELEASED;
    } else if (pressed !== undefined) {
      this.seen.add(pressed);
      this.code = scanCodeOf(pressed);
    }
    return (released ?? pressed) !== undefined;
  }

  private get tapsPassed(): number {
    return (this.clock.cycles - this.tappedAt) / this.clock.cyclesIn(TAP_SECONDS);
  }

  private keysDown(): Key[] {
    const { keyboard } = this;
    const held = keyboard.down;
    const arrived = keyboard.takeUrgent((key) => held.includes(key));
    if (arrived !== undefined) this.store(arrived);
    const next =
      held.length === 0 && (this.seen.size === 0 || [...this.seen].every(isSwitch)) && this.tapsPassed >= 2
        ? keyboard.take()
        : undefined;
    if (next !== undefined) {
      this.store(next);
      this.tap(next);
    }
    const down = modifiersHeld(keyboard);
    for (const key of held) down.push(key);
    return this.tapped !== undefined && this.tapsPassed < 1 ? [...down, this.tapped] : down;
  }
}
