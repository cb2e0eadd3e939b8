/** Keywords that hand their arguments to one of the firmware's graphics and sound commands. */
import { fail } from '#base/errors.ts';
import { obey, type CommandName } from '#dialects/oric/firmware/commands.ts';
import type { Oric } from '#dialects/oric/firmware/oric.ts';
import { COMMAND_ARGUMENTS, COMMAND_FAILED } from '#dialects/oric/hardware/addresses.ts';
import type { Compiler } from '#engine/compile/compiler.ts';
import { js } from '#engine/compile/js.ts';
import type { Description, Keyword } from '#engine/compile/keyword.ts';
import type { Parameter } from '#engine/compile/parameters.ts';
import { define, type OricBasic } from '../basic.ts';
import { DISP_TYPE_MISMATCH } from '../errors.ts';

type Entry = Description & { readonly name: CommandName; readonly takes: readonly Parameter<number>[] };

/** Each argument goes into memory as it is worked out, so a POINT among them overwrites the first two. */
export function passedInMemory(takes: readonly Parameter<number>[]): Parameter<void>[] {
  return takes.map((parameter, index) => ({
    compile(compiler: Compiler<OricBasic>, argument) {
      const value = parameter.compile(compiler, argument);
      return js.method(compiler.basic.machine, 'setWord', COMMAND_ARGUMENTS + 2 * index, value);
    },
  }));
}

export function obeyOrFail(oric: Oric, name: CommandName): void {
  obey(oric, name);
  if (oric.memory[COMMAND_FAILED]) fail('illegalQuantity');
}

export function command(entry: Entry, guard?: (basic: OricBasic) => void): Keyword<OricBasic> {
  return define.statement({
    ...entry,
    guard,
    takes: passedInMemory(entry.takes),
    run({ machine }) {
      machine.memory[COMMAND_FAILED] = 0;
      obeyOrFail(machine, entry.name);
    },
  });
}

function requireHires(basic: OricBasic): void {
  if (!basic.machine.modes.allowsDrawing) fail(DISP_TYPE_MISMATCH);
}

/** One that needs HIRES, and says so before it reads its arguments. */
export const drawingCommand = (entry: Entry): Keyword<OricBasic> => command(entry, requireHires);
