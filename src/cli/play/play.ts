/** Hands a launch to the host that suits where typein is running. */
import { guardOutputs } from '../outputs/output-guard.ts';
import type { Launch } from './launch.ts';
import { playHeadless } from './play-headless.ts';
import { Watch } from './watch.ts';

export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

export async function play(launch: Launch): Promise<void> {
  const { options, program } = launch;
  guardOutputs(options, program);
  const watch = options.watch ? new Watch(program) : undefined;
  try {
    if (options.headless || !hasTerminal()) return await playHeadless(launch, watch);
    const { playInTerminal } = await import('./play-in-terminal.ts');
    await playInTerminal(launch, watch);
  } finally {
    watch?.close();
  }
}
