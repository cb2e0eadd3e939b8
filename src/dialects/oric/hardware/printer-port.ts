/**
 * What is plugged into the printer's port, which is the VIA's port A with PB4 as its strobe: a printer that is always
 * ready, and a joystick interface. The stick is in both of an interface's sockets.
 */
import type { Clock } from '#base/clock.ts';
import type { StickSwitch } from '#base/controls.ts';
import type { Keyboard } from '#base/keyboard.ts';

/** The bit that each switch pulls low. The Altai interface is wired as the PASE is. */
const WIRING = {
  ijk: { StickRight: 1, StickLeft: 2, StickFire: 4, StickDown: 8, StickUp: 16 },
  pase: { StickLeft: 1, StickRight: 2, StickDown: 8, StickUp: 16, StickFire: 32 },
};

export type StickInterface = keyof typeof WIRING;

export const STICK_INTERFACES = Object.keys(WIRING) as StickInterface[];

const SWITCHES = Object.keys(WIRING.ijk) as (StickSwitch & keyof typeof WIRING.ijk)[];
/** Each of these bits chooses a socket. */
const SOCKETS = 0xc0;
/** The IJK pulls this bit low, so that programs can tell that it is there. */
const IJK_IS_THERE = 0x20;
const PB4_STROBE = 0x10;
/** A strobe that stays low for longer is a program that reads the keys or the stick, and does not mean to print. */
const LONGEST_STROBE_CYCLES = 40;

export class PrinterPort {
  private strobedAt: number | undefined = undefined;

  /** @param fitted With none, an interface appears once the stick has been used, and the strobe says which. */
  constructor(
    private readonly clock: Clock,
    private readonly keyboard: Keyboard,
    private readonly print: (byte: number) => void,
    private readonly fitted: StickInterface | undefined,
  ) {}

  /** Hears of each write to port B, and gives whether the printer acknowledges a byte. */
  strobe(portB: number, portA: number): boolean {
    const { strobedAt, clock } = this;
    const isLow = (portB & PB4_STROBE) === 0;
    this.strobedAt = isLow ? (strobedAt ?? clock.cycles) : undefined;
    if (!isLow && strobedAt !== undefined && clock.cycles - strobedAt <= LONGEST_STROBE_CYCLES) this.print(portA);
    return isLow && strobedAt === undefined;
  }

  /** The levels that the joystick leaves on port A. The IJK answers only while the strobe is low. */
  levels(portA: number): number {
    const { controls } = this.keyboard;
    const isStrobed = this.strobedAt !== undefined;
    if (!this.fitted && SWITCHES.every((name) => controls.usageOf(name).presses === 0)) return 255;
    const kind = this.fitted ?? (isStrobed ? 'ijk' : 'pase');
    if (kind === 'ijk' && !isStrobed) return 255;
    const sockets = portA & SOCKETS;
    const isChosen = sockets !== 0 && (kind === 'pase' || sockets !== SOCKETS);
    const closed = SWITCHES.filter((name) => isChosen && controls.isDown(name));
    // Where the interface is only a guess, this bit must not pass for the PASE's fire button.
    const presence = kind === 'ijk' && (this.fitted || sockets === SOCKETS) ? IJK_IS_THERE : 0;
    return closed.reduce((levels, name) => levels & ~WIRING[kind][name], 255 - presence);
  }
}
