/** Which service answers each interrupt. Any other stops the program, with a message that names it. */
import { fail } from '#base/errors.ts';
import { hex } from '#base/words.ts';
import { MOUSE_INTERRUPT } from '../hardware/vectors.ts';
import { biosWord, CLOCK, KEYBOARD, PRINTER, printScreen, SYSTEM } from './bios-services.ts';
import { DosFiles } from './dos-files.ts';
import { DOS } from './dos-services.ts';
import { MouseDriver } from './mouse-services.ts';
import { give, ignore, lack, type Functions, type Named, type Parts, type Service } from './service.ts';
import { VIDEO } from './video-services.ts';

export const [TIMER_INTERRUPT, KEYBOARD_INTERRUPT, TICK_INTERRUPT] = [0x08, 0x09, 0x1c];
const MULTIPLEX = 0x2f;
/** What any service is taken to cost, in an XT's microseconds, besides what it adds itself. An estimate. */
const SERVICE_COST = 250;

/** These have one function, whatever is in AH. */
const PLAIN: Readonly<Partial<Record<number, Service>>> = {
  0x00: () => fail('divisionByZero'),
  0x03: ignore,
  0x04: () => fail('overflow'),
  0x05: printScreen,
  // A program's own handler passes these on to the BIOS, whose work typein has already done.
  [TIMER_INTERRUPT]: ignore,
  [KEYBOARD_INTERRUPT]: ignore,
  [TICK_INTERRUPT]: ignore,
  0x11: (registers, parts) => give(registers, { ax: biosWord(parts, 0x10) }),
  0x12: (registers, parts) => give(registers, { ax: biosWord(parts, 0x13) }),
  0x28: ignore,
};

/** On the multiplex interrupt, AL = 0 asks whether a resident program is there, and 1680h gives time to others. */
const isOnlyAsking = ({ al, ax }: Named): boolean => al === 0 || ax === 0x1680 || ax === 0x160a;

export class Interrupts {
  readonly mouse: MouseDriver;
  readonly files: DosFiles;
  private readonly functions: Readonly<Partial<Record<number, Functions>>>;

  constructor(private readonly parts: Parts) {
    this.mouse = new MouseDriver(parts.machine);
    this.files = new DosFiles(parts);
    const dos = { ...DOS, ...this.files.functions };
    this.functions = { 0x10: VIDEO, 0x15: SYSTEM, 0x16: KEYBOARD, 0x17: PRINTER, 0x1a: CLOCK, 0x21: dos };
  }

  answer(type: number, registers: Named): ReturnType<Service> {
    const { parts } = this;
    const wait = this.serviceFor(type, registers)(registers, parts);
    if (!wait) parts.clock.cycles += SERVICE_COST;
    return wait;
  }

  private serviceFor(type: number, registers: Named): Service {
    const { ax, ah, al } = registers;
    const lacking = (number: string): never => lack(this.parts, `interrupt ${hex(type, 2)}h, function ${number}h`);
    if (type === MOUSE_INTERRUPT) {
      this.parts.machine.mouse.isInUse = true;
      return this.mouse.functions[ax] ?? lacking(hex(ax, 2));
    }
    if (type === MULTIPLEX) return isOnlyAsking(registers) ? ignore : lacking(hex(ax, 4));
    const found = PLAIN[type] ?? this.functions[type]?.[ah] ?? lacking(hex(ah, 2));
    return typeof found === 'function' ? found : (found[al] ?? lacking(hex(ax, 4)));
  }
}
