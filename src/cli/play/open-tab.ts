/** Starts the server of `--display browser`, and the user's browser. Their libraries are loaded only with this file. */
import open from 'open';
import { InputError } from '#base/errors.ts';
import { servePage } from '#hosts/browser/server.ts';
import { Tab } from '#hosts/browser/tab.ts';
import { writePage } from '#hosts/web/page.ts';
import { partsOf } from '../export/packaged.ts';
import { causeOf } from '../messages.ts';

export async function openTab(): Promise<Tab> {
  const page = { ...partsOf('display'), title: 'typein' };
  const server = await servePage((socketOrigin) => writePage({ ...page, socketOrigin })).catch((problem) => {
    throw new InputError(`cannot serve the browser's page: ${causeOf(problem)}`);
  });
  // The address is always shown, so a browser that does not start is no failure.
  if (process.env.BROWSER !== 'none') open(server.address).catch(() => {});
  return new Tab(server);
}
