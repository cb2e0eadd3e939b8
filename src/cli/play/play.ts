/** Hands a launch to the host that suits where typein is running. */
import { InputError } from '#base/errors.ts';
import type { RunOptions } from '../commands/options.ts';
import { guardOutputs } from '../outputs/output-guard.ts';
import type { Launch } from './launch.ts';
import { playHeadless } from './play-headless.ts';
import { Watch } from './watch.ts';

const usesTerminal = ({ headless }: RunOptions): boolean =>
  !headless && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';

export async function play(launch: Launch): Promise<void> {
  const { options, program } = launch;
  guardOutputs(options, program);
  const watch = options.watch ? new Watch(program) : undefined;
  try {
    if (options.display === 'browser') {
      if (options.headless) throw new InputError('--headless has no picture, so it cannot go with --display browser');
      const { playInBrowser } = await import('./play-in-browser.ts');
      return await playInBrowser(launch, watch);
    }
    if (!usesTerminal(options)) return await playHeadless(launch, watch);
    const { playInTerminal } = await import('./play-in-terminal.ts');
    await playInTerminal(launch, watch);
  } finally {
    watch?.close();
  }
}

export async function playMenu(options: RunOptions): Promise<void> {
  if (!usesTerminal(options)) throw new InputError('the menu needs a terminal: in a pipe, use typein run FILE');
  guardOutputs(options, undefined);
  const { playFromMenu } = await import('./play-in-terminal.ts');
  await playFromMenu(options);
}
