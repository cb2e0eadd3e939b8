/** Puts together the parts that GW-BASIC and QBasic have in common. */
import { Definitions, type Basic } from '#dialects/microsoft/basic.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { Stack } from '#engine/runtime/stack.ts';
import { mapAbsentCards } from '../hardware/absent-cards.ts';
import { Calendar } from '../hardware/calendar.ts';
import type { Pc } from '../hardware/pc.ts';
import { MachineCode } from '../machine-code/machine-code.ts';
import type { Traits } from './basic.ts';
import { Console } from './console.ts';
import { pcConventions } from './conventions.ts';
import { Display } from './display.ts';
import { PcRepl } from './editor/repl.ts';
import { ErrorTrap } from './error-trap.ts';
import { Events } from './events/events.ts';
import { FileTable } from './files/file-table.ts';
import { Pointing } from './pointing.ts';
import type { PcProgram } from './program.ts';
import { Segment } from './segment.ts';
import { Music } from './sound/music.ts';

/** More than the originals set aside, so that only a runaway program meets the limit. */
const STACK_BYTES = 32768;

export interface PcParts {
  readonly traits: Traits;
  readonly console: Console;
  readonly display: Display;
  readonly commandLine: PcRepl;
  readonly files: FileTable;
  readonly segment: Segment;
  readonly calendar: Calendar;
  readonly music: Music;
  readonly events: Events;
  readonly errorTrap: ErrorTrap;
  readonly pointing: Pointing;
  readonly machineCode: MachineCode;
  /** DOS's environment. */
  readonly settings: Map<Bytes, Bytes>;
}

export type SharedParts<Store extends PcProgram = PcProgram> = CoreParts<Pc, Store> &
  PcParts &
  Pick<Basic, 'conventions' | 'stack' | 'definitions' | 'toUnicode'>;

export function sharedParts<Store extends PcProgram>(core: CoreParts<Pc, Store>, traits: Traits): SharedParts<Store> {
  const { machine, clock, environment, runtime } = core;
  const toUnicode = (text: Bytes): string => machine.codePage.toUnicode(text.replace(/[\t\n]/g, ' '));
  const console = new Console(machine, (text) => environment.print(text), traits);
  const errorTrap = new ErrorTrap(core);
  // Closing a file can fail, so the files are added first, and cleared last.
  const files = runtime.add(new FileTable({ environment, machine, traits, console, errorTrap, toUnicode }));
  const stack = runtime.add(new Stack(STACK_BYTES, traits.stackOverflow));
  runtime.add(errorTrap);
  const music: Music = runtime.add(new Music(machine, traits.soundQueue, (left) => events.noteTaken(left)));
  const events: Events = runtime.add(new Events({ ...core, traits, stack, errorTrap, music }));
  mapAbsentCards(machine.bus, (message) => files.drive.noticeOnce(message));
  const display = runtime.add(new Display(machine, console.keys, traits.display));
  const calendar = new Calendar(clock, machine.bus, environment.startTime, traits.hasTickingTimer);
  return {
    ...core,
    traits,
    conventions: pcConventions(traits),
    toUnicode,
    console,
    files,
    stack,
    errorTrap,
    music,
    events,
    definitions: runtime.add(new Definitions()),
    display,
    calendar,
    pointing: runtime.add(new Pointing(machine)),
    machineCode: runtime.add(new MachineCode({ ...core, console, display, files, calendar })),
    commandLine: new PcRepl({ ...core, console }),
    segment: new Segment(machine.bus),
    settings: new Map([['COMSPEC', 'C:\\COMMAND.COM']]),
  };
}
