/** A run whose screen is a browser tab. typein's own words go to stderr as they come. */
import { InputError } from '#base/errors.ts';
import { BrowserHost } from '#hosts/browser/host.ts';
import { say } from '../messages.ts';
import type { Launch } from './launch.ts';
import { withPlayables } from './playables.ts';
import type { Watch } from './watch.ts';

export function playInBrowser(launch: Launch, watch: Watch | undefined): Promise<void> {
  const { speed = 1, mute = false, debug } = launch.options;
  if (debug) throw new InputError('--debug shows its panel in the terminal, so it cannot go with --display browser');
  return withPlayables('at once', (playable) =>
    new BrowserHost(playable(launch, watch), { speed, isMuted: mute }, say).run(),
  );
}
