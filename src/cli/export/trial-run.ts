/** Starts a program as its page will, so that one that cannot start is refused now, and not in a friend's browser. */
import { basename } from 'node:path';
import { InputError } from '#base/errors.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { unlimitedBy, type Dialect } from '#engine/dialect.ts';
import { pack, type Setup } from '#hosts/web/contents.ts';
import { pageSession } from '#hosts/web/player/sessions.ts';
import { ProgramDisk } from '#hosts/web/playground/program-disk.ts';
import { say, showFault } from '../messages.ts';

/** In machine time. */
const TRIAL_SECONDS = 1;

/** An error that comes after the program has printed, or has looked for a key, is only mentioned. */
export function tryStarting(file: ProgramFile, dialect: Dialect, setup: Setup): void {
  let printed = '';
  const note = (text: string): void => void (printed += text);
  // With no limit on the machine's speed, a machine second could be a long wait.
  const { options: given } = setup.settings;
  const lifted = unlimitedBy(dialect, given);
  const options = lifted ? { ...given, [lifted]: undefined } : given;
  const disk = new ProgramDisk();
  disk.hold([...setup.files, pack({ ...file, name: basename(file.name) })]);
  const session = pageSession(setup, dialect, file, { disk, options, stay: false, onPrint: note, onPrinter: note });
  const faults = session.faults();
  for (const fault of faults) showFault(file.name, fault);
  if (faults.length > 0) throw new InputError(`${file.name} cannot start, so no page was written`);

  const isEmpty = session.listing().length === 0;
  session.start();
  const outcome = session.run(TRIAL_SECONDS);
  const { unsupported } = session.report();
  if (unsupported) return say(`${file.name} needs ${unsupported}, which typein does not have: the page will say so`);
  if (outcome.kind === 'ended' && isEmpty && session.seconds === 0 && !setup.settings.stay)
    throw new InputError(`${file.name} cannot start: it has no program to run`);
  if (outcome.kind !== 'failed') return;
  const { message, statement } = outcome.failure;
  const error = statement ? `${message}: ${statement}` : message;
  const hasBegun = session.wantsKeys || printed.replace(message, '').trim() !== '';
  if (hasBegun || setup.settings.stay) return say(`${file.name} soon stops with ${error}`);
  const advice = /file not found/i.test(message) ? ' (--include puts a file in the page)' : '';
  throw new InputError(`${file.name} cannot start: ${error}${advice}`);
}
