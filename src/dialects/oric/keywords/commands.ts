/** Keywords that hand their arguments to one of the firmware's graphics and sound commands. */
import type { Compiler } from '../../../core/compiler.ts';
import { fail } from '../../../core/errors.ts';
import { js } from '../../../core/js.ts';
import type { Keyword, KeywordEntry } from '../../../core/keyword.ts';
import type { Parameter } from '../../../core/parameters.ts';
import { COMMAND_FAILED } from '../../../machines/oric/addresses.ts';
import { COMMANDS, type CommandName } from '../../../machines/oric/commands.ts';
import { define, type OricBasic } from '../basic.ts';
import { DISP_TYPE_MISMATCH } from '../errors.ts';

type Entry = Omit<KeywordEntry, 'kind'> & { readonly name: CommandName; readonly takes: readonly Parameter<number>[] };

/** Every argument is worked out before the command looks at any one's range. */
export function command(entry: Entry): Keyword<OricBasic> {
  return define.statement({
    ...entry,
    run({ machine }, first, second, third, fourth) {
      const isDone = COMMANDS[entry.name](machine, first, second, third, fourth);
      machine.memory[COMMAND_FAILED] = Number(!isDone);
      if (!isDone) fail('illegalQuantity');
    },
  });
}

/** One that needs HIRES, and says so before it reads its arguments. */
export function drawingCommand(entry: Entry): Keyword<OricBasic> {
  const keyword = command(entry);
  if (keyword.kind !== 'statement') return keyword;
  return {
    ...keyword,
    compile(compiler: Compiler<OricBasic>, node: unknown) {
      compiler.emit(js`if (!${compiler.basic.machine.display}.allowsDrawing) ${fail}(${DISP_TYPE_MISMATCH});`);
      keyword.compile(compiler, node);
    },
  };
}
