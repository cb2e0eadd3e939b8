import { Command, CommanderError } from 'commander';
import { InputError } from '#base/errors.ts';
import manifest from '../../package.json' with { type: 'json' };
import { addExport } from './commands/export.ts';
import { addList } from './commands/list.ts';
import { addPlayingCommands } from './commands/playing.ts';
import { addCheck, addConvert, addHelp, addLsp } from './commands/writing.ts';
import { say } from './messages.ts';
import { checkNpmPassedOptions } from './npm-start.ts';
import { watchStandardStreams } from './standard-streams.ts';

const BAD_INPUT = 2;
const INTERNAL_ERROR = 70;

process.on('uncaughtException', (problem) => {
  say(`internal error (${String(problem)}): please report it, with the program and the command`);
  process.exit(INTERNAL_ERROR);
});

watchStandardStreams();

const typein = new Command('typein')
  .description(`${manifest.description}.\nWith no command, runs FILE or opens the prompt.`)
  .usage('[command] [file] [options]')
  .addHelpText('after', '\nEach command has options of its own: see typein run --help, and so on.')
  .version(manifest.version)
  .exitOverride()
  .configureOutput({ outputError: (text) => say(text.replace('error: ', '').trim().replace('\n', ' ')) });

for (const add of [addPlayingCommands, addList, addCheck, addConvert, addExport, addLsp, addHelp]) add(typein);

async function main(): Promise<void> {
  checkNpmPassedOptions(typein);
  await typein.parseAsync();
}

main().catch((problem: unknown) => {
  if (problem instanceof InputError) say(problem.message);
  else if (!(problem instanceof CommanderError)) throw problem;
  process.exitCode = problem instanceof CommanderError && problem.exitCode === 0 ? 0 : BAD_INPUT;
});
