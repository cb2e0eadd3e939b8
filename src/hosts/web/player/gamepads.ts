/** Every gamepad works the machine's one joystick, with its left stick or cross, and its first two buttons. */
import type { StickSwitch } from '#base/controls.ts';
import type { KeyAction } from '#hosts/key-queue.ts';

/** How far a stick must lean, from 0 to 1, to close a switch. */
const THRESHOLD = 0.5;

/** The numbers are those of the Gamepad API's standard layout. */
function switchesOf({ axes: [across, down], buttons }: Gamepad): StickSwitch[] {
  const isPressed = (button: number): boolean => buttons.at(button)?.pressed ?? false;
  const closed: Record<StickSwitch, boolean> = {
    StickUp: down < -THRESHOLD || isPressed(12),
    StickDown: down > THRESHOLD || isPressed(13),
    StickLeft: across < -THRESHOLD || isPressed(14),
    StickRight: across > THRESHOLD || isPressed(15),
    StickFire: isPressed(0),
    StickFire2: isPressed(1),
  };
  return (Object.keys(closed) as StickSwitch[]).filter((name) => closed[name]);
}

export class Gamepads {
  private held = new Set<StickSwitch>();
  /** A frame that may not use gamepads never hears of one, and would throw if it asked. */
  private hasMetOne = false;

  constructor(private readonly send: (action: KeyAction) => void) {
    addEventListener('gamepadconnected', () => (this.hasMetOne = true));
  }

  /** To be called before each frame, since a gamepad sends no events of its own. */
  poll(): void {
    if (!this.hasMetOne) return;
    const before = this.held;
    this.held = new Set(navigator.getGamepads().flatMap((pad) => (pad ? switchesOf(pad) : [])));
    for (const key of before) if (!this.held.has(key)) this.send({ kind: 'release', key });
    for (const key of this.held) if (!before.has(key)) this.send({ kind: 'press', key });
  }
}
