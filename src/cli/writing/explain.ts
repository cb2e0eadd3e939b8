import type { Command } from 'commander';
import { InputError } from '#base/errors.ts';
import { dialectNamed } from '#dialects/index.ts';
import { helpOn, whyNoHelp } from '#tools/help.ts';
import type { DialectOptions } from '../commands/options.ts';
import { printLines } from '../standard-streams.ts';

/** RUN and LIST are both keywords and commands. */
export async function explain(topic: string, options: DialectOptions, typein: Command): Promise<void> {
  const dialect = options.dialect === undefined ? undefined : dialectNamed(options.dialect);
  const lines = await helpOn(topic, dialect);
  const command = typein
    .createHelp()
    .visibleCommands(typein)
    .find((each) => each.name() === topic);
  if (lines) return printLines(command ? [...lines, `For the command, see typein ${topic} --help.`] : lines);
  if (!command) throw new InputError(whyNoHelp(topic, dialect));
  command.outputHelp();
}
